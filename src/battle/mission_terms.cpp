#include "battle/mission_terms.h"

#include "battle/missions.h"
#include "battle/odds.h"

#include <cmath>

namespace albilande {
namespace {

/// Shares have slid all the way when a mission moves the odds by this many points.
constexpr int kFullHelp = 20;

} // namespace

MissionTerms::MissionTerms(const Scenario& scenario, const Battle& battle, const PlayersGame& game)
    : m_scenario(scenario),
      m_battle(battle),
      m_mission(missionNamed(scenario, battle.mission)),
      m_table(game.table),
      m_ruler(game) {
    if (battle.roles != Roles::ToChoose) m_plainPercent = plainPercent(scenario, battle);
}

bool MissionTerms::defenderPicksEdge() const {
    return m_battle.roles == Roles::Chosen && !hasShore() && m_mission.detachments.empty()
           && m_mission.objectives.empty() && !m_mission.exit && !m_mission.needs;
}

std::size_t MissionTerms::sideOf(Party party) const {
    const std::size_t weaker = m_plainPercent < 50 ? 0 : 1;
    switch (party) {
    case Party::Attacker: return 0;
    case Party::Defender: return 1;
    case Party::Stronger: return 1 - weaker;
    case Party::Weaker: return weaker;
    }
    return 0;
}

int MissionTerms::unitsOf(std::size_t side) const {
    return m_battle.roles == Roles::ToChoose ? 0 : m_battle.armies()[side]->unitsPresent();
}

int MissionTerms::lateUnitsOf(std::size_t side) const {
    int late = 0;
    for (const Contingent& contingent : m_battle.armies()[side]->contingents)
        for (const Unit& unit : contingent.units) late += unit.condition == Condition::Late ? 1 : 0;
    return std::min(late, unitsOf(side));
}

int MissionTerms::percentOf(SlidingShare share) const {
    const int help =
        std::min(kFullHelp, std::abs(percentUnder(m_mission, m_plainPercent) - m_plainPercent));
    return share.even + (share.helped - share.even) * help / kFullHelp;
}

int MissionTerms::unitsIn(SlidingShare share, std::size_t side) const {
    // A part of a unit is rounded up, unless it is so small that 34% of 6 would make 3.
    return std::max(1, (unitsOf(side) * percentOf(share) + 66) / 100);
}

int MissionTerms::turns() const {
    const double depth = std::clamp(m_table.inches(m_table.depth), 24.0, 72.0);
    return m_scenario.battleTurns.value_or(
        std::max(1, static_cast<int>(std::lround(m_mission.turns * (0.5 + depth / 96)))));
}

std::vector<Detachment> MissionTerms::detachments() const {
    if (!m_mission.detachments.empty()) return m_mission.detachments;
    std::vector<Detachment> lines{{.side = Party::Defender, .zones = {{0, 0, 100, 25}}},
                                  {.side = Party::Attacker, .zones = {{0, 75, 100, 100}}}};
    if (defenderPicksEdge()) lines.back().zones.clear();
    return lines;
}

Gate MissionTerms::gateOf(Gate gate, std::size_t side) const {
    if (gate.edge == TableEdge::Own) gate.edge = side == 0 ? TableEdge::Bottom : TableEdge::Top;
    return m_ruler.gate(gate);
}

Posting MissionTerms::postingOf(const Detachment& part) const {
    const std::size_t side = sideOf(part.side);
    const int scaled = (part.turn * turns() + m_mission.turns / 2) / m_mission.turns;
    const int turn = part.turn == 1 ? 1 : std::min(turns(), std::max(2, scaled));
    Posting posting{side, 0, {}, {}, gateOf(part.gate, side), part.zones.empty() ? turn : 0};
    if (part.share) posting.percent = percentOf(*part.share);
    for (const Plot& zone : part.zones) posting.zones.push_back(m_ruler.plot(zone));
    return posting;
}

std::vector<Posting> MissionTerms::postingsOf(std::size_t side) const {
    std::vector<Posting> postings;
    for (const Detachment& part : detachments())
        if (sideOf(part.side) == side) postings.push_back(postingOf(part));
    const int ready = unitsOf(side) - lateUnitsOf(side);
    int rest = ready;
    for (Posting& posting : postings) {
        if (!posting.percent) continue;
        // The main body always keeps a unit.
        posting.units = std::clamp((ready * *posting.percent + 50) / 100, 0, std::max(0, rest - 1));
        rest -= posting.units;
    }
    for (Posting& posting : postings)
        if (!posting.percent) posting.units = rest;
    std::erase_if(postings, [&](const Posting& posting) {
        return unitsOf(side) > 0 ? posting.units == 0 : posting.percent == 0;
    });
    std::ranges::stable_sort(postings, {}, &Posting::turn);
    return postings;
}

std::vector<Posting> MissionTerms::postings() const {
    const std::size_t first = sideOf(detachments().front().side);
    std::vector<Posting> postings = postingsOf(first);
    std::ranges::move(postingsOf(1 - first), std::back_inserter(postings));
    return postings;
}

std::vector<Objective> MissionTerms::objectives() const {
    std::vector<Objective> objectives;
    objectives.reserve(m_mission.objectives.size());
    for (const Objective& objective : m_mission.objectives) {
        Point at = m_ruler.spot(objective.at);
        // On a coarse grid two may fall in one cell.
        while (at.x + 1 < m_ruler.width && std::ranges::count(objectives, at, &Objective::at) > 0)
            at.x += 1;
        objectives.push_back({objective.name, at});
    }
    return objectives;
}

std::optional<Gate> MissionTerms::exit() const {
    if (!m_mission.exit) return std::nullopt;
    return gateOf(m_mission.exit->gate, sideOf(m_mission.exit->side));
}

} // namespace albilande
