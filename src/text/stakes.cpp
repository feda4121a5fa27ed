#include "text/stakes.h"

#include "rules/attribute_values.h"
#include "rules/traits.h"
#include "rules/wording.h"
#include "text/battle_words.h"
#include "text/log_line.h"
#include "text/subject.h"

namespace albilande {
namespace {

constexpr qsizetype kMostClauses = 5;

/// What one result would lead to.
struct Prospect {
    QStringList clauses{}; ///< in the present tense
    QString ending{};      ///< why the war would be over
    bool fellsHome = false;
    bool touchesArmies = false;
    std::string asked{}; ///< the topic of the roll that its last clause tells of
};

class StakeTeller : Words {
    Q_DECLARE_TR_FUNCTIONS(StakeTeller)

public:
    StakeTeller(const Words& words, const War& war, const Battle& battle)
        : Words(words), m_war(war), m_battle(battle) {}

    QString stakes() const {
        Prospect won = prospectIf(m_battle.attacker.side);
        Prospect lost = prospectIf(m_battle.defender.side);
        Prospect drawn = prospectIf(std::nullopt);
        // What is asked whatever the result, such as who recovers, is not at stake.
        for (Prospect* prospect : {&won, &lost})
            if (!drawn.asked.empty() && prospect->asked == drawn.asked)
                prospect->clauses.removeLast();
        if (!drawn.asked.empty() && (won.asked == drawn.asked || lost.asked == drawn.asked))
            drawn.clauses.removeLast();
        QStringList told;
        const QString gain = forTheWinner(won, m_battle.attacker);
        if (!gain.isEmpty() && gain == forTheWinner(lost, m_battle.defender))
            told << gain;
        else
            told << ifWonBy(won, m_battle.attacker) << lastHome(won)
                 << ifWonBy(lost, m_battle.defender);
        if (!drawn.clauses.empty())
            told << fill(tr("If it is drawn, %1."), joined(drawn.clauses, {})) << drawn.ending;
        if (m_battle.raid && !won.touchesArmies && !lost.touchesArmies)
            told << tr("No army loses anything.");
        for (const std::string& brief : m_battle.briefs) told << capitalised(sentence(of(brief)));
        return sentences(told);
    }

private:
    bool isHome(const std::optional<FactionId>& faction) const {
        return faction && m_battle.place && scenario()[*m_battle.place].home == *faction;
    }

    Prospect prospectIf(std::optional<FactionId> winner) const {
        const auto [facts, next] = m_war.consequencesOf(m_battle.number, winner);
        Prospect prospect;
        const WarEnded* ended = nullptr;
        for (const Fact& fact : facts) {
            if (!ended) ended = std::get_if<WarEnded>(&fact);
            if (!matters(fact)) continue;
            prospect.clauses << inMidSentence(logLineFor(*this, Annals(), fact).headline);
            prospect.fellsHome |=
                std::holds_alternative<StandingChanged>(fact) && isHome(fallenIn(scenario(), fact));
            prospect.touchesArmies |= isOfAnArmy(fact);
        }
        if (prospect.clauses.size() > kMostClauses) prospect.clauses.resize(kMostClauses);
        if (ended) {
            const Outcome& outcome = ended->outcome;
            prospect.clauses << (outcome.winner ? fill(tr("%1 wins the war"), *outcome.winner)
                                                : tr("the war ends in a draw"));
            prospect.ending = lastStand(outcome);
        } else if (next) {
            prospect.clauses << clauseFor(*next);
            if (next->roll) prospect.asked = next->topicName();
            prospect.fellsHome |= next->roll && isHome(next->actor);
        }
        return prospect;
    }

    const rulebook::Attribute* attributeOf(const Fact& fact) const {
        const auto* changed = std::get_if<AttributeChanged>(&fact);
        if (!changed) return nullptr;
        const std::vector<rulebook::Attribute>& all = m_war.rulebook().attributes;
        return &*std::ranges::find(all, changed->name, &rulebook::Attribute::name);
    }

    /// What befalls single units is too small to count, and hangs on losses that are not yet known.
    bool matters(const Fact& fact) const {
        if (!toldOf(fact) || !isTold(fact) || std::holds_alternative<DiceRolled>(fact))
            return false;
        const rulebook::Attribute* attribute = attributeOf(fact);
        return attribute ? attribute->owner != Kind::Unit : !toldOf(fact)->isNote;
    }

    bool isOfAnArmy(const Fact& fact) const {
        if (const rulebook::Attribute* attribute = attributeOf(fact))
            return attribute->owner == Kind::Army;
        return std::holds_alternative<ArmyRemoved>(fact)
               || std::holds_alternative<UnitsChanged>(fact);
    }

    QString clauseFor(const Question& next) const {
        if (next.battle || next.topic > Topic::ByHand) return tr("the battle is fought again");
        const std::string topic = inWords(std::string(next.topicName()));
        if (!next.actor) return fill(tr("the dice decide the %1"), topic);
        const QString who = the(next.army ? of(*next.army) : of(*next.actor));
        // A button such as "Roll for its fate" says it better than the topic does.
        if (const QString button = of(next.button); next.roll && button.startsWith("Roll "))
            return fill(tr("%1 must %2"), who, 'r' + button.mid(1));
        return fill(next.roll ? tr("%1 must roll for %2") : tr("%1 picks its %2"), who, topic);
    }

    QString lastStand(const Outcome& outcome) const {
        const Board board = m_war.board();
        const auto holder = m_battle.place ? board.holdings[*m_battle.place].holder : std::nullopt;
        if (holder && outcome.winner && holder != outcome.winner
            && std::ranges::count(board.holdings, holder, &Holding::holder) == 1)
            return fill(tr("It is all that %1 has left: defeat loses the war."), *holder);
        return {};
    }

    QString lastHome(const Prospect& prospect) const {
        if (!prospect.fellsHome) return {};
        const Board board = m_war.board();
        const Whole& now = m_war.machine().now;
        const FactionId home = *scenario()[*m_battle.place].home;
        for (const PlaceId place : board.holdings.ids())
            if (const auto holder = board.holdings[place].holder;
                place != m_battle.place && scenario()[place].home == home && holder
                && now.partyOf(thingOf(*holder)) == now.partyOf(thingOf(home)))
                return {};
        return fill(tr("It is the last free home %1 of %2."), placeNoun(), home);
    }

    /// "The winner gains a point.", if that is all that there is to it.
    QString forTheWinner(const Prospect& prospect, const Army& winner) const {
        const QString name = the(of(winner.side)) + ' ';
        if (prospect.clauses.size() != 1 || !prospect.clauses.front().startsWith(name)) return {};
        return fill(scenario()[winner.side].manner.isPlural() ? tr("The winners %1.")
                                                              : tr("The winner %1."),
                    prospect.clauses.front().mid(name.size()));
    }

    QString ifWonBy(const Prospect& prospect, const Army& winner) const {
        if (prospect.clauses.empty()) return {};
        const QString name = the(BattleWords(*this).nameOf(winner));
        return sentences({fill(readsGrade(m_war.rulebook()) ? tr("If %1 wins a clear victory, %2.")
                                                            : tr("If %1 wins, %2."),
                               name, joined(prospect.clauses, name)),
                          prospect.ending});
    }

    /// The army or faction that a clause begins with, and a space.
    QString subjectIn(const QString& clause) const {
        QString longest;
        const auto consider = [&](const QString& name) {
            const QString start = the(name) + ' ';
            if (clause.startsWith(start) && start.size() > longest.size()) longest = start;
        };
        for (const ArmyId army : scenario().armies.ids()) consider(of(army));
        for (const FactionId faction : scenario().factions.ids()) consider(of(faction));
        return longest;
    }

    /// With no subject said twice running.
    QString joined(const QStringList& clauses, const QString& winner) const {
        std::vector<QStringList> runs;
        QString subject;
        for (const QString& clause : clauses) {
            const QString own = subjectIn(clause);
            if (!own.isEmpty() && own == subject)
                runs.back() << clause.mid(own.size());
            else if (runs.empty() && own == winner + ' ')
                runs.push_back({pronounFor(winner) + ' ' + clause.mid(own.size())});
            else
                runs.push_back({clause});
            subject = own;
        }
        QStringList parts;
        for (const QStringList& run : runs) parts << list(run);
        const QString last = parts.takeLast();
        return parts.empty() ? last : fill(tr("%1, and %2"), parts.join(", "), last);
    }

    const War& m_war;
    const Battle& m_battle;
};

} // namespace

QString stakesIn(const Words& words, const War& war, const Battle& battle) {
    return StakeTeller(words, war, battle).stakes();
}

} // namespace albilande
