#include "render/shield.h"
#include "text/words.h"
#include "ui/start/arms_picker.h"
#include "ui/start/choice_card.h"
#include "ui/start/war_steps.h"
#include "ui/widgets/form.h"

#include <QApplication>
#include <QLineEdit>

namespace albilande {

namespace {

class SidesStep : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(SidesStep)

public:
    explicit SidesStep(WarPlan& plan)
        : m_plan(&plan), m_arms(new ArmsPicker([this](const ArmsPicker::Change& change) {
              m_plan->change([&](WarChoices& choices) { change(choiceIn(choices, m_picked)); });
          })) {
        constexpr int kMostMinors = 6;
        m_sides.count = numberBox(1, 1, 1);
        m_minors.count = numberBox(0, kMostMinors, 0);
        QWidget* sides = layOut(m_sides, tr("Sides"), &LandRecipe::sides);
        m_minorsPart = layOut(m_minors, tr("Neutrals"), &LandRecipe::minors);
        setLayout(columnOf(
            {sides, m_minorsPart, divider(Qt::Horizontal), m_armsHeading, m_arms, Stretch()}, 7));
        connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
            for (const Rank* rank : {&m_sides, &m_minors})
                for (const Row& row : rank->rows)
                    if (row.name == now) pick(row.seat);
        });
        follow(plan, this, [this] { showFactions(); });
        setFocusProxy(m_sides.rows.front().name);
    }

    /// The focus can still move as the fields are deleted, which is after the rows have gone.
    ~SidesStep() override { disconnect(qApp, nullptr, this, nullptr); }

private:
    struct Seat {
        bool isSide = true;
        int position = 0;

        friend bool operator==(const Seat&, const Seat&) = default;
    };
    struct Row {
        Seat seat;
        QWidget* whole = nullptr;
        Swatch* arms = nullptr;
        QLineEdit* name = nullptr;
    };
    struct Rank {
        QSpinBox* count = nullptr;
        QGridLayout* grid = new QGridLayout;
        std::vector<Row> rows{};
    };

    static FactionChoice& choiceIn(WarChoices& choices, Seat seat) {
        return (seat.isSide ? choices.sides : choices.minors)[seat.position];
    }

    FactionChoice choiceAt(Seat seat) const {
        WarChoices choices = m_plan->choices();
        return choiceIn(choices, seat);
    }

    std::optional<FactionId> factionAt(Seat seat) const {
        if (const auto& scenario = m_plan->preview().scenario)
            for (const FactionId id : scenario->factions.ids())
                if ((*scenario)[id].isMain == seat.isSide && seat.position-- == 0) return id;
        return std::nullopt;
    }

    QWidget* layOut(const Rank& rank, const QString& title,
                    std::optional<int> LandRecipe::* count) {
        rank.count->setAccessibleName(tr("How many: %1").arg(title));
        rank.count->setKeyboardTracking(false);
        rank.count->setFixedWidth(64);
        connect(rank.count, &QSpinBox::valueChanged, this, [this, count](int wanted) {
            m_plan->change([&](WarChoices& choices) { choices.recipe.*count = wanted; });
        });
        rank.grid->setHorizontalSpacing(12);
        rank.grid->setVerticalSpacing(0);
        rank.grid->setColumnStretch(0, 1);
        rank.grid->setColumnStretch(1, 1);
        QLabel* heading = headingLabel(title, 17);
        heading->setFixedWidth(84);
        auto* part = new QWidget;
        part->setLayout(columnOf({rowOf({heading, rank.count, Stretch()}), rank.grid}, 3));
        return part;
    }

    Row rowFor(Seat seat) {
        auto* name = new QLineEdit(Words::of(choiceAt(seat).name));
        name->setMaxLength(48);
        name->setAccessibleName((seat.isSide ? tr("Name of side %1") : tr("Name of neutral %1"))
                                    .arg(seat.position + 1));
        connect(name, &QLineEdit::textEdited, this, [this, seat](const QString& text) {
            m_plan->type([&](WarChoices& choices) {
                choiceIn(choices, seat).name = text.simplified().toStdString();
            });
        });
        const auto paint = [this, seat](QPainter& painter, const QRectF& box) {
            if (const auto faction = factionAt(seat))
                paintShield(painter, box, *m_plan->preview().scenario, *faction);
        };
        auto* arms = new Swatch(tr("Arms"), paint, [name] { name->setFocus(); }, 36);
        arms->setFocusPolicy(Qt::NoFocus);
        auto* whole = new QWidget;
        whole->setLayout(rowOf({arms, name}, 4));
        return {seat, whole, arms, name};
    }

    void showRank(Rank& rank, bool isSide, int count) {
        while (std::cmp_less(rank.rows.size(), count)) {
            const int position = static_cast<int>(rank.rows.size());
            QWidget* before =
                rank.rows.empty() ? static_cast<QWidget*>(rank.count) : rank.rows.back().name;
            rank.rows.push_back(rowFor({isSide, position}));
            rank.grid->addWidget(rank.rows.back().whole, position / 2, position % 2);
            setTabOrder(before, rank.rows.back().name);
        }
        for (const Row& row : rank.rows) {
            row.whole->setVisible(row.seat.position < count);
            row.arms->setChosen(row.seat == m_picked);
            row.arms->update();
            if (const auto faction = factionAt(row.seat);
                faction && choiceAt(row.seat).name.empty())
                row.name->setPlaceholderText(Words(*m_plan->preview().scenario).of(*faction));
        }
    }

    void showFactions() {
        int minors = 0;
        while (factionAt({false, minors})) ++minors;
        if (m_picked.position >= (m_picked.isSide ? m_plan->sides() : minors)) m_picked = {};
        {
            const QSignalBlocker quietSides(m_sides.count);
            const QSignalBlocker quietMinors(m_minors.count);
            m_sides.count->setRange(m_plan->wants().fewestSides, m_plan->mostSides());
            m_sides.count->setValue(m_plan->sides());
            if (m_plan->isSettled()) m_minors.count->setValue(minors);
        }
        m_sides.count->setVisible(m_plan->wants().fewestSides < m_plan->mostSides());
        m_minorsPart->setVisible(m_plan->wants().minors);
        showRank(m_sides, true, m_plan->sides());
        showRank(m_minors, false, minors);
        const auto faction = factionAt(m_picked);
        m_arms->setEnabled(faction.has_value());
        if (!faction) return;
        const Scenario& scenario = *m_plan->preview().scenario;
        m_armsHeading->setText(Words(scenario).fill(tr("The flag of %1"), *faction));
        m_arms->showArms(scenario, *faction, choiceAt(m_picked));
    }

    void pick(Seat seat) {
        m_picked = seat;
        showFactions();
    }

    WarPlan* m_plan;
    ArmsPicker* m_arms;
    QLabel* m_armsHeading = headingLabel({}, 17);
    QWidget* m_minorsPart = nullptr;
    Rank m_sides;
    Rank m_minors;
    Seat m_picked;
};

} // namespace

QWidget* sidesStep(WarPlan& plan) {
    return new SidesStep(plan);
}

} // namespace albilande
