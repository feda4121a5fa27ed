#include "text/mission_words.h"

#include "text/battle_words.h"
#include "text/table_words.h"

namespace albilande {
namespace {

/// With less room than this for each unit, in square inches, a zone may not hold them all.
constexpr double kRoomForAUnit = 20;

// A side's name may be singular or plural, so it is never the subject of a verb.
class MissionWords : Words {
    Q_DECLARE_TR_FUNCTIONS(MissionWords)

public:
    MissionWords(const Scenario& scenario, const Battle& battle, const PlayersGame& game)
        : Words(scenario),
          m_battle(battle),
          m_game(game),
          m_terms(scenario, battle, game),
          m_mission(m_terms.mission()),
          m_table(scenario, game) {}

    MissionBrief brief() const {
        MissionBrief brief;
        brief.terrain = m_table.terrain(planOf(scenario(), m_battle.field, m_terms));
        if (!m_terms.isDealt()) return brief;
        const bool isKnown = m_battle.mission.empty() || m_battle.mission == m_mission.id;
        brief.id = isKnown ? m_mission.id : m_battle.mission;
        brief.name =
            isKnown ? of(m_mission.name) : capitalised(of(m_battle.mission).replace('-', ' '));
        brief.turns = m_terms.turns();
        if (isKnown) brief.situation = filled(m_mission.situation);
        brief.aims = {filled(m_mission.attackerAim, 0), filled(m_mission.defenderAim, 1)};
        if (hasScenariosAims()) brief.aims.fill(of(scenario().victory));
        brief.setUp = setUp();
        brief.ending = ending();
        return brief;
    }

private:
    bool hasScenariosAims() const {
        return !scenario().victory.empty() && m_mission.id == Mission::kPlain;
    }

    QString nameOf(std::size_t side) const {
        if (m_battle.roles == Roles::ToChoose)
            return side == 0 ? tr("the attacker") : tr("the defender");
        return BattleWords(*this).nameOf(*m_battle.armies()[side]);
    }

    /// "2 of your 6 units", as it is put to `reader`, or else to both sides.
    QString shareOf(SlidingShare share, std::size_t side, std::optional<std::size_t> reader) const {
        const auto pick = [&](const QString& own, const QString& enemy, const QString& named) {
            if (!reader) return named;
            return reader == side ? own : enemy;
        };
        const int all = m_terms.unitsOf(side);
        const int some = m_terms.unitsIn(share, side);
        if (all == 0)
            return fill(tr("%1% of %2 (rounding up)"), m_terms.percentOf(share),
                        pick(tr("your units"), tr("the enemy's units"),
                             fill(tr("the units of %1"), nameOf(side))));
        if (all == 1)
            return pick(tr("your 1 unit"), tr("the enemy's 1 unit"),
                        fill(tr("the 1 unit of %1"), nameOf(side)));
        return fill(tr("%1 of %2"), some,
                    pick(fill(tr("your %1 units"), all), fill(tr("the enemy's %1 units"), all),
                         fill(tr("the %1 units of %2"), all, nameOf(side))));
    }

    QString filled(const std::string& words, std::optional<std::size_t> reader = {}) const {
        const auto placeholder = [](std::size_t side) { return "%side" + std::to_string(side); };
        std::string text = withBlanksFilled(words, [&](const MissionBlank& blank) {
            if (!blank.side) return m_table.length(m_terms.ruler().reach()).toStdString();
            const std::size_t side = m_terms.sideOf(*blank.side);
            return blank.share ? shareOf(*blank.share, side, reader).toStdString()
                               : placeholder(side);
        });
        std::array names{nameOf(0).toStdString(), nameOf(1).toStdString()};
        for (std::size_t side = 0; side < names.size(); ++side)
            agree(text, placeholder(side), names[side], mannerOf(scenario(), names[side]));
        return of(text)
            .replace(of(placeholder(0)), of(names[0]))
            .replace(of(placeholder(1)), of(names[1]));
    }

    QStringList setUp() const {
        QStringList steps{layOut(), objectives()};
        const std::vector<Posting> postings = m_terms.postings();
        const std::size_t first = postings.empty() ? 1 : postings.front().side;
        steps << deployment(first, postings) << deployment(1 - first, postings);
        if (const auto exit = m_terms.exit())
            steps << fill(tr("The exit is %1, for the units of %2 alone. One that reaches it may "
                             "leave: it is not lost, and does not come back."),
                          m_table.gate(*exit), nameOf(m_terms.sideOf(m_mission.exit->side)));
        steps << filled(m_mission.rule) << firstTurn();
        steps.removeAll(QString());
        return steps;
    }

    QString layOut() const {
        return sentences({scenario().terrainCards.empty()
                              ? tr("Lay out what the plan shows. No other terrain is dealt, so "
                                   "leave the rest open or dress it as you like.")
                              : tr("Lay out the terrain as on the plan."),
                          m_table.howToMeasure()});
    }

    QString objectives() const {
        QStringList marks;
        for (const Objective& objective : m_terms.objectives())
            marks << fill(tr("%1 (%2) at %3"), TableWords::letterOf(static_cast<int>(marks.size())),
                          objective.name, m_table.spot(objective.at));
        if (marks.isEmpty()) return {};
        return fill(tr("Mark %1. You hold an objective if you have a unit within %2 of it and the "
                       "enemy has none."),
                    marks.join(tr("; ")), m_table.length(m_terms.ruler().reach()));
    }

    bool isCrowded(const Posting& posting) const {
        double room = 0;
        for (const Plot& zone : posting.zones) room += zone.width() * zone.depth();
        const double inch = m_game.table.inches(1);
        return posting.units
               > (m_terms.ruler().hasGrid() ? room : room * inch * inch / kRoomForAUnit);
    }

    QString order(const Posting& posting, bool isAlone) const {
        QString who = units(posting.units);
        if (posting.units == 0) who = isAlone ? tr("your army") : tr("your main body");
        if (posting.units == 0 && posting.percent)
            who = fill(tr("%1% of your units"), *posting.percent);
        if (m_terms.defenderPicksEdge())
            return posting.zones.empty()
                       ? fill(tr("Move %1 on from the opposite edge in turn 1."), who)
                       : fill(tr("Deploy %1 within %2 of it."), who,
                              m_table.length(posting.zones.front().depth()));
        if (posting.zones.empty())
            return fill(tr("In turn %1, move %2 on from %3."), posting.turn, who,
                        m_table.gate(posting.gate));
        QStringList zones;
        for (const Plot& zone : posting.zones) zones << m_table.zone(zone);
        return fill(zones.size() == 1 ? tr("Deploy %1 %2.")
                                      : tr("Deploy %1, split as you like, %2."),
                    who, zones.join(tr(" or ")));
    }

    QString deployment(std::size_t side, const std::vector<Posting>& postings) const {
        const bool isAlone = std::ranges::count(postings, side, &Posting::side) == 1;
        QStringList orders;
        for (const Posting& posting : postings) {
            if (posting.side != side) continue;
            orders << order(posting, isAlone);
            if (!posting.zones.empty() && isCrowded(posting))
                orders << tr(
                    "Any that do not fit move on from the nearest edge when there is room.");
        }
        if (const int late = m_terms.lateUnitsOf(side); late > 0)
            orders << (late == 1
                           ? tr("Keep your late unit off the table until it is due.")
                           : fill(tr("Keep your %1 late units off the table until they are due."),
                                  late));
        if (m_terms.defenderPicksEdge() && side == 1)
            return fill(tr("Whoever commands %1 picks a table edge, top or bottom. %2"),
                        nameOf(side), sentences(orders));
        return fill(tr("%1: %2"), capitalised(nameOf(side)), sentences(orders));
    }

    bool hasCards() const {
        return std::ranges::any_of(m_battle.armies(), [](const Army* army) {
            return std::ranges::any_of(army->cards, &DrawnCard::counts);
        });
    }

    QString firstTurn() const {
        QStringList told{fill(tr("The first move goes to %1, and a turn is over when both sides "
                                 "have had theirs."),
                              nameOf(m_terms.sideOf(m_mission.first)))};
        if (!m_mission.detachments.empty())
            told << tr("Each side picks which of its units go where.");
        if (hasCards())
            told << (m_mission.detachments.empty() && !m_terms.hasShore()
                         ? tr("Cards overrule these steps; if two clash, the defender's stands.")
                         : tr("Cards can change who deploys or moves first, but not the zones, "
                              "the arrivals, or a road, river or objective. One that gives a "
                              "choice of edge lets you deploy last instead. If two clash, the "
                              "defender's stands."));
        return sentences(told);
    }

    QString breakPoint(std::size_t side) const {
        const SlidingShare share = m_mission.breaks.at(side);
        const int all = m_terms.unitsOf(side);
        if (all == 0)
            return fill(tr("%1% of its units for %2"), m_terms.percentOf(share), nameOf(side));
        return fill(tr("%1 of %2 for %3"), m_terms.unitsIn(share, side), units(all), nameOf(side));
    }

    QString breaking() const {
        if (hasScenariosAims()) return tr("If both armies are beaten at once, it is a draw.");
        QString rule =
            fill(tr("An army breaks, and is beaten at once, when its losses reach %1, or %2; if "
                    "both break together, the defender wins."),
                 breakPoint(0), breakPoint(1));
        if (scenario().victory.empty()) return rule;
        const QString own = sentence(of(scenario().victory));
        if (std::ranges::count(m_mission.breaks, Mission::kUsualBreak) == 2)
            return fill(tr("This war's own terms stand too, though the aims decide at the last "
                           "turn: %1"),
                        own);
        return fill(tr("%1 That and the aims come before this war's own terms: %2"), rule, own);
    }

    QString grades() const {
        constexpr int kUsualArmy = 6;
        const int smaller = std::min(m_terms.unitsOf(0), m_terms.unitsOf(1));
        const int size = smaller > 0 ? smaller : std::max(kUsualArmy, m_game.units);
        const int clear = (size + 5) / 6;
        return fill(tr("The win is crushing if the loser has lost at least %1 more than the "
                       "winner, clear if at least %2 more, and otherwise narrow."),
                    units(std::max(clear + 1, (size + 1) / 2)), clear);
    }

    QString ending() const {
        const int turns = m_terms.turns();
        return sentences(
            {fill(turns == 1 ? tr("The battle lasts %1 turn.") : tr("The battle lasts %1 turns."),
                  turns),
             breaking(), grades()});
    }

    const Battle& m_battle;
    const PlayersGame& m_game;
    MissionTerms m_terms;
    const Mission& m_mission;
    TableWords m_table;
};

} // namespace

MissionBrief missionBriefOf(const Scenario& scenario, const Battle& battle,
                            const PlayersGame& game) {
    return MissionWords(scenario, battle, game).brief();
}

} // namespace albilande
