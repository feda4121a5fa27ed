#include "ui/umpire/umpire_dialog.h"

#include "core/limits.h"
#include "rules/families.h"
#include "text/ruling_words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/rules_form.h"

#include <QListWidget>

namespace albilande {

namespace {

class UmpireForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(UmpireForm)

public:
    UmpireForm(QWidget* parent, Game& game)
        : Form(parent, tr("The umpire"),
               tr("Each ruling is marked in the chronicle, and can be undone.")),
          m_game(game),
          m_words(game.scenario()),
          m_decrees(familyType(game.scenario().rules).decrees) {
        auto* list = new QListWidget;
        list->setAccessibleName(tr("Ruling"));
        list->setFixedWidth(200);
        list->setSpacing(3);
        for (const Decree decree : m_decrees) list->addItem(RulingWords::labelOf(decree));
        body()->addLayout(rowOf({list, columnOf({m_help, m_particulars, Stretch(), m_done})}, 16));
        connect(list, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0) ask(m_decrees[static_cast<std::size_t>(row)]);
        });
        list->setCurrentRow(0);
        setDismissal(tr("Close"));
        addButton(tr("Make it so"), [this] { rule(); }, false);
        resize(620, 380);
    }

private:
    void ask(Decree decree) {
        m_ruling = {decree};
        m_help->setText(RulingWords::helpOn(decree));
        showProblem({});
        while (m_particulars->rowCount() > 0) m_particulars->removeRow(0);
        for (const std::string_view wanted : particularsOf(decree))
            Ruling::fields(m_ruling, [&](std::string_view key, auto& member) {
                if constexpr (requires { member.has_value(); })
                    if (key == wanted) {
                        QWidget* field = fieldFor(member, key);
                        field->setAccessibleName(RulingWords::labelOf(decree, key));
                        m_particulars->addRow(field->accessibleName(), field);
                    }
            });
    }

    template <class T>
    QWidget* choiceOf(std::optional<T>& value, const std::vector<T>& options, const auto& nameOf) {
        QComboBox* box = choiceBox({});
        for (const T option : options) box->addItem(nameOf(option));
        const auto take = [&value, options](int index) {
            if (index >= 0) value = options[static_cast<std::size_t>(index)];
        };
        connect(box, &QComboBox::currentIndexChanged, this, take);
        take(box->currentIndex());
        return box;
    }

    template <Identifier Id>
    bool isOffered(Id id, std::string_view key) const {
        if constexpr (std::same_as<Id, CardId>) return m_game.scenario()[id].company.has_value();
        if constexpr (std::same_as<Id, FactionId>) {
            const bool leads =
                std::ranges::count(m_game.campaign().now().scores(), id, &Score::side) > 0;
            return key == "side" ? leads : !leads || m_ruling.decree != Decree::Standing;
        }
        return true;
    }

    template <Identifier Id>
    QWidget* fieldFor(std::optional<Id>& value, std::string_view key) {
        std::vector<Id> ids;
        for (const Id id : m_game.scenario().all<Id>().ids())
            if (isOffered(id, key)) ids.push_back(id);
        if constexpr (std::same_as<Id, PlaceId>)
            std::ranges::sort(ids, {}, [&](Id id) { return m_words.of(id); });
        return choiceOf(value, ids, [&](Id id) { return m_words.of(id); });
    }

    QWidget* fieldFor(std::optional<Standing>& value, std::string_view) {
        return choiceOf(value, {Standing::Ally, Standing::Neutral, Standing::Vassal, Standing::Out},
                        [](Standing standing) { return RulingWords::labelOf(standing); });
    }

    QWidget* fieldFor(std::optional<int>& value, std::string_view) {
        value = m_ruling.decree == Decree::Turn ? m_game.campaign().now().turn() : 1;
        QSpinBox* box = numberBox(0, limits::kTurns, *value);
        connect(box, &QSpinBox::valueChanged, this, [&value](int number) { value = number; });
        return box;
    }

    void rule() {
        m_done->clear();
        m_game.document().act([&](Recorder& recorder) { recorder.play(m_ruling); });
        for (const Fact& fact : m_game.campaign().history().latest().steps.front().facts)
            if (const auto* ruling = std::get_if<Ruling>(&fact))
                m_done->setText("✓ " + RulingWords(m_words).told(*ruling));
    }

    Game& m_game;
    Words m_words;
    std::span<const Decree> m_decrees;
    Ruling m_ruling;
    QLabel* m_help = plainLabel({}, Tone::Soft);
    QLabel* m_done = plainLabel();
    QFormLayout* m_particulars = new QFormLayout;
};

} // namespace

void openUmpire(QWidget* parent, Game& game) {
    (new UmpireForm(parent, game))->open();
}

void editHouseRules(QWidget* parent, Game& game) {
    auto* form = new Form(parent, Form::tr("House rules"),
                          Form::tr("A change counts from the next turn, or at once if nothing has "
                                   "happened in this one. The past stays as it was."));
    auto* rules =
        new RulesForm(familyType(game.scenario().rules).houseRules, game.campaign().now().rules());
    form->body()->addWidget(scrolling(columnOf({rules})), 1);
    form->addKeepButton([&game, rules] {
        game.document().act([&](Recorder& recorder) {
            for (const RuleSetting& setting : rules->changes()) recorder.play(setting);
        });
    });
    form->resize(800, 620);
    form->open();
}

void askToDismiss(QWidget* parent, Game& game) {
    const std::vector<HiredCompany> hired = game.campaign().now().book().deck().hired;
    auto* form =
        new Form(parent, Form::tr("Dismiss a company"), Form::tr("Its card goes to the discards."));
    QComboBox* company = form->addField(Form::tr("Company"), choiceBox({}));
    for (const HiredCompany& each : hired)
        company->addItem(
            Words(game.scenario()).fill(Form::tr("%1, with %2"), each.card, each.side));
    company->setCurrentIndex(0);
    form->addButton(Form::tr("Dismiss"), [&game, company, hired] {
        game.document().act([&](Recorder& recorder) {
            recorder.play(
                DismissCompany{hired.at(static_cast<std::size_t>(company->currentIndex())).card});
        });
    });
    form->open();
}

} // namespace albilande
