#include "ui/widgets/notes_editor.h"

#include "core/error.h"
#include "publish/article.h"
#include "publish/photos.h"
#include "render/pictures.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QDropEvent>
#include <QFutureWatcher>
#include <QMimeData>
#include <QPainter>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QtConcurrentRun>

namespace albilande {

namespace {

constexpr int kThumbnailSide = 132;
constexpr int kThumbnailsAcross = 4;

/// A photo that is read on another thread, since a camera's takes several frames to decode.
class Thumbnail : public Button {
public:
    Thumbnail(const PictureFolder& folder, const std::string& name, std::function<void()> press)
        : Button(NotesEditor::tr("Photo"), std::move(press)) {
        setFixedSize(kThumbnailSide, kThumbnailSide * 3 / 4);
        connect(&m_loading, &QFutureWatcherBase::finished, this, qOverload<>(&QWidget::update));
        m_loading.setFuture(QtConcurrent::run(loadPhoto, folder, name, 2 * kThumbnailSide));
    }
    ~Thumbnail() override { m_loading.waitForFinished(); }

protected:
    void paintEvent(QPaintEvent* event) override {
        Button::paintEvent(event);
        QPainter painter(this);
        if (m_loading.isFinished())
            paintFitted(painter, rect().adjusted(5, 5, -5, -5), m_loading.result());
    }

private:
    QFutureWatcher<QImage> m_loading;
};

} // namespace

NotesEditor::NotesEditor(std::function<PictureFolder()> pictures)
    : m_pictures(std::move(pictures)),
      m_text(new QPlainTextEdit),
      m_preview(new QTextBrowser),
      m_strip(new QGridLayout) {
    setAcceptDrops(true);
    m_text->setAcceptDrops(false);
    m_text->setTabChangesFocus(true);
    m_text->setAccessibleName(tr("Notes"));
    m_text->setPlaceholderText(
        tr("What happened? Markdown works here, and photos can be dropped on."));
    m_preview->setAccessibleName(tr("Formatted notes"));
    m_preview->setOpenExternalLinks(true);
    connect(m_text, &QPlainTextEdit::textChanged, this, &NotesEditor::edited);

    auto* add = new Button(tr("Add photos…"), [this] {
        askToOpen(
            this, tr("Add photos"), picturesFilter(),
            [this](const QString& path) { addPhotos({path}); }, {}, true);
    });
    auto* formatted = new Button(tr("Show formatted"), {});
    formatted->setCheckable(true);
    connect(formatted, &Button::toggled, this, &NotesEditor::preview);
    m_strip->setColumnStretch(kThumbnailsAcross, 1);
    setLayout(columnOf({m_text, m_preview, m_strip, rowOf({add, formatted, Stretch()})}));
    m_text->setMinimumHeight(110);
    m_preview->setMinimumHeight(110);
    preview(false);
}

void NotesEditor::setNotes(const std::string& text, const std::vector<Photo>& photos) {
    if (text != this->text()) {
        const QSignalBlocker quiet(this);
        m_text->setPlainText(QString::fromStdString(text));
        preview(m_text->isHidden());
    }
    if (std::exchange(m_photos, photos) != photos) showPhotos();
}

std::string NotesEditor::text() const {
    return m_text->toPlainText().toStdString();
}

void NotesEditor::addPhotos(const QStringList& paths) {
    QStringList problems;
    for (const QString& path : paths) {
        try {
            const std::string name = importPhoto(m_pictures(), path);
            if (std::ranges::count(m_photos, name, &Photo::file) == 0) m_photos.push_back({name});
        } catch (const Error& error) {
            problems << QString::fromUtf8(error.what());
        }
    }
    showPhotos();
    emit edited();
    if (!problems.empty()) tell(this, tr("Not every photo could be added"), problems.join('\n'));
}

void NotesEditor::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!localFilesIn(*event->mimeData()).empty());
}

void NotesEditor::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    addPhotos(localFilesIn(*event->mimeData()));
}

void NotesEditor::showPhotos() {
    clearLayout(m_strip);
    int count = 0;
    for (const Photo& photo : m_photos) {
        const std::string& name = photo.file;
        m_strip->addWidget(new Thumbnail(m_pictures(), name, [this, name] { viewPhoto(name); }),
                           count / kThumbnailsAcross, count % kThumbnailsAcross);
        ++count;
    }
}

void NotesEditor::viewPhoto(const std::string& name) {
    auto* form = new Form(this, tr("Photo"));
    auto* view = new Painted(
        [image = loadPhoto(m_pictures(), name, 2000)](QPainter& painter, const QRectF& box) {
            paintFitted(painter, box, image);
        });
    view->setMinimumSize(760, 500);
    form->body()->addWidget(view, 1);
    form->setDismissal(tr("Close"));
    form->addButton(tr("Take it out of the record"),
                    [this, name] {
                        std::erase_if(m_photos,
                                      [&](const Photo& each) { return each.file == name; });
                        showPhotos();
                        emit edited();
                    })
        ->setDefault(false);
    form->open();
}

void NotesEditor::preview(bool formatted) {
    if (formatted) m_preview->setHtml(htmlOf(articleFrom(text())));
    m_preview->setVisible(formatted);
    m_text->setHidden(formatted);
}

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile()) paths << url.toLocalFile();
    return paths;
}

} // namespace albilande
