#include "maker/needs.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/draft_lists.h"
#include "ui/editor/draft_table.h"
#include "ui/editor/pages.h"
#include "ui/widgets/parts.h"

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
        QVBoxLayout* column = columnOf(
            {plainLabel(tr("What each begins with, of all that the rules keep count of. A pale "
                           "value is the rules' own. Those of places can be set on the map too."),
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

} // namespace

QWidget* countersPage(Drafting& drafting) {
    return new CountersPage(drafting);
}

bool hasCounters(const Scenario& scenario) {
    return std::ranges::any_of(kCountedKinds, [&](Kind kind) {
        return !settableAttributes(*scenario.rulebook, kind).empty();
    });
}

} // namespace albilande
