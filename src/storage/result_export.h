#pragma once

#include "campaign/campaign.h"
#include "storage/fingerprints.h"
#include "storage/result_columns.h"
#include "storage/spreadsheet.h"

namespace albilande {

/// The columns that a battle's notes keep, in the order of BattleNotes::kTexts.
inline constexpr std::array<Column, BattleNotes::kTexts.size()> kTextColumns{
    Column::Date, Column::Margin, Column::AttackerLosses, Column::DefenderLosses, Column::Notes};
/// The hidden worksheet that holds its list of winners.
inline constexpr auto kWinnersWorksheet = "Albilande winners";

/// Whether its armies last from battle to battle, and its rules turn on which units they lose.
bool asksForLosses(const Scenario& scenario);
/// Those of the sheet to fill in, which end with its texts.
std::vector<Column> columnsToFillIn(const Scenario& scenario);
QString lostUnitsCell(const BattleFought& fought);

/// The extensions that the sheet can have, the usual one first.
QStringList resultsFormats();
/// The sheet to fill in: a row for every battle that was not called off, with no winner for
/// those that wait.
QByteArray resultsFile(const Campaign& campaign, const QString& format);

/// The cells that have been written in a campaign's sheets on this computer.
class ExportedCells {
public:
    explicit ExportedCells(const Campaign& campaign);

    /// Also if it is what a spreadsheet makes of one.
    bool has(const std::string& code, Column column, const QString& cell) const;
    /// The headings come first, and each row begins with its code.
    void add(const Spreadsheet& rows);

private:
    int importsInto(const std::string& code) const;

    Fingerprints m_written;
    /// A cell is noted with how many imports its battle's notes had had. So one that was written
    /// after an import is news again once that is undone, and to a backup from before it.
    std::map<std::string, int> m_imports;
};

} // namespace albilande
