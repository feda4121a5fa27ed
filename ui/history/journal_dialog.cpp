#include "ui/history/journal_dialog.h"

#include "text/words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notes_editor.h"

namespace albilande {

void editJournal(QWidget* parent, Game& game, int turn, const QStringList& newPhotos) {
    const auto& turns = game.campaign().annals().turns;
    const Date date = turns[std::min(static_cast<std::size_t>(turn), turns.size()) - 1].date;
    auto* form = new Form(parent, Words(game.scenario()).fill(Form::tr("Journal for %1"), date));
    auto* editor = new NotesEditor([&game] { return game.document().pictures(); });
    const JournalEntry entry = game.campaign().notebook().entryFor(turn);
    editor->setNotes(entry.text, entry.photos);
    form->body()->addWidget(editor, 1);
    form->addButton(Form::tr("Keep"), [&game, editor, turn] {
        game.document().annotate([&](Notebook& notebook) {
            notebook.setEntry({turn, editor->text(), editor->photos()});
        });
    });
    form->resize(640, 480);
    form->open();
    if (!newPhotos.empty()) editor->addPhotos(newPhotos);
}

} // namespace albilande
