#include "ui/widgets/notes_editor.h"

#include "publish/photo_places.h"
#include "publish/photos.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/long_job.h"
#include "ui/widgets/notes_text.h"
#include "ui/widgets/photo_strip.h"

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScrollBar>
#include <QTextBrowser>

namespace albilande {

namespace {

struct WordsAndPhotos {
    std::string text;
    std::vector<Photo> photos;
};

WordsAndPhotos readPage(const Notebook& notebook, const NotesPage& page) {
    if (const int* turn = std::get_if<int>(&page)) {
        JournalEntry entry = notebook.entryFor(*turn);
        return {std::move(entry.text), std::move(entry.photos)};
    }
    BattleNotes notes = notebook.notesOn(std::get<std::string>(page));
    return {std::move(notes.notes), std::move(notes.photos)};
}

void changePage(Document& document, const NotesPage& page,
                const std::function<void(WordsAndPhotos&)>& change) {
    document.annotate([&](Notebook& notebook) {
        WordsAndPhotos now = readPage(notebook, page);
        change(now);
        if (const int* turn = std::get_if<int>(&page)) {
            notebook.setEntry({*turn, now.text, now.photos});
            return;
        }
        BattleNotes notes = notebook.notesOn(std::get<std::string>(page));
        notes.notes = now.text;
        notes.photos = now.photos;
        notebook.setNotes(std::get<std::string>(page), notes);
    });
}

struct AddedPhotos {
    std::vector<Photo> photos;
    QStringList refusals;
};

/// Cancelling keeps those that are copied already.
AddedPhotos importPhotos(const PictureFolder& folder, const QStringList& paths,
                         const Progress& progress) {
    AddedPhotos added;
    for (double done = 0; const QString& path : paths) {
        try {
            progress(done++ / static_cast<double>(paths.size()));
            added.photos.push_back({importPhoto(folder, path)});
        } catch (const Error& error) {
            added.refusals << QString::fromUtf8(error.what());
        } catch (const Cancelled&) {
            break;
        }
    }
    return added;
}

/// What has only just appeared has no place yet, so all round it is laid out first.
void scrollIntoSight(QWidget& widget) {
    for (QWidget* outer = &widget; !outer->isWindow(); outer = outer->parentWidget()) {
        QEvent request(QEvent::LayoutRequest);
        QCoreApplication::sendEvent(outer, &request);
        if (auto* area = qobject_cast<QScrollArea*>(outer)) area->ensureWidgetVisible(&widget);
    }
}

} // namespace

NotesEditor::NotesEditor(Document& document)
    : m_document(document),
      m_text(new QPlainTextEdit),
      m_preview(new QTextBrowser),
      m_strip(new PhotoStrip([&document] { return document.pictures(); })),
      m_place(new Button(tr("Place photo in text"), [this] { placePhoto(); })) {
    setAcceptDrops(true);
    setFocusProxy(m_text);
    m_text->setAcceptDrops(false);
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(tr("Notes"));
    m_text->setPlaceholderText(
        tr("What happened? Markdown works here, and photos can be dropped on."));
    m_preview->setAccessibleName(tr("Formatted notes"));
    m_preview->setOpenExternalLinks(true);
    highlightPhotoMarks(*m_text);
    connect(m_text, &QPlainTextEdit::textChanged, this, &NotesEditor::keepText);
    m_place->setToolTip(
        tr("Put the chosen photo where the cursor is. Any that are not placed follow the text."));
    connect(m_strip, &PhotoStrip::edited, this, &NotesEditor::keepPhotos);
    connect(&document, &Document::annotated, this, &NotesEditor::refresh);

    auto* add = new Button(tr("Add photos…"), [this] {
        askForPictures(this, tr("Add photos"),
                       [this](const QStringList& paths) { addPhotos(paths); });
    });
    auto* formatted = new Button(tr("Show formatted"), {});
    formatted->setCheckable(true);
    connect(formatted, &Button::toggled, this, &NotesEditor::preview);
    setLayout(columnOf({m_text, m_preview, rowOf({add, m_place, formatted, Stretch()}), m_strip}));
    m_text->setMinimumHeight(110);
    m_preview->setMinimumHeight(110);
    m_preview->hide();
}

void NotesEditor::turnTo(const NotesPage& page) {
    if (std::exchange(m_page, page) != page) {
        m_kept.reset();
        m_unplaced.clear();
        m_strip->clear();
    }
    refresh();
}

void NotesEditor::addPhotos(const QStringList& paths) {
    if (!m_page) return;
    const auto added = std::make_shared<AddedPhotos>();
    // The job is the main window's, so that closing the journal does not lose its photos.
    QWidget* owner = window();
    while (owner->parentWidget()) owner = owner->parentWidget()->window();
    runLongJob(
        owner, tr("Adding photos"),
        [=, folder = m_document.pictures()](const Progress& progress) {
            *added = importPhotos(folder, paths, progress);
        },
        [=, document = QPointer<Document>(&m_document), page = *m_page,
         editor = QPointer<NotesEditor>(this)] {
            if (document && !added->photos.empty())
                changePage(*document, page,
                           [&](WordsAndPhotos& now) { appendPhotos(now.photos, added->photos); });
            if (editor && editor->m_page == page && !added->photos.empty())
                scrollIntoSight(*editor->m_strip);
            tellTroubles(owner, tr("Not every photo could be added"), added->refusals);
        });
}

void NotesEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).empty());
}

void NotesEditor::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    addPhotos(localFilesIn(*event->mimeData()));
}

void NotesEditor::refresh() {
    if (!m_page) return;
    const WordsAndPhotos now = readPage(m_document.campaign().notebook(), *m_page);
    if (std::exchange(m_kept, now.text) != now.text) {
        const QSignalBlocker quiet(m_text);
        m_text->setPlainText(QString::fromStdString(now.text));
        m_text->moveCursor(QTextCursor::End);
        m_text->verticalScrollBar()->setValue(0);
        preview(m_text->isHidden());
    }
    m_strip->setPhotos(now.photos);
    m_place->setVisible(!now.photos.empty());
}

void NotesEditor::placePhoto() {
    const int row = m_strip->chosen();
    if (row < 0) return;
    placePhotoMark(*m_text, static_cast<std::size_t>(row));
    m_strip->choose(row + 1);
    preview(m_text->isHidden());
    m_text->setFocus();
}

void NotesEditor::keepPhotos() {
    changePage(m_document, *m_page, [&](WordsAndPhotos& now) {
        const std::vector<Photo> photos = m_strip->photos();
        std::string text = withMarksMoved(now.text, now.photos, photos);
        if (photos.size() < now.photos.size()) {
            m_unplaced.push_back({now.photos, now.text, text});
        } else if (photos.size() > now.photos.size() && !m_unplaced.empty()) {
            const Unplaced& last = m_unplaced.back();
            if (last.after == now.text) text = withMarksMoved(last.before, last.photos, photos);
            m_unplaced.pop_back();
        }
        now = {text, photos};
    });
    preview(m_text->isHidden());
}

void NotesEditor::keepText() {
    if (!m_page) return;
    // The plain text would have lost its no-break spaces.
    const std::string typed = m_text->document()
                                  ->toRawText()
                                  .replace(QChar::ParagraphSeparator, '\n')
                                  .replace(QChar::LineSeparator, '\n')
                                  .toStdString();
    // Highlighting is reported as a change too.
    if (typed == m_kept) return;
    m_kept = typed;
    changePage(m_document, *m_page, [&](WordsAndPhotos& now) { now.text = *m_kept; });
}

void NotesEditor::preview(bool formatted) {
    if (formatted && m_page)
        attempt(this, tr("Show formatted"), [&] {
            showFormatted(*m_preview, QString::fromStdString(m_kept.value_or("")),
                          readPage(m_document.campaign().notebook(), *m_page).photos,
                          m_document.pictures());
        });
    // Both at once would make the journal grow.
    if (formatted) m_text->hide();
    m_preview->setVisible(formatted);
    m_text->setHidden(formatted);
}

void appendPhotos(std::vector<Photo>& photos, const std::vector<Photo>& more) {
    for (const Photo& photo : more)
        if (std::ranges::count(photos, photo.file, &Photo::file) == 0) photos.push_back(photo);
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    return paths;
}

} // namespace albilande
