#include "text/house_rule_log_line.h"

#include "rulebook/rulebook.h"
#include "rules/table.h"

namespace albilande {
namespace {

class HouseRuleWords : Words {
    Q_DECLARE_TR_FUNCTIONS(HouseRuleWords)

public:
    HouseRuleWords(const Words& words, const Annals& annals) : Words(words), m_annals(annals) {}

    LogLine logLine(const RuleChanged& fact) const {
        QStringList detail{fact.atOnce ? tr("From this turn") : tr("From the next turn")};
        if (fact.lastTurn) detail << ending(*fact.lastTurn, turnOf(fact));
        return {LogLine::Weight::Event, {}, setting(fact), sentences(detail)};
    }

private:
    /// The rulebook may have lost the option since.
    QString setting(const RuleChanged& fact) const {
        const std::vector<HouseRule>& options = scenario().rulebook->options;
        const auto option = std::ranges::find(options, fact.key, &HouseRule::key);
        QString label = of(fact.key);
        QString value = of(fact.value);
        if (option != options.end()) {
            if (!option->label.empty()) label = of(option->label);
            if (const int choice = positionIn(option->choices, fact.value);
                choice != kNone && choice < std::ssize(option->choiceLabels))
                value = of(at(option->choiceLabels, choice));
        }
        if (value == "true" || value == "false") value = value == "true" ? tr("yes") : tr("no");
        return fill(tr("House rule “%1”: %2"), label, value);
    }

    /// 0 if it is not in the annals.
    int turnOf(const RuleChanged& fact) const {
        for (const Entry& entry : m_annals.entries | std::views::reverse)
            if (std::get_if<RuleChanged>(entry.fact) == &fact) return entry.turn;
        return 0;
    }

    QString ending(int lastTurn, int turn) const {
        return lastTurn <= turn ? tr("The war will now end with this turn")
                                : fill(tr("The war will now end with turn %1"), lastTurn);
    }

    const Annals& m_annals;
};

} // namespace

LogLine houseRuleLogLine(const Words& words, const Annals& annals, const RuleChanged& fact) {
    return HouseRuleWords(words, annals).logLine(fact);
}

} // namespace albilande
