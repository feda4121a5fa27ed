#include "ui/umpire/umpire_dialog.h"

#include "core/limits.h"
#include "text/log_line.h"
#include "ui/widgets/form.h"

#include <QListWidget>

namespace albilande {

namespace {

class UmpireForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(UmpireForm)

public:
    UmpireForm(QWidget* parent, Game& game)
        : Form(parent, tr("The umpire"),
               tr("Each ruling is marked in the chronicle, and can be undone.")),
          m_game(game) {
        m_list->setAccessibleName(tr("Ruling"));
        m_list->setFixedWidth(240);
        m_list->setSpacing(3);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        body()->addLayout(
            rowOf({m_list, columnOf({m_help, m_particulars, Stretch(), m_done})}, 16));
        connect(m_list, &QListWidget::currentRowChanged, this, [this] {
            m_done->clear();
            ask({});
        });
        listRulings();
        m_list->setCurrentRow(0);
        setDismissal(tr("Close"));
        addButton(tr("Make it so"), [this] { rule(); }, false);
        resize(700, 520);
    }

private:
    const RulingForm& form() const {
        return m_forms[static_cast<std::size_t>(m_list->currentRow())];
    }

    /// What can be ruled changes with the war, so the list is made again after each ruling.
    void listRulings() {
        const QSignalBlocker quiet(m_list);
        const std::string label = m_list->currentRow() < 0 ? std::string() : form().label;
        m_forms = m_game.campaign().now().rulings();
        m_list->clear();
        for (const RulingForm& each : m_forms) {
            m_list->addItem(Words::of(each.label));
            if (each.label == label) m_list->setCurrentRow(m_list->count() - 1);
        }
    }

    /// Begins with the values that were given last, as far as they are still on offer.
    void ask(const std::vector<std::string>& given) {
        m_help->clear();
        showProblem({});
        while (m_particulars->rowCount() > 0) m_particulars->removeRow(0);
        m_values.clear();
        if (m_list->currentRow() < 0) return;
        m_help->setText(Words::of(form().help));
        for (const RulingForm::Particular& particular : form().particulars) {
            const std::size_t index = m_values.size();
            QString value = index < given.size() ? Words::of(given[index]) : QString();
            // Two of a kind, such as an attacker and a defender, do not begin the same.
            if (given.empty() && index > 0 && particular.choices.size() > 1
                && particular.choices.front().value == m_values.back()())
                value = Words::of(particular.choices[1].value);
            QWidget* field = fieldFor(particular, value);
            field->setAccessibleName(Words::of(particular.label));
            m_particulars->addRow(fieldLabel(field->accessibleName()), field);
            m_particulars->setRowVisible(field, !particular.label.empty());
        }
    }

    QWidget* fieldFor(const RulingForm::Particular& particular, const QString& given) {
        if (particular.choices.empty()) {
            QSpinBox* box = numberBox(-limits::kLargestNumber, limits::kLargestNumber,
                                      given.isEmpty() ? particular.suggested : given.toInt());
            m_values.emplace_back([box] { return std::to_string(box->value()); });
            return box;
        }
        QComboBox* box = choiceBox({});
        for (const auto& [value, label] : particular.choices)
            box->addItem(Words::of(label), Words::of(value));
        box->setCurrentIndex(std::max(0, box->findData(given)));
        m_values.emplace_back([box] { return box->currentData().toString().toStdString(); });
        return box;
    }

    void rule() {
        // One that has left the list gives way to none, so that a second click does no harm.
        if (m_list->currentRow() < 0) return;
        m_done->clear();
        Ruling ruling{form().name};
        for (const auto& value : m_values) ruling.values.push_back(value());
        m_game.document().act([&](Recorder& recorder) { recorder.play(ruling); });
        listRulings();
        ask(ruling.values);
        for (const Fact& fact : m_game.campaign().history().latest().steps.front().facts)
            if (const LogLine told =
                    logLineFor(Words(m_game.scenario()), m_game.campaign().annals(), fact);
                told.byUmpire)
                m_done->setText("✓ " + told.headline);
        // A battle that the ruling has begun is played in the window.
        if (m_wasByHand && m_game.battleInHand()) accept();
    }

    Game& m_game;
    bool m_wasByHand = m_game.question() && m_game.question()->topic == Topic::ByHand;
    std::vector<RulingForm> m_forms;
    std::vector<std::function<std::string()>> m_values;
    QListWidget* m_list = new QListWidget;
    QLabel* m_help = plainLabel({}, Tone::Soft);
    QLabel* m_done = plainLabel();
    QFormLayout* m_particulars = new QFormLayout;
};

} // namespace

void openUmpire(QWidget* parent, Game& game) {
    (new UmpireForm(parent, game))->open();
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
