// The list of battles.

#include "text/battle_words.h"
#include "text/statistics_tables.h"
#include "text/typed_losses.h"

namespace albilande {

namespace {

using ColumnUse = DataTable::Column::Use;

} // namespace

DataTable StatisticsTables::battles() const {
    DataTable table{tr("Battles"),
                    {numbersHeaded(tr("No.")),
                     numbersHeaded(tr("Turn"), ColumnUse::InSheets),
                     {tr("Date")},
                     {tr("Battle")},
                     onlyInSheets(capitalised(placeNoun())),
                     {tr("Attacker")},
                     {tr("Defender")},
                     {tr("Winner")},
                     {tr("Result")},
                     numbersHeaded(tr("Units"), ColumnUse::OnPages),
                     numbersHeaded(tr("Losses"), ColumnUse::OnPages),
                     numbersHeaded(tr("Attacker's units"), ColumnUse::InSheets),
                     numbersHeaded(tr("Defender's units"), ColumnUse::InSheets),
                     numbersHeaded(tr("Attacker's units lost"), ColumnUse::InSheets),
                     numbersHeaded(tr("Defender's units lost"), ColumnUse::InSheets),
                     onlyInSheets(tr("Attacker's losses")),
                     onlyInSheets(tr("Defender's losses")),
                     onlyInSheets(tr("Mission")),
                     onlyInSheets(tr("Margin")),
                     onlyInSheets(tr("Played on"))}};
    std::vector<const BattleRecord*> all;
    std::ranges::merge(m_statistics.battles, m_statistics.raids, std::back_inserter(all));
    // A battle is sorted by its field, and not by "The Second".
    std::vector<PlaceId> fields = scenario().places.idList();
    std::ranges::stable_sort(fields, {}, [&](PlaceId place) { return of(place).toCaseFolded(); });
    table.rows.reserve(all.size());
    for (const BattleRecord* battle : all) {
        table.rows.push_back(rowOf(*battle));
        table.rows.back().cells[3].number =
            static_cast<int>(std::ranges::find(fields, battle->ready->place) - fields.begin());
    }
    return table;
}

DataTable::Row StatisticsTables::rowOf(const BattleRecord& battle) const {
    const BattleReady& ready = *battle.ready;
    const BattleNotes notes = m_statistics.campaign.notebook().notesOn(ready.code);
    const auto mission =
        std::ranges::find(scenario().missions, battle.fought->mission, &Mission::id);
    const auto lost = [&](bool attacked) {
        return battle.fought->lostIds.empty() ? Cell() : numberCell(unitsLostIn(battle, attacked));
    };
    const int attackers = unitsIn(battle, true);
    const int defenders = unitsIn(battle, false);
    const FactionId victor =
        battle.verdict == Verdict::AttackerWon ? ready.attacker : ready.defender;
    return {{numberCell(battle.number()),
             numberCell(battle.turn),
             {of(battle.date), battle.turn},
             {BattleWords(*this).title(battle)},
             {ready.place ? of(*ready.place) : QString()},
             cellOf(ready.attacker),
             cellOf(ready.defender),
             battle.winner() ? cellOf(victor) : Cell{tr("Drawn")},
             {mannerOf(battle)},
             {tr("%1 v %2").arg(attackers).arg(defenders), attackers + defenders},
             lossesOf(battle),
             numberCell(attackers),
             numberCell(defenders),
             lost(true),
             lost(false),
             {of(notes.attackerLosses)},
             {of(notes.defenderLosses)},
             {mission == scenario().missions.end() ? QString() : of(mission->name)},
             {of(notes.margin)},
             {of(notes.date)}},
            {battle.number()}};
}

QString StatisticsTables::mannerOf(const BattleRecord& battle) {
    QString how = battle.fought->dice ? tr("by dice") : tr("played");
    if (battle.regraded) how = tr("corrected");
    const std::optional<Grade> grade = battle.fought->grade;
    return grade && grade != Grade::Clear ? tr("%1, %2").arg(BattleWords::gradeOf(*grade), how)
                                          : how;
}

/// In the player's own words, if there are any.
DataTable::Cell StatisticsTables::lossesOf(const BattleRecord& battle) const {
    const auto units = static_cast<int>(battle.fought->lostIds.size());
    const auto told = [&](bool attacked) {
        if (QString typed = typedLossesIn(m_statistics.campaign, battle, attacked);
            !typed.isEmpty())
            return typed;
        return units > 0 ? of(unitsLostIn(battle, attacked)) : QString("?");
    };
    const QString attacker = told(true);
    const QString defender = told(false);
    if (attacker == "?" && defender == "?") return {};
    return {tr("%1 v %2").arg(attacker, defender), units};
}

} // namespace albilande
