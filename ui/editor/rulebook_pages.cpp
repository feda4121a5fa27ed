// The pages that are made from what the rulebook declares.

#include "maker/needs.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/draft_lists.h"
#include "ui/editor/draft_table.h"
#include "ui/editor/pages.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/rules_form.h"

#include <QScopedValueRollback>

namespace albilande {

namespace {

constexpr std::array kCountedKinds{Kind::Faction, Kind::Place, Kind::Army};

class CountersPage : public QWidget, public ProblemSite {
    Q_DECLARE_TR_FUNCTIONS(CountersPage)

public:
    explicit CountersPage(Drafting& drafting) {
        QHBoxLayout* tables = rowOf({}, 18);
        for (const Kind kind : kCountedKinds) {
            auto* table =
                new DraftTable(drafting, [kind](const Scenario& scenario, const Json& draft) {
                    return counterList(scenario, draft, kind);
                });
            table->layout()->setContentsMargins({});
            auto* section = new QWidget(this);
            section->setLayout(columnOf(
                {headingLabel(counterList(drafting.scenario(), drafting.json(), kind).title, 20),
                 table},
                4));
            tables->addWidget(section);
            m_tables[listOf(kind)] = table;
            follow(drafting, this, [&drafting, section, kind] {
                section->setHidden(settableAttributes(*drafting.scenario().rulebook, kind).empty());
            });
        }
        QVBoxLayout* column =
            columnOf({plainLabel(tr("What each begins with, of all that the rules keep count of. A "
                                    "pale value is the "
                                    "rules' own. Those of places can be set on the map too."),
                                 Tone::Soft),
                      tables});
        column->setStretchFactor(tables, 1);
        setLayout(padded(column));
    }

    void leadTo(const DraftProblem& problem) override {
        m_tables.at(problem.part)->leadTo(problem);
    }

private:
    std::map<std::string, DraftTable*> m_tables;
};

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

QWidget* countersPage(Drafting& drafting) {
    return new CountersPage(drafting);
}

bool hasCounters(const Scenario& scenario) {
    return std::ranges::any_of(kCountedKinds, [&](Kind kind) {
        return !settableAttributes(*scenario.rulebook, kind).empty();
    });
}

QWidget* houseRulesPage(Drafting& drafting) {
    return new HouseRulesPage(drafting);
}

} // namespace albilande
