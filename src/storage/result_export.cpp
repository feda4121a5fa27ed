#include "storage/result_export.h"

#include "plugins/workbook/workbook_plugin.h"
#include "rules/order_of_battle.h"
#include "rules/traits.h"
#include "storage/data_sheets.h"
#include "storage/plugin.h"
#include "storage/spreadsheet_forms.h"
#include "text/cut_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

std::string cellFor(Column column, const BattleRecord& record, const Scenario& scenario) {
    const BattleReady& battle = *record.ready;
    switch (column) {
    case Column::Code: return battle.code;
    case Column::Battle: return std::to_string(battle.battle);
    case Column::Turn: return std::to_string(record.turn);
    case Column::Region: return battle.place ? scenario[*battle.place].name : "";
    case Column::Attacker: return scenario[battle.attacker].name;
    case Column::Defender: return scenario[battle.defender].name;
    default: break;
    }
    if (!record.fought) return {};
    if (column == Column::Winner) return record.winner() ? scenario[*record.winner()].name : "draw";
    if (column == Column::LostUnits) return lostUnitsCell(*record.fought).toStdString();
    return record.fought->grade ? std::string(nameOf(*record.fought->grade)) : "";
}

Spreadsheet resultsOf(const Campaign& campaign) {
    std::vector<Column> columns = columnsToFillIn(campaign.scenario());
    // A house rule can be changed at any time, so its column goes where it moves no other.
    if (turnsSatOut(campaign.now().machine().now) > 0
        && std::ranges::count(columns, Column::LostUnits) == 0)
        columns.push_back(Column::LostUnits);
    Spreadsheet rows(1);
    for (const Column column : columns) rows[0] << QString::fromUtf8(nameOf(column));
    for (const BattleRecord& record : campaign.annals().battles) {
        if (record.fought && record.fought->calledOff) continue;
        const BattleNotes notes = campaign.notebook().notesOn(record.ready->code);
        QStringList& row = rows.emplace_back();
        for (const Column column : columns) {
            const auto text = std::ranges::find(kTextColumns, column) - kTextColumns.begin();
            row << QString::fromStdString(
                text < std::ssize(kTextColumns)
                    ? notes.*BattleNotes::kTexts[static_cast<std::size_t>(text)]
                    : cellFor(column, record, campaign.scenario()));
        }
    }
    return rows;
}

qsizetype winnerColumnIn(const Spreadsheet& rows) {
    return rows[0].indexOf(QString::fromUtf8(nameOf(Column::Winner)));
}

QByteArray resultsJson(const Spreadsheet& rows) {
    auto list = nlohmann::ordered_json::array();
    for (const QStringList& row : rows | std::views::drop(1)) {
        auto& object = list.emplace_back();
        for (qsizetype i = 0; i < row.size(); ++i) {
            const std::string key = rows[0][i].toStdString();
            if (key == "battle" || key == "turn")
                object[key] = row[i].toInt();
            else
                object[key] = row[i].toStdString();
        }
    }
    return QByteArray::fromStdString(list.dump(2) + '\n');
}

/// How much of a text goes in one cell of a workbook, where escapes count towards the limit.
qsizetype lengthThatFits(const QString& text) {
    static const QRegularExpression kSpace(R"(\s)");
    const qsizetype longest = text.contains(u"_x") ? 16'000 : 32'000;
    if (text.size() <= longest) return text.size();
    const qsizetype space = text.left(longest).lastIndexOf(kSpace);
    return space > 0 ? space : cutTo(text, longest).size();
}

/// Long texts run on into more columns of their kind.
Spreadsheet withLongCellsSplit(Spreadsheet rows) {
    for (qsizetype column = winnerColumnIn(rows) + 1; column < rows[0].size(); ++column) {
        const auto fitsWhole = [&](const QStringList& row) {
            return lengthThatFits(row[column]) == row[column].size();
        };
        if (std::ranges::all_of(rows, fitsWhole)) continue;
        for (QStringList& row : rows) {
            const qsizetype length = lengthThatFits(row[column]);
            row << row[column].mid(length);
            row[column].truncate(length);
        }
        rows[0].back() = rows[0][column];
    }
    return rows;
}

/// The sides, a draw, and then any others who have led an army.
std::vector<std::string> winnersToOffer(const Campaign& campaign) {
    std::vector<std::string> names;
    const auto offer = [&](const std::string& name) {
        if (std::ranges::count(names, name) == 0) names.push_back(name);
    };
    const Scenario& scenario = campaign.scenario();
    for (const BattleRecord& record : campaign.annals().battles)
        for (const FactionId id :
             {record.ready->attackers.front(), record.ready->defenders.front()})
            offer(scenario[id].name);
    offer("draw");
    for (const BattleRecord& record : campaign.annals().battles)
        for (const FactionId id : {record.ready->attacker, record.ready->defender})
            offer(scenario[id].name);
    return names;
}

double widthFor(const QString& heading) {
    switch (*named<Column>(heading.toStdString())) {
    case Column::Battle:
    case Column::Turn: return 7;
    case Column::Code:
    case Column::Grade:
    case Column::Date: return 12;
    case Column::LostUnits: return 40;
    case Column::Notes: return 70;
    default: return 19;
    }
}

QByteArray resultsWorkbook(const Spreadsheet& rows, const Campaign& campaign) {
    BlankForm form{.name = "Results",
                   .rows = {},
                   .widths = {},
                   .choiceColumn = static_cast<std::uint16_t>(winnerColumnIn(rows)),
                   .choicesName = kWinnersWorksheet,
                   .choices = winnersToOffer(campaign)};
    for (const QString& heading : rows[0]) form.widths.push_back(widthFor(heading));
    for (const QStringList& row : rows) {
        auto& cells = form.rows.emplace_back();
        for (const QString& cell : row) cells.push_back(workbookText(cell));
    }
    return writtenWorkbook([&](const std::string& path, const std::string& folder) {
        plugin<WorkbookPlugin>().write(form, path, folder);
    });
}

QByteArrayList exportedEntriesFor(const std::string& code, int imports, std::string_view column,
                                  const QString& cell, const QStringList& values) {
    const QString place = QString::fromStdString(code + ' ' + std::to_string(imports) + ' '
                                                 + std::string(column) + ' ');
    QByteArrayList entries{
        (place + "text " + cell.normalized(QString::NormalizationForm_C).simplified()).toUtf8()};
    for (const QString& value : values) entries << (place + value).toUtf8();
    return entries;
}

} // namespace

bool asksForLosses(const Scenario& scenario) {
    return !scenario.armies.empty() && keepsLosses(*scenario.rulebook);
}

std::vector<Column> columnsToFillIn(const Scenario& scenario) {
    std::vector<Column> columns{Column::Code, Column::Battle, Column::Turn};
    if (!scenario.places.empty()) columns.push_back(Column::Region);
    for (const Column column : {Column::Attacker, Column::Defender, Column::Winner})
        columns.push_back(column);
    if (readsGrade(*scenario.rulebook)) columns.push_back(Column::Grade);
    if (asksForLosses(scenario)) columns.push_back(Column::LostUnits);
    std::ranges::copy(kTextColumns, std::back_inserter(columns));
    return columns;
}

QString lostUnitsCell(const BattleFought& fought) {
    QStringList names;
    for (const std::string& name : fought.lost) names << QString::fromStdString(name);
    return names.join("; ");
}

QStringList resultsFormats() {
    return {"xlsx", "csv", "json"};
}

QByteArray resultsFile(const Campaign& campaign, const QString& format) {
    const Spreadsheet rows =
        format == "xlsx" ? withLongCellsSplit(resultsOf(campaign)) : resultsOf(campaign);
    ExportedCells(campaign).add(rows);
    if (format == "xlsx") return resultsWorkbook(rows, campaign);
    return format == "csv" ? csvOf(rows) : resultsJson(rows);
}

ExportedCells::ExportedCells(const Campaign& campaign)
    : m_written("results of " + QString::fromStdString(campaign.origin().identity)) {
    const History& history = campaign.history();
    for (const auto& action : history.actions() | std::views::take(history.cursor()))
        for (const NotesChange& change : action->notes) ++m_imports[change.code];
}

int ExportedCells::importsInto(const std::string& code) const {
    const auto found = m_imports.find(code);
    return found == m_imports.end() ? 0 : found->second;
}

bool ExportedCells::has(const std::string& code, Column column, const QString& cell) const {
    const QStringList values = valuesShownBy(cell);
    for (int imports = importsInto(code); imports >= 0; --imports)
        for (const QByteArray& entry :
             exportedEntriesFor(code, imports, nameOf(column), cell, values))
            if (m_written.has(entry)) return true;
    return false;
}

void ExportedCells::add(const Spreadsheet& rows) {
    QByteArrayList entries;
    for (const QStringList& row : rows | std::views::drop(1)) {
        const std::string code = row[0].toStdString();
        for (qsizetype column = winnerColumnIn(rows); column < row.size(); ++column) {
            const std::string name = rows[0][column].toStdString();
            // A winner is no part of the notes.
            const int imports = name == nameOf(Column::Winner) ? 0 : importsInto(code);
            if (const QString cell = row[column].trimmed(); !cell.isEmpty())
                entries << exportedEntriesFor(code, imports, name, cell, valuesTakenFor(cell));
        }
    }
    m_written.add(entries);
}

} // namespace albilande
