#include "rulebook/rulebook.h"
#include "ui/editor/page.h"
#include "ui/editor/pages.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/rules_form.h"

#include <QCoreApplication>
#include <QScopedValueRollback>

namespace albilande {

namespace {

class HouseRulesPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(HouseRulesPage)

public:
    explicit HouseRulesPage(Drafting& drafting) : m_drafting(drafting) {
        setLayout(columnOf(
            {scrolling(padded(columnOf({plainLabel(tr("What the rules leave open. A campaign "
                                                      "begins with these, and can change them."),
                                                   Tone::Soft),
                                        m_slot},
                                       12)))}));
        follow(drafting, this, [this] { refresh(); });
    }

private:
    /// Not for its own changes, or a field would vanish while it was being typed in.
    void refresh() {
        const Scenario& scenario = m_drafting.scenario();
        const std::pair wanted(scenario.rulebook, scenario.houseRules);
        if (std::exchange(m_shown, wanted) == wanted || m_editing) return;
        clearLayout(m_slot);
        auto* form = new RulesForm(scenario.rulebook->options, scenario.houseRules);
        m_slot->addWidget(form);
        connect(form, &RulesForm::edited, this, [this, form, first = scenario.houseRules] {
            const QScopedValueRollback editing(m_editing, true);
            m_drafting.edit([&](Json& draft) {
                draft["house_rules"] = first;
                for (const auto& [key, value] : form->changes()) draft["house_rules"][key] = value;
            });
        });
    }

    Drafting& m_drafting;
    QVBoxLayout* m_slot = columnOf({});
    std::pair<std::shared_ptr<const Rulebook>, RuleValues> m_shown;
    bool m_editing = false;
};

} // namespace

QWidget* houseRulesPage(Drafting& drafting) {
    return new HouseRulesPage(drafting);
}

} // namespace albilande
