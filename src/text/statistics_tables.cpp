#include "text/statistics_tables.h"

#include "text/typed_losses.h"

namespace albilande {

namespace {

DataTable::Cell percentCell(int part, int whole) {
    return whole == 0 ? DataTable::Cell() : numberCell(qRound(100.0 * part / whole));
}

} // namespace

DataTable StatisticsTables::factions() const {
    DataTable table{capitalised(factionNoun(2)),
                    {{tr("Name")},
                     numbersHeaded(tr("Battles")),
                     numbersHeaded(tr("Won %")),
                     numbersHeaded(tr("Attacks")),
                     numbersHeaded(tr("Attacks won")),
                     numbersHeaded(tr("Defences")),
                     numbersHeaded(tr("Defences won")),
                     numbersHeaded(tr("Draws")),
                     numbersHeaded(tr("Raids")),
                     numbersHeaded(tr("Raids won")),
                     numbersHeaded(capitalised(fill(tr("%1 taken"), placeNoun(2)))),
                     numbersHeaded(capitalised(fill(tr("%1 lost"), placeNoun(2))))}};
    const bool anyTaken = std::ranges::any_of(m_statistics.factions, [](const auto& record) {
        return record.placesTaken + record.placesLost > 0;
    });
    const auto raidCell = m_statistics.raids.empty() ? cellIfAny : numberCell;
    const auto placeCell = anyTaken ? numberCell : cellIfAny;
    for (const FactionId faction : m_statistics.factions.ids()) {
        const auto& [attacking, defending, raids, taken, lost, led] =
            m_statistics.factions[faction];
        const int all = attacking.battles() + defending.battles();
        table.rows.push_back(
            {{cellOf(faction), numberCell(all), percentCell(attacking.won + defending.won, all),
              numberCell(attacking.battles()), numberCell(attacking.won),
              numberCell(defending.battles()), numberCell(defending.won),
              numberCell(attacking.drawn + defending.drawn), raidCell(raids.battles()),
              raidCell(raids.won), placeCell(taken), placeCell(lost)},
             led});
    }
    return table;
}

DataTable StatisticsTables::places() const {
    DataTable table{tr("Battlefields"),
                    {{capitalised(placeNoun())},
                     numbersHeaded(tr("Battles")),
                     numbersHeaded(tr("Times taken")),
                     numbersHeaded(tr("Units lost")),
                     onlyInSheets(tr("Held now by"))}};
    const Board board = m_statistics.campaign.now().board();
    for (const PlaceRecord& record : m_statistics.places) {
        const std::optional<FactionId> holder = board.holdings[record.place].holder;
        table.rows.push_back({{{of(record.place), {}, holder},
                               numberCell(static_cast<int>(record.battles.size())),
                               cellIfAny(record.timesTaken),
                               cellIfAny(record.unitsLost),
                               holder ? cellOf(*holder) : Cell()},
                              record.battles});
    }
    return table;
}

DataTable StatisticsTables::casualties() const {
    DataTable table{tr("Casualties"),
                    {{tr("Side")},
                     numbersHeaded(tr("Battles")),
                     numbersHeaded(tr("Units fielded")),
                     numbersHeaded(tr("Units lost")),
                     numbersHeaded(tr("Lost %")),
                     numbersHeaded(tr("Enemy units broken")),
                     numbersHeaded(tr("Armies lost")),
                     {tr("By your own record"), DataTable::Column::Kind::List}}};
    const bool anyLost = std::ranges::any_of(m_statistics.casualties,
                                             [](const auto& each) { return each.second.lost > 0; });
    const TypedLosses typed(m_statistics);
    const auto unitCell = anyLost ? numberCell : cellIfAny;
    for (const auto& [side, toll] : m_statistics.casualties)
        table.rows.push_back({{cellOf(side),
                               numberCell(static_cast<int>(toll.battles.size())),
                               numberCell(toll.fielded),
                               unitCell(toll.lost),
                               percentCell(toll.lost, anyLost ? toll.fielded : 0),
                               unitCell(toll.inflicted),
                               cellIfAny(toll.armiesLost),
                               {typed.of(side)}},
                              toll.battles});
    return table;
}

QString StatisticsTables::fieldsOf(const Veteran& veteran, bool onlyHonours) const {
    std::vector<PlaceId> order;
    std::map<PlaceId, int> times;
    for (const Tour& tour : veteran.tours)
        if (const auto place = tour.battle->ready->place;
            place && (!onlyHonours || tour.isHonour()) && times[*place]++ == 0)
            order.push_back(*place);
    QStringList fields;
    for (const PlaceId place : order)
        fields << (times[place] == 1 ? of(place) : of(place) + " (" + of(times[place]) + ')');
    return fields.join(", ");
}

QString StatisticsTables::nameOf(const Veteran& veteran) const {
    if (!veteran.name.empty()) return of(veteran.name);
    return fill(tr("The commander of %1"),
                inMidSentence(veteran.army ? of(*veteran.army) : of(veteran.faction)));
}

DataTable StatisticsTables::regiments(const RollOfHonour& roll) const {
    DataTable table{tr("Regiments"),
                    {{tr("Regiment")},
                     {tr("Troops")},
                     {tr("Serves")},
                     numbersHeaded(tr("Honours")),
                     numbersHeaded(tr("Battles")),
                     numbersHeaded(tr("Won")),
                     numbersHeaded(tr("Lost")),
                     numbersHeaded(tr("Broken")),
                     {tr("Fought at"), DataTable::Column::Kind::List},
                     onlyInSheets(tr("Honours won at"))}};
    for (const Veteran& each : roll.regiments)
        table.rows.push_back({{{nameOf(each)},
                               {of(*each.troop)},
                               cellOf(each.faction),
                               numberCell(each.honours),
                               numberCell(each.tally.battles()),
                               numberCell(each.tally.won),
                               numberCell(each.tally.lost),
                               cellIfAny(each.timesLost),
                               {fieldsOf(each, false)},
                               {fieldsOf(each, true)}},
                              battlesOf(each)});
    return table;
}

DataTable StatisticsTables::commanders(const RollOfHonour& roll) const {
    DataTable table{tr("Commanders"),
                    {{tr("Commander")},
                     {tr("Army")},
                     {tr("Serves")},
                     numbersHeaded(tr("Battles")),
                     numbersHeaded(tr("Won")),
                     numbersHeaded(tr("Drawn")),
                     numbersHeaded(tr("Lost")),
                     numbersHeaded(tr("Won %")),
                     {tr("Victories"), DataTable::Column::Kind::List}}};
    for (const Veteran& each : roll.commanders)
        table.rows.push_back({{{nameOf(each)},
                               {each.army ? of(*each.army) : QString()},
                               cellOf(each.faction),
                               numberCell(each.tally.battles()),
                               numberCell(each.tally.won),
                               cellIfAny(each.tally.drawn),
                               numberCell(each.tally.lost),
                               percentCell(each.tally.won, each.tally.battles()),
                               {fieldsOf(each, true)}},
                              battlesOf(each)});
    return table;
}

DataTable StatisticsTables::fortunes(const std::vector<PastForecast>& forecasts) const {
    DataTable table{tr("Fortunes"), {numbersHeaded(tr("Turn")), {tr("Date")}}};
    const std::size_t factions = scenario().factions.size();
    for (const FactionId side : scenario().factions.ids())
        table.columns.push_back(numbersHeaded(tr("%1: %2").arg(of(side), scoreNoun())));
    for (const FactionId side : scenario().factions.ids())
        table.columns.push_back(numbersHeaded(tr("%1: chance %").arg(of(side))));
    for (int turn = 0; const Fortune& fortune : m_statistics.fortunes) {
        std::vector<Cell> cells{numberCell(turn),
                                {turn == 0 ? tr("The eve of war") : of(fortune.date)}};
        cells.resize(table.columns.size());
        for (const Score& score : fortune.scores)
            cells[2 + indexOf(score.side)] = numberCell(score.score);
        table.rows.push_back({std::move(cells)});
        ++turn;
    }
    for (const auto& [turn, tally] : forecasts)
        for (const FactionId side : tally.contenders())
            table.rows[static_cast<std::size_t>(turn)].cells[2 + factions + indexOf(side)] =
                numberCell(qRound(100 * tally.shareOf(tally.wins[side])));
    return table;
}

std::vector<int> battlesOf(const Veteran& veteran) {
    std::vector<int> numbers;
    numbers.reserve(veteran.tours.size());
    for (const Tour& tour : veteran.tours) numbers.push_back(tour.battle->number());
    return numbers;
}

} // namespace albilande
