#include "text/highlights.h"

#include "text/battle_words.h"
#include "text/statistics_tables.h"

namespace albilande {

namespace {

/// How many the loser had for each of the winner's; 0 for a draw.
double oddsOvercomeIn(const BattleRecord* battle) {
    if (!battle->winner()) return 0;
    const bool attacked = battle->verdict == Verdict::AttackerWon;
    return static_cast<double>(unitsIn(*battle, !attacked))
           / std::max(1, unitsIn(*battle, attacked));
}

} // namespace

QString Highlights::battles(int count) {
    return count == 1 ? tr("1 battle") : tr("%1 battles").arg(count);
}

/// A bare number says little, so one with no field has its date too.
QString Highlights::titleOf(const BattleRecord& battle) const {
    const QString title = BattleWords(*this).title(battle);
    return battle.ready->place ? title : tr("%1, %2").arg(title, of(battle.date));
}

std::vector<Highlight> Highlights::ofTheWar() const {
    std::vector<Highlight> all{length()};
    if (m_statistics.battles.empty()) return all;
    for (const std::optional<Highlight>& each : {cockpit(), run(), upset(), greatestDay()})
        if (each) all.push_back(*each);
    return all;
}

Highlight Highlights::length() const {
    const std::optional<Outcome>& outcome = m_statistics.campaign.now().outcome();
    const auto count = static_cast<int>(m_statistics.battles.size());
    const auto played = static_cast<int>(std::ranges::count_if(
        m_statistics.battles, [](const BattleRecord* battle) { return !battle->fought->dice; }));
    const QString turns =
        m_statistics.turns() == 1 ? tr("1 turn") : tr("%1 turns").arg(m_statistics.turns());
    Highlight war{outcome ? tr("A drawn war") : tr("The war so far"),
                  count == 0 ? tr("No battles") : battles(count), tr("in %1").arg(turns)};
    if (played > 0) war.detail = tr("in %1, with %2 played on the table").arg(turns).arg(played);
    if (played == 0 && count > 0) war.detail = tr("in %1, settled by dice").arg(turns);
    if (outcome && outcome->winner) {
        war = {tr("The victor"), of(*outcome->winner),
               count == 0 ? tr("after %1, without a battle").arg(turns)
                          : tr("after %1 and %2").arg(turns, battles(count)),
               outcome->winner};
        if (played > 0) war.detail = tr("%1, %2 of them played").arg(war.detail).arg(played);
    }
    return war;
}

std::optional<Highlight> Highlights::cockpit() const {
    if (m_statistics.places.empty() || m_statistics.places.front().battles.size() < 2)
        return std::nullopt;
    const PlaceRecord& record = m_statistics.places.front();
    const QString count = battles(static_cast<int>(record.battles.size()));
    const std::array taken{count, tr("%1, and taken once").arg(count),
                           tr("%1, and taken twice").arg(count),
                           tr("%1, and taken %2 times").arg(count).arg(record.timesTaken)};
    return Highlight{tr("Most fought over"),
                     of(record.place),
                     taken[static_cast<std::size_t>(std::min(record.timesTaken, 3))],
                     {},
                     record.battles};
}

std::optional<Highlight> Highlights::run() const {
    const auto& [side, won] = m_statistics.longestRun;
    if (won.size() < 2) return std::nullopt;
    return Highlight{
        tr("The longest run"), tr("%1 victories").arg(won.size()),
        fill(tr("%1, from %2"), side, m_statistics.campaign.annals().battle(won.front())->date),
        side, won};
}

std::optional<Highlight> Highlights::upset() const {
    const BattleRecord* battle = std::ranges::max(m_statistics.battles, {}, oddsOvercomeIn);
    if (oddsOvercomeIn(battle) <= 1) return std::nullopt;
    const bool attacked = battle->verdict == Verdict::AttackerWon;
    return Highlight{
        tr("Against the odds"),
        tr("%1 beat %2").arg(units(unitsIn(*battle, attacked))).arg(unitsIn(*battle, !attacked)),
        titleOf(*battle),
        attacked ? battle->ready->attacker : battle->ready->defender,
        {battle->number()}};
}

/// The bloodiest, or the largest where no losses are known.
std::optional<Highlight> Highlights::greatestDay() const {
    const auto sizeOf = [](const BattleRecord* battle) {
        return std::pair(static_cast<int>(battle->fought->lostIds.size()),
                         unitsIn(*battle, true) + unitsIn(*battle, false));
    };
    const BattleRecord* battle = std::ranges::max(m_statistics.battles, {}, sizeOf);
    const auto [lost, fielded] = sizeOf(battle);
    if (fielded == 0) return std::nullopt;
    return Highlight{lost > 0 ? tr("The bloodiest day") : tr("The greatest battle"),
                     lost > 0 ? tr("%1 lost").arg(units(lost)) : units(fielded),
                     titleOf(*battle),
                     {},
                     {battle->number()}};
}

std::vector<Highlight> Highlights::foremostOf(const std::vector<Veteran>& veterans) const {
    std::vector<Highlight> foremost;
    for (const Veteran& each : veterans | std::views::take(4)) {
        if (each.honours == 0) break;
        const QString one = each.troop ? tr("1 honour") : tr("1 victory");
        const QString many = each.troop ? tr("%1 honours") : tr("%1 victories");
        const QString whose = each.army ? of(*each.army) : of(each.faction);
        foremost.push_back({tr("%1 in %2")
                                .arg(each.honours == 1 ? one : many.arg(each.honours),
                                     battles(each.tally.battles())),
                            StatisticsTables(m_statistics).nameOf(each),
                            each.troop ? tr("%1, %2").arg(of(*each.troop), whose) : whose,
                            each.faction, battlesOf(each)});
    }
    return foremost;
}

} // namespace albilande
