#include "text/rule_prompt.h"

#include "rules/attribute_values.h"
#include "rules/change_facts.h"
#include "text/standing_words.h"

namespace albilande {
namespace {

class RulePrompter : Words {
    Q_DECLARE_TR_FUNCTIONS(RulePrompter)

public:
    RulePrompter(const Words& words, const War& war, const Question& question)
        : Words(words),
          m_war(war),
          m_question(question),
          m_board(question.roll ? Board() : war.board()),
          m_topic(of(inWords(question.word))) {}

    Prompt prompt() const {
        Prompt prompt = m_question.roll ? roll() : pick();
        if (!m_question.title.empty()) prompt.title = capitalised(of(m_question.title));
        if (!m_question.button.empty()) prompt.action = of(m_question.button);
        return prompt;
    }

private:
    QStringList notes() const {
        QStringList lines;
        for (const std::string& note : m_question.notes) lines << of(note);
        return lines;
    }

    Prompt roll() const {
        const Roll& roll = *m_question.roll;
        Prompt prompt{fill(tr("A roll for %1"), m_topic), notes(),
                      fill(tr("Roll for %1"), m_topic)};
        if (m_question.actor)
            prompt.title =
                fill(tr("%1 rolls for %2"),
                     m_question.army ? of(*m_question.army) : of(*m_question.actor), m_topic);
        const QString dice = roll.dice.count == 1 ? fill(tr("a %1"), roll.dice) : of(roll.dice);
        if (roll.needs)
            prompt.lines.prepend(
                fill(*roll.needs == roll.dice.count * roll.dice.sides && roll.modifier() <= 0
                         ? tr("Needs %1 on %2")
                         : tr("Needs %1 or more on %2"),
                     *roll.needs, dice));
        else if (prompt.lines.filter(dice).empty())
            prompt.lines.prepend(fill(tr("Roll %1"), dice));
        for (const Modifier& extra : roll.extraDice) prompt.lines << ofDice(extra);
        for (const Modifier& modifier : roll.modifiers) {
            const QString line = of(modifier);
            prompt.lines << (line == withSign(modifier.amount) ? fill(tr("%1 to the roll"), line)
                                                               : line);
        }
        return prompt;
    }

    Prompt pick() const {
        Prompt prompt{{}, notes()};
        if (m_question.topic == Topic::ByHand) {
            prompt.title = tr("Play this step by hand");
            prompt.lines << tr(
                "Make your moves with the umpire's tools, and say when you are done.");
        } else if (m_question.topic == Topic::DicePick) {
            prompt.title = fill(tr("The dice pick the %1"), m_topic);
            prompt.action = tr("Let the dice pick");
            prompt.lines << (m_question.options.size() == 1
                                 ? tr("There is only one to pick.")
                                 : fill(tr("Each of the %1 is as likely as another."),
                                        static_cast<int>(m_question.options.size())));
        } else if (m_question.actor) {
            prompt.title =
                fill(tr("%1 picks its %2"),
                     m_question.army ? of(*m_question.army) : of(*m_question.actor), m_topic);
        } else {
            prompt.title = fill(tr("Pick the %1"), m_topic);
        }
        for (const Option& option : m_question.options) {
            OptionWords words = wordsFor(option);
            if (!option.detail.empty()) words.detail = of(option.detail);
            if (!option.button.empty()) words.action = of(option.button);
            prompt.options.push_back(words);
        }
        return prompt;
    }

    OptionWords wordsFor(const Option& option) const {
        const QString label = of(option.label);
        if (option.army)
            return {label, StandingWords(*this).aboutArmy(*option.army, m_war),
                    option.id.find(':') == std::string::npos ? fill(tr("Choose %1"), label)
                                                             : label};
        if (!option.approach || option.approach->route.empty())
            return {label, {}, option.number ? fill(tr("Choose %1"), label) : label};
        if (movesAnArmy()) return march(option);
        if (option.approach->route.size() > 1 && !m_question.army) return attack(option);
        const PlaceId place = option.approach->target();
        const auto holder = m_board.holdings[place].holder;
        return {label, holder ? fill(tr("held by %1"), *holder) : of(scenario()[place].terrain),
                fill(tr("Choose %1"), place)};
    }

    bool movesAnArmy() const {
        return m_question.army
               && at(m_war.rulebook().picks, m_war.machine().step().n).mover != rulebook::kAbsent;
    }

    QString wayOf(const Option& option) const {
        const Approach& way = *option.approach;
        if (way.byFleet) return of(way);
        if (option.by.empty() || option.by == m_war.rulebook().routes[rulebook::kByLand].text)
            return tr("by land");
        return fill(tr("by %1 from %2"), inWords(option.by), way.origin());
    }

    OptionWords attack(const Option& option) const {
        const PlaceId target = option.approach->target();
        QString detail = wayOf(option);
        if (m_question.actor && scenario()[target].home == m_question.actor)
            detail = fill(tr("%1, to win it back"), detail);
        return {of(option.label), detail, fill(tr("Attack %1"), target)};
    }

    OptionWords march(const Option& option) const {
        const std::vector<PlaceId>& route = option.approach->route;
        const PlaceId place = route.back();
        const bool retreats = fallsBack(m_war.machine().now, thingOf(*m_question.army));
        if (const QStringList foes = enemiesAt(place); !foes.empty() && !retreats)
            return {of(option.label), fill(tr("to fight %1"), list(foes)),
                    fill(tr("Give battle at %1"), place)};
        OptionWords words{of(option.label), of(scenario()[place].terrain),
                          fill(retreats ? tr("Fall back to %1") : tr("March to %1"), place)};
        if (m_board.markers[*m_question.army].place == place)
            words.action = fill(tr("Stay at %1"), place);
        if (const auto holder = m_board.holdings[place].holder)
            words.detail = fill(tr("%1, held by %2"), words.detail, *holder);
        if (route.size() > 2)
            words.detail =
                fill(tr("by way of %1"), std::vector(route.begin() + 1, route.end() - 1));
        return words;
    }

    QStringList enemiesAt(PlaceId place) const {
        const Whole& now = m_war.machine().now;
        const auto partyOf = [&](ArmyId army) {
            return now.partyOf(thingOf(scenario()[army].faction));
        };
        QStringList names;
        for (const ArmyId army : m_board.markers.ids())
            if (m_board.markers[army].place == place && partyOf(army) != partyOf(*m_question.army))
                names << of(army);
        return names;
    }

    const War& m_war;
    const Question& m_question;
    Board m_board;
    QString m_topic;
};

} // namespace

Prompt rulePromptFor(const Words& words, const War& war, const Question& question) {
    return RulePrompter(words, war, question).prompt();
}

} // namespace albilande
