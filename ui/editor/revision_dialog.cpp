#include "ui/editor/revision_dialog.h"

#include "maker/editable.h"
#include "maker/revision.h"
#include "ui/editor/editor.h"
#include "ui/widgets/form.h"

#include <QShortcut>

namespace albilande {

namespace {

class RevisionForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(RevisionForm)

public:
    RevisionForm(QWidget* parent, Game& game)
        : Form(parent, tr("This campaign's scenario")),
          m_game(game),
          m_inForce(editableDraft(draftOf(game.scenario()))),
          m_editor(new Editor(m_inForce, true)) {
        Drafting& drafting = m_editor->drafting();
        body()->addWidget(m_editor, 1);
        body()->addWidget(m_waiting);
        connect(new QShortcut(QKeySequence::Undo, this), &QShortcut::activated, &drafting,
                &Drafting::undo);
        connect(new QShortcut(QKeySequence::Redo, this), &QShortcut::activated, &drafting,
                &Drafting::redo);
        setDismissal(tr("Close"));
        addButton(tr("Change the campaign"), [this] { change(); })->setDefault(false);
        m_discard = addButton(tr("Discard these changes"), [this] { discard(); }, false);

        const Json unmade = Json::parse(game.campaign().notebook().unmadeRevision, nullptr, false);
        if (unmade.is_object()) drafting.edit([&](Json& draft) { draft.merge_patch(unmade); });
        connect(&drafting, &Drafting::changed, this, [this] { keepChanges(); });
        showWhetherChanged();
        resize(parent->window()->size() - QSize(40, 40));
    }

private:
    bool isChanged() const { return m_editor->drafting().json() != m_inForce; }

    void showWhetherChanged() {
        m_waiting->setText(isChanged() ? tr("These changes are kept, but do not count until you "
                                            "press Change the campaign.")
                                       : tr("Nothing has been changed."));
        m_discard->setEnabled(isChanged());
    }

    void keep(const std::string& unmade) {
        m_game.document().annotate([&](Notebook& notebook) { notebook.unmadeRevision = unmade; });
    }

    void keepChanges() {
        keep(isChanged() ? changesBetween(m_inForce, m_editor->drafting().json()).dump() : "");
        showWhetherChanged();
    }

    void discard() {
        m_editor->drafting().edit([this](Json& draft) { draft = m_inForce; });
    }

    void change() {
        finishTyping(*this);
        if (!isChanged()) return;
        m_game.document().act([this](Recorder& recorder) {
            recorder.revise(revisionOf(m_game.scenario(), m_editor->drafting().json()));
        });
        keep({});
    }

    Game& m_game;
    Json m_inForce;
    Editor* m_editor;
    QLabel* m_waiting = plainLabel({}, Tone::Soft);
    Button* m_discard;
};

} // namespace

void reviseScenario(QWidget* parent, Game& game) {
    (new RevisionForm(parent, game))->open();
}

} // namespace albilande
