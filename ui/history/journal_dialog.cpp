#include "ui/history/journal_dialog.h"

#include "publish/photo_places.h"
#include "text/words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notes_editor.h"

#include <QScreen>

namespace albilande {

namespace {

void bringBack(Notebook& notebook, const JournalEntry& old) {
    JournalEntry entry = notebook.entryFor(old.turn);
    appendPhotos(entry.photos, old.photos);
    entry.text += (entry.text.empty() || old.text.empty() ? "" : "\n\n")
                  + withMarksMoved(old.text, old.photos, entry.photos);
    notebook.setEntry(entry);
    std::erase(notebook.abandonedJournal, old);
}

QString summaryOfEntry(const JournalEntry& entry) {
    const QString text = glimpseOf(entry.text, 140);
    QStringList parts;
    if (!text.isEmpty()) parts << Form::tr("“%1”").arg(text);
    if (!entry.photos.empty())
        parts << (entry.photos.size() == 1 ? Form::tr("1 photo")
                                           : Form::tr("%1 photos").arg(entry.photos.size()));
    return parts.join(" · ");
}

/// What was written for this turn in play that was undone; null if there is none.
QWidget* abandonedEntries(Document& document, int turn) {
    QVBoxLayout* rows = columnOf({}, 4);
    QScrollArea* list = scrolling(rows);
    auto* panel = new Panel(columnOf(
        {plainLabel(
             Form::tr("From play that was undone. It is not published unless you bring it back."),
             Tone::Soft),
         list},
        4));
    for (const JournalEntry& entry : document.campaign().notebook().abandonedJournal) {
        if (entry.turn != turn) continue;
        auto* row = new QWidget;
        auto* button = new Button(
            Form::tr("Bring it back"),
            [=, &document] {
                document.annotate([&](Notebook& notebook) { bringBack(notebook, entry); });
                row->hide();
                panel->setHidden(rows->isEmpty());
            },
            Button::Look::Quiet);
        QHBoxLayout* line = rowOf({plainLabel(summaryOfEntry(entry)), button});
        line->setStretch(0, 1);
        row->setLayout(line);
        rows->addWidget(row);
    }
    if (rows->count() == 0) {
        delete panel;
        return nullptr;
    }
    list->widget()->setAutoFillBackground(false);
    list->viewport()->setAutoFillBackground(false);
    list->setFixedHeight(rows->count() == 1 ? 40 : 80);
    return panel;
}

} // namespace

void editJournal(QWidget* parent, Game& game, int turn, const QStringList& newPhotos) {
    const auto& turns = game.campaign().annals().turns;
    const Date date = turns[std::min(static_cast<std::size_t>(turn), turns.size()) - 1].date;
    auto* form = new Form(parent, Words(game.scenario()).fill(Form::tr("Journal for %1"), date),
                          Form::tr("Everything here is kept as you type."));
    if (QWidget* offers = abandonedEntries(game.document(), turn)) form->body()->addWidget(offers);
    auto* editor = new NotesEditor(game.document());
    editor->turnTo(turn);
    form->body()->addWidget(editor, 1);
    form->setDismissal(Form::tr("Close"));
    form->resize(QSize(750, 680).boundedTo(form->screen()->availableSize() - QSize(40, 60)));
    editor->setFocus();
    form->open();
    if (!newPhotos.empty()) editor->addPhotos(newPhotos);
}

} // namespace albilande
