#include "text/story.h"

#include "text/battle_words.h"
#include "text/mind_words.h"
#include "text/passage.h"
#include "text/standing_words.h"
#include "text/subject.h"

namespace albilande {

namespace {

class Storyteller : Words {
    Q_DECLARE_TR_FUNCTIONS(Storyteller)

public:
    Storyteller(const Campaign& campaign, int turn)
        : Words(campaign.scenario()), m_annals(campaign.annals()), m_turn(turn) {}

    std::vector<Episode> tell() {
        for (const Entry& entry : m_annals.entries) {
            if (entry.turn != m_turn || entry.struck) continue;
            std::visit([this](const auto& fact) { add(fact); }, *entry.fact);
            const Passage passage = passageFor(*this, m_annals, *entry.fact);
            if (passage.roll) m_dice << fill(tr("%1 (%2)"), passage.headline, *passage.roll);
        }
        endParagraph();
        return std::move(m_episodes);
    }

private:
    /// Goes round the choices from a start that depends on the turn, so neighbours differ.
    void say(const QStringList& patterns, const auto&... parts) {
        int& uses = m_uses[patterns.front()];
        m_sentences << fill(patterns[(m_turn + uses++) % patterns.size()], parts...);
    }

    void endParagraph() {
        if (!m_sentences.empty())
            m_episodes.push_back(
                {std::exchange(m_sentences, {}).join(' '), {}, std::exchange(m_battle, {})});
        if (!m_episodes.empty()) m_episodes.back().dice << std::exchange(m_dice, {});
    }

    void leaveBattle() {
        if (m_battle) endParagraph();
    }

    /// The umpire's doings are told as the chronicle has them, and other small facts not at all.
    void add(const auto& fact) {
        if (subjectOf(fact) != Subject::Umpire) return;
        leaveBattle();
        m_sentences << fill(tr("%1."), passageFor(*this, m_annals, fact).headline);
    }

    void add(const NoTarget& fact) {
        leaveBattle();
        say({tr("%1 could find no enemy within reach."), tr("%1 had nobody near enough to fight.")},
            fact.shire);
    }

    void add(const AttackRolled& fact) {
        leaveBattle();
        if (fact.roll.passed()) return;
        say({tr("%1 stayed in camp."), tr("The army of %1 did not stir."),
             tr("%1 thought better of marching."),
             tr("In %1 the season went by in drill and argument."), tr("No orders came from %1.")},
            fact.shire);
    }

    void add(const StayedHome& fact) {
        say({tr("%1 kept its fleet in port."), tr("%1 looked at the sea, and stayed ashore.")},
            fact.shire);
    }

    void add(const TargetPicked& fact) {
        leaveBattle();
        const auto& [attacker, way, unopposed] = fact.attack;
        QStringList patterns{tr("%1 marched from %2 into %3, which %4 held."),
                             tr("From %2, %1 fell upon %4 at %3."),
                             tr("%1 crossed the border from %2, and found %4 waiting at %3."),
                             tr("%4 had word that %1 was on the road from %2 to %3.")};
        if (way.byFleet)
            patterns = {tr("%1 put to sea at %2, and landed at %3 in the teeth of %4."),
                        tr("Sails out of %2 brought %1 down on %4 at %3."),
                        tr("%1 shipped an army from %2 to try %4 at %3.")};
        else if (scenario()[way.target()].home == attacker)
            patterns = {tr("%1 set out from %2 to have %3 back from %4."),
                        tr("%1 had not forgotten %3, and came from %2 to turn %4 out of it.")};
        say(patterns, attacker, way.origin(), way.target(), fact.holder);
        explain(fact.why);
    }

    void explain(const std::optional<Reasoning>& why) {
        if (why && why->motive != Motive::Whim && why->motive != Motive::OnlyChoice)
            say({tr("This was done %1."), tr("It went there %1."), tr("The move was made %1.")},
                MindWords(*this).reason(*why));
    }

    void add(const MoveRolled& fact) {
        leaveBattle();
        if (!fact.roll.passed())
            say({tr("%1 would not stir."), tr("The orders for %1 went astray."),
                 tr("%1 was still packing when the day ended.")},
                fact.army);
    }

    void add(const ArmyMoved& fact) {
        if (!fact.enemy) {
            say({tr("%1 marched from %2 to %3."), tr("%1 left %2 for %3."),
                 tr("From %2, %1 pushed on to %3.")},
                fact.army, fact.from, fact.place);
            return;
        }
        say({tr("%1 came out of %2, and found %4 at %3."),
             tr("At %3, %4 saw the dust of %1 on the road from %2.")},
            fact.army, fact.from, fact.place, *fact.enemy);
        explain(fact.why);
    }

    void add(const RoleChosen& fact) {
        if (fact.attacks)
            say({tr("%1 had the better scouts, and attacked."),
                 tr("%1 saw the ground first, and went forward.")},
                fact.army);
        else
            say({tr("%1 had the better scouts, and stood on the defensive."),
                 tr("%1 saw the ground first, and chose to hold it.")},
                fact.army);
    }

    void add(const LossTaken& fact) {
        if (fact.removed)
            say({tr("That was the end of %1."), tr("%1 scattered, and was never mustered again.")},
                fact.army);
    }

    void add(const ArmyRetreated& fact) {
        say({tr("%1 fell back to %2."), tr("%1 did not stop until %2.")}, fact.army,
            fact.route.back());
    }

    void add(const ArmyCutOff& fact) {
        say({tr("%1 found no road open, and was lost."),
             tr("With nowhere to run, %1 laid down its arms.")},
            fact.army);
    }

    void add(const ArmyRecovered& fact) {
        leaveBattle();
        say({tr("The spoils of raiding refilled the ranks of %1."), tr("%1 made good its loss.")},
            fact.army);
    }

    void add(const CardDrawn& fact) {
        if (scenario()[fact.card].company) return;
        leaveBattle();
        say({tr("Fate dealt %1 “%2”."), tr("For %1 it was a case of “%2”."), tr("%1 drew “%2”."),
             tr("The lot of %1 was “%2”.")},
            fact.drawer, fact.card);
    }

    void add(const OfferAnswered& fact) {
        leaveBattle();
        if (fact.hired)
            say({tr("%1 took %2 into its pay."), tr("%1 found the money for %2.")}, fact.side,
                fact.card);
        else
            say({tr("%1 would not pay for %2."), tr("%1 sent %2 away.")}, fact.side, fact.card);
    }

    void add(const CompanyLeft& fact) {
        if (fact.destroyedIn)
            say({tr("%1 lost %2 in the fighting.")}, fact.side, fact.card);
        else if (fact.cause)
            say({tr("That cost %1 the services of %2.")}, fact.side, fact.card);
        else
            say({tr("%1 paid off %2.")}, fact.side, fact.card);
    }

    void add(const BattleReady& fact) {
        if (!fact.raid && !m_annals.battle(fact.battle)->fought)
            say({tr("The battle at %1 is still to be fought.")}, fact.place);
    }

    void add(const BattleFought& fact) {
        leaveBattle();
        const Verdict verdict = *m_annals.battle(fact.battle)->verdict;
        if (fact.raid) {
            m_sentences << fill(tr("%1."), passageFor(*this, m_annals, fact).headline);
            m_battle = fact.battle;
            return;
        }
        QStringList patterns{tr("At %1 neither %2, with %3, nor %4, with %5, could win the day."),
                             tr("Night fell on %1 with %2 (%3) and %4 (%5) both still standing.")};
        if (verdict == Verdict::AttackerWon)
            patterns = {tr("At %1, %2 brought %3 against %4's %5, and won the day."),
                        tr("%4 had %5 at %1, and they gave way before the %3 of %2."),
                        tr("%2, with %3, drove %4 and its %5 from the field at %1.")};
        if (verdict == Verdict::DefenderWon)
            patterns = {tr("%4 stood firm at %1 with %5, and %2 drew off its %3."),
                        tr("At %1 the %3 of %2 broke on the %5 of %4."),
                        tr("%2 threw %3 at %1, but %4 held it with %5.")};
        say(patterns, fact.place, fact.attacker, units(fact.attackingUnits), fact.defender,
            units(fact.defendingUnits));
        if (fact.dice) m_sentences << tr("This one was settled by dice.");
        m_battle = fact.battle;
    }

    void add(const RegionTaken& fact) {
        if (scenario()[fact.place].home == fact.to)
            say({tr("%1 belonged to %2 again."), tr("The bells of %1 rang for the return of %2.")},
                fact.place, fact.to);
        else
            say({tr("%1 passed to %2."), tr("%2 raised its flag over %1."),
                 tr("%1 now paid its taxes to %2.")},
                fact.place, fact.to);
    }

    void add(const JoinRolled&) { leaveBattle(); }

    void add(const SideRolled& fact) {
        say({tr("%1 could keep out of it no longer, and declared for %2."),
             tr("%1 threw in its lot with %2."),
             tr("After much weighing of the matter, %1 joined %2.")},
            fact.shire, fact.side);
    }

    void add(const ShireFell& fact) {
        if (fact.roll.passed())
            say({tr("With its last home region gone, %1 bent the knee to %2."),
                 tr("%1 had nowhere left to stand, and became a vassal of %2.")},
                fact.shire, fact.conqueror);
        else
            say({tr("%1, overrun by %2, was out of the war."),
                 tr("%1 would not serve %2, and fought no more.")},
                fact.shire, fact.conqueror);
    }

    void add(const TurnEnded& fact) {
        leaveBattle();
        say({tr("The count stood at %1."), tr("That left the tally at %1."),
             tr("The turn closed at %1.")},
            fact.scores);
    }

    void add(const WarEnded& fact) {
        endParagraph();
        const StandingWords words(*this);
        m_sentences << fill(tr("%1. %2"), words.verdict(fact.outcome),
                            words.howItEnded(fact.outcome, fact.scores));
    }

    const Annals& m_annals;
    int m_turn;
    std::map<QString, int> m_uses;
    QStringList m_sentences;
    QStringList m_dice;
    std::optional<int> m_battle;
    std::vector<Episode> m_episodes;
};

} // namespace

std::vector<Episode> storyOf(const Campaign& campaign, int turn) {
    return Storyteller(campaign, turn).tell();
}

} // namespace albilande
