#pragma once

#include "battle/breaking_point.h"
#include "core/spelling.h"
#include "rules/order_of_battle.h"
#include "strategy/forecast.h"
#include "strategy/imagined_army.h"
#include "strategy/imagined_deck.h"
#include "strategy/imagined_missions.h"

namespace albilande {

/// A battle of an imagined war. Its armies are those of the clash's attacker and defender, whoever
/// leads the attack on the table.
struct ImaginedBattle {
    std::array<ImaginedArmy, 2> armies;
    int clash = kNone;
    int number = 0;
    bool turned = false;              ///< the defender leads the attack
    const Mission* mission = nullptr; ///< null if it is yet to be dealt
    Terrain ground = Terrain::Open;
    std::array<FactionId, 2> leaders{};
};

/// A battle that the real war has in hand, as far as it has been prepared.
struct RealBattle {
    /// Lines of a muster that are still to be rolled.
    struct Shortfall {
        std::size_t army = 0;
        FactionId faction{};
        std::span<const MusterLine> lines;
        double morale = 1;
        int rerolls = 0;
    };

    ImaginedBattle battle;
    std::vector<Shortfall> shortfalls{};
    std::array<std::optional<CardId>, 2> offers{};
    std::array<std::vector<CardId>, 2> due{}; ///< lasting cards that have yet to take effect
    std::size_t ordersGiven = 0;              ///< of the state's, which it has had already
};
std::vector<RealBattle> realBattlesOf(const War& war);

/// Prepares the battles of an imagined war, and settles them as dice would.
class ImaginedTable {
public:
    ImaginedTable(const War& war, const Assumptions& assumptions);

    /// Back to the real war's cards.
    void reset() {
        m_deck = m_firstDeck;
        m_rests = m_firstRests;
    }
    const ImaginedDeck& deck() const { return m_deck; }

    /// Answers for every battle that waits, and gives their number.
    template <class G>
    int fight(Machine<G>& machine, QuickDice& dice) {
        const bool byStrength = m_assumptions->odds == OddsFrom::Strength;
        std::size_t count = 0;
        if (byStrength) m_deck.beginYear(m_year = yearOfTheWar(machine.now));
        for (const int clash : machine.now.battles) {
            if (machine.now.state.clashes[clash].stage != Clash::Stage::Waiting) continue;
            if (count == m_battles.size()) m_battles.push_back(m_battles.front());
            ImaginedBattle& battle = m_battles[count++];
            if (byStrength || !machine.now.units.empty())
                assemble(machine.now, clash, battle, dice);
            battle.clash = clash;
        }
        const std::span battles(m_battles.data(), count);
        if (byStrength) {
            playCards(battles, dice);
            machine.now.hired = m_deck.hiredStrengths();
        }
        for (const ImaginedBattle& battle : battles) settle(machine, battle, dice);
        return static_cast<int>(count);
    }

private:
    /// The orders that bear on a muster.
    struct Calls {
        std::array<NarrowGroup, 2> sent{};
        std::vector<const TableOrder*> rerolls{};
        int rerollsOf(int faction) const;
    };

    template <class G>
    void assemble(Situation<G>& now, int index, ImaginedBattle& battle, QuickDice& dice) {
        const Clash& clash = now.state.clashes[index];
        const std::array sides{now.partyOf(clash.attacker), now.partyOf(clash.defender)};
        if (sides[0] == sides[1]) throw Error(Say::tr("both parties to a battle are on one side"));
        const auto armyOf = [&](int faction) {
            return faction == kNone ? kNone : positionIn(sides, now.partyOf(faction));
        };
        const auto real = std::ranges::find(
            m_real, clash.number, [](const RealBattle& each) { return each.battle.number; });
        const bool isReal = real != m_real.end();
        if (isReal)
            carryOn(*real, battle, dice);
        else
            begin(clash, sides, battle);
        Calls calls;
        for (const TableOrder& order :
             now.state.orders | std::views::drop(isReal ? real->ordersGiven : 0)) {
            if (order.clash != index) continue;
            if (order.what == rulebook::Do::SetMission)
                battle.mission = &missionNamed(*m_scenario, lowered(order.text));
            const int army =
                armyOf(order.what == rulebook::Do::SendTroops ? order.number : order.faction);
            if (army != kNone) takeOrder(order, static_cast<std::size_t>(army), battle, calls);
        }
        if (!isReal) {
            callUp(now, battle.armies[0], clash.musterers, attackingArmiesOf(now, clash),
                   calls.sent[0], calls, dice);
            callUp(now, battle.armies[1],
                   NarrowGroup::of(clash.defendingArmy == kNone ? clash.defender : kNone),
                   G::of(clash.defendingArmy), calls.sent[1], calls, dice);
        }
        for (ImaginedArmy& army : battle.armies) army.adjust();
        if (!isReal && m_assumptions->odds == OddsFrom::Strength) bringLastingCards(battle);
    }

    template <class G>
    void callUp(const Situation<G>& now, ImaginedArmy& army, const NarrowGroup& musterers,
                const G& mapArmies, NarrowGroup helpers, const Calls& calls,
                QuickDice& dice) const {
        for (const int mapArmy : mapArmies)
            for (const int unit : now.fitUnitsOf(mapArmy))
                army.add(now.state.world.units[unit].troop, 1, 1, unit);
        if (m_assumptions->odds != OddsFrom::Strength) return;
        const Table<FactionState>& factions = now.state.world.factions;
        for (const int faction : musterers)
            army.muster(static_cast<FactionId>(faction),
                        at(m_scenario->factions, faction).muster.full, 1, calls.rerollsOf(faction),
                        dice);
        for (int faction = 0; faction < std::ssize(factions) && !musterers.empty(); ++faction)
            if (factions[faction].side == thingOf(army.side())) helpers.insert(faction);
        for (const int faction : helpers - musterers)
            army.muster(static_cast<FactionId>(faction),
                        at(m_scenario->factions, faction).muster.contingent,
                        moraleOf(factions[faction].standing == Standing::Vassal ? Service::Vassal
                                                                                : Service::Ally),
                        calls.rerollsOf(faction), dice);
        for (const auto& [company, side] : m_deck.hired())
            if (side == army.side()) army.enlist(company);
        army.callTheRoll(m_rests, now.state.turn);
    }

    template <class G>
    void settle(Machine<G>& machine, const ImaginedBattle& battle, QuickDice& dice) {
        const Clash& clash = machine.now.state.clashes[battle.clash];
        const auto [won, grade] = resultOf(battle, clash, dice);
        if (!machine.now.units.empty())
            for (std::size_t army = 0; army < 2; ++army) {
                const int percent = percentLostByDice(won == (army == 0), grade);
                int left = mostLostByDice(battle.armies[army].unitsPresent());
                for (const ImaginedArmy::Body& body : battle.armies[army].bodies())
                    if (body.lasting != kNone && body.present > 0 && dice.below(100) < percent
                        && left-- > 0)
                        machine.now.mark(rulebook::kLostMark, body.lasting, true);
            }
        const int turnsOut =
            m_assumptions->odds == OddsFrom::Strength ? turnsSatOut(machine.now) : 0;
        for (std::size_t army = 0; army < 2 && turnsOut > 0; ++army)
            battle.armies[army].loseRegiments(percentLostByDice(won == (army == 0), grade), m_rests,
                                              machine.now.state.turn, turnsOut, dice);
        machine.answerResult(battle.clash, won ? Verdict::AttackerWon : Verdict::DefenderWon,
                             grade);
    }

    static void takeOrder(const TableOrder& order, std::size_t army, ImaginedBattle& battle,
                          Calls& calls);
    void begin(const Clash& clash, std::array<int, 2> sides, ImaginedBattle& battle) const;
    void carryOn(const RealBattle& real, ImaginedBattle& battle, QuickDice& dice);
    void bringLastingCards(ImaginedBattle& battle);
    /// With no `battles`, it dismisses nobody.
    void playEffects(const Card& card, ImaginedBattle& battle, std::size_t army,
                     std::span<ImaginedBattle> battles);
    void playCards(std::span<ImaginedBattle> battles, QuickDice& dice);
    /// `battles` are those that a dismissal reaches.
    void playCard(CardId card, ImaginedBattle& battle, std::size_t army,
                  std::span<ImaginedBattle> battles);
    /// Whether the clash's attacker wins, and how well.
    std::pair<bool, Grade> resultOf(const ImaginedBattle& battle, const Clash& clash,
                                    QuickDice& dice);

    const Scenario* m_scenario;
    const Assumptions* m_assumptions;
    ImaginedDeck m_firstDeck;
    ImaginedDeck m_deck;
    ImaginedRests m_firstRests;
    ImaginedRests m_rests;
    ImaginedMissions m_missions;
    int m_year = 1;
    std::vector<RealBattle> m_real;
    std::vector<ImaginedBattle> m_battles; ///< never empty; kept for their room
};

} // namespace albilande
