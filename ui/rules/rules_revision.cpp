#include "ui/rules/rules_revision.h"

#include "maker/own_rules.h"
#include "rules/fitted_rules.h"
#include "ui/rules/rulebook_editor.h"
#include "ui/widgets/form.h"

namespace albilande {
namespace {

class RulesRevision : public Form {
    Q_DECLARE_TR_FUNCTIONS(RulesRevision)

public:
    RulesRevision(QWidget* parent, Game& game, std::function<void(const QString&)> done)
        : Form(parent, tr("Change the rules")),
          m_game(game),
          m_done(std::move(done)),
          m_editor(new RulebookEditor(
              [ground = ProvingGround{.running = std::make_shared<const Campaign>(
                                          game.campaign())}] { return ground; })) {
        m_editor->open(Words::of(game.scenario().rulebook->source));
        m_inForce = m_editor->text();
        if (const auto& unmade = game.campaign().notebook().unmadeRules)
            m_editor->replaceText(Words::of(*unmade));
        body()->addWidget(m_editor, 1);
        body()->addWidget(m_state);
        setDismissal(tr("Close"));
        m_enact = addButton(tr("Put these rules in force"), [this] { enact(); });
        m_enact->setDefault(false);
        m_discard = addButton(
            tr("Discard these changes"), [this] { m_editor->replaceText(m_inForce); }, false);
        connect(m_editor, &RulebookEditor::changed, this, [this] {
            keep(isChanged() ? std::optional(m_editor->text().toStdString()) : std::nullopt);
            showState();
        });
        showState();
        resize(QSize(1500, 1000).boundedTo(mainSize(parent)));
        m_editor->setFocus();
    }

private:
    static QSize mainSize(const QWidget* widget) {
        while (widget->parentWidget()) widget = widget->parentWidget();
        return widget->size() - QSize(30, 20);
    }

    bool isChanged() const { return m_editor->text() != m_inForce; }

    QString dropped() const {
        if (!m_editor->rulebook()) return {};
        const War& war = m_game.campaign().now();
        return Words::of(droppedBy(*m_editor->rulebook(), m_game.scenario(),
                                   chosenOf(war.rules(), war.nextRulebook())));
    }

    void showState() {
        showProblem({});
        m_state->setText(
            isChanged()
                ? Words::sentences(
                      {tr("These changes are kept, but do not count until you put them in force."),
                       dropped()})
                : tr("These are the campaign's rules. Nothing has been changed."));
        m_enact->setEnabled(isChanged() && m_editor->rulebook());
        m_discard->setEnabled(isChanged());
    }

    void keep(const std::optional<std::string>& unmade) {
        m_game.document().annotate([&](Notebook& notebook) { notebook.unmadeRules = unmade; });
    }

    void enact() {
        const QString lost = dropped();
        const auto revised = withRulebook(m_game.scenario(), *m_editor->rulebook());
        m_game.document().act([&](Recorder& recorder) { recorder.revise(revised); });
        keep(std::nullopt);
        m_done(lost);
    }

    Game& m_game;
    std::function<void(const QString&)> m_done;
    RulebookEditor* m_editor;
    QString m_inForce;
    QLabel* m_state = plainLabel({}, Tone::Soft);
    Button* m_enact;
    Button* m_discard;
};

} // namespace

void editRules(QWidget* parent, Game& game, std::function<void(const QString& dropped)> done) {
    (new RulesRevision(parent, game, std::move(done)))->open();
}

} // namespace albilande
