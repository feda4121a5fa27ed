#include "document/import/row_toll.h"

#include "core/say.h"
#include "core/spelling.h"
#include "document/import/typed_result.h"
#include "storage/result_export.h"
#include "text/battle_words.h"

#include <QRegularExpression>

namespace albilande {
namespace {

std::optional<Grade> gradeIn(const QString& cell) {
    for (const QString& word : wordsIn(cell))
        if (const auto grade = named<Grade>(word == u"narrowly" ? "narrow" : word.toStdString()))
            return grade;
    return std::nullopt;
}

/// Failing a column of its own, "Narrow Roman victory" or a margin of "crushing" will do.
void readGrade(RowToll& toll, const ResultRow& row, bool waits) {
    const QString cell = row[Column::Grade];
    if (cell.isEmpty() || meansNotYet(cell)) {
        for (const Column column : {Column::Winner, Column::Margin})
            if (waits && !toll.grade) toll.grade = gradeIn(row[column]);
        return;
    }
    toll.grade = gradeIn(cell);
    if (toll.grade) return;
    if (waits)
        throw Error(Say::tr("%1 is not a grade; use narrow, clear or crushing",
                            inQuotes(cell.toStdString())));
    toll.asWords.insert(Column::Grade);
}

class UnitReader {
public:
    explicit UnitReader(const Battle& battle)
        : m_number(battle.number), m_units(battle.unitsOnTheTable()) {}

    /// A name may have a comma or a space in it, so the text is cut finer only as it must be.
    void read(const QString& text, std::size_t depth, RowToll& toll) const {
        static const std::array kGaps{QRegularExpression("[;\n]"), QRegularExpression(","),
                                      QRegularExpression(R"(\s(and|&)\s)"),
                                      QRegularExpression(R"(\s)")};
        if (const Unit* unit = called(text)) {
            if (std::ranges::count(toll.lost, unit->id) > 0) return;
            toll.lost.push_back(unit->id);
            toll.names.push_back(unit->name);
            return;
        }
        const QStringList parts = text.split(kGaps.at(depth), Qt::SkipEmptyParts);
        if (depth + 1 == kGaps.size() && !std::ranges::all_of(parts, [&](const QString& part) {
                return called(part) != nullptr;
            }))
            throw Error(whyUnknown(text.trimmed()));
        for (const QString& part : parts) read(part, depth + 1, toll);
    }

private:
    const Unit* called(const QString& typed) const {
        const QString key = folded(typed);
        std::vector<const Unit*> named;
        for (const Unit* unit : m_units) {
            if (Words::of(unit->id).compare(typed.trimmed(), Qt::CaseInsensitive) == 0) return unit;
            if (folded(Words::of(unit->name)) == key) named.push_back(unit);
        }
        if (named.size() > 1)
            throw Error(Say::tr("more than one unit is called %1; use %2", inQuotes(named[0]->name),
                                alternatives({named[0]->id, named[1]->id})));
        return named.empty() ? nullptr : named[0];
    }

    std::string whyUnknown(const QString& typed) const {
        std::vector<std::string_view> known;
        for (const Unit* unit : m_units) known.insert(known.end(), {unit->name, unit->id});
        return Say::tr("no unit in battle %1 is called %2%3", m_number,
                       inQuotes(typed.toStdString()), hintFor(typed.toStdString(), known));
    }

    int m_number;
    std::vector<const Unit*> m_units;
};

void readLosses(RowToll& toll, const ResultRow& row, const Campaign& campaign,
                const BattleRecord& record) {
    QStringList cells;
    // Under a heading of the player's own there may be "2 pike, 1 gun", which names no unit.
    bool mustBeUnits = asksForLosses(campaign.scenario());
    for (const ResultCell& cell : row.cells) {
        if (cell.meaning.column != Column::LostUnits || meansNotYet(cell.text)) continue;
        mustBeUnits = mustBeUnits || cell.heading.toStdString() == nameOf(Column::LostUnits);
        toll.tellsOfLosses = true;
        if (cell.text != u"0" && folded(cell.text) != u"none") cells << cell.text;
    }
    const QString text = cells.join(';');
    if (text.isEmpty() || (record.fought && text == lostUnitsCell(*record.fought))) return;
    try {
        const auto then = campaign.atBattle(record.number());
        UnitReader(*then->book().find(record.number())).read(text, 0, toll);
    } catch (const Error&) {
        if (!record.fought && mustBeUnits) throw;
        toll.tellsOfLosses = false;
        toll.lost.clear();
        toll.names.clear();
        toll.asWords.insert(Column::LostUnits);
    }
}

} // namespace

std::string RowToll::inWords() const {
    QStringList parts;
    if (grade) parts << Words::of(Say::tr("a %1 victory", BattleWords::gradeOf(*grade)));
    if (!names.empty()) parts << Words::of(Say::tr("lost: %1", Words::of(names)));
    if (asWords.contains(Column::LostUnits))
        parts << Words::of(Say::tr("its losses are not all units' names, and go into its notes"));
    return parts.join("; ").toStdString();
}

void RowToll::takeGrade() {
    asWords.erase(Column::Grade);
    isTooLate = isTooLate && asWords.contains(Column::LostUnits);
}

RowToll tollOf(const ResultRow& row, const Campaign& campaign, const BattleRecord& record) {
    RowToll toll;
    readGrade(toll, row, !record.fought);
    readLosses(toll, row, campaign, record);
    if (!record.fought) return toll;
    const bool otherGrade =
        toll.grade && record.fought->grade && toll.grade != record.fought->grade;
    const bool otherLosses =
        !toll.names.empty() && !std::ranges::is_permutation(toll.names, record.fought->lost);
    if (otherGrade) toll.asWords.insert(Column::Grade);
    if (otherLosses) toll.asWords.insert(Column::LostUnits);
    toll.isTooLate = otherGrade || otherLosses;
    return toll;
}

} // namespace albilande
