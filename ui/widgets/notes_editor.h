#pragma once

#include "document/document.h"
#include "publish/article.h"

#include <QWidget>

class QMimeData;
class QPlainTextEdit;
class QTextBrowser;

namespace albilande {

class Button;
class PhotoStrip;

/// Markdown and photos, which are kept in the campaign's notebook as they are typed. Pictures can
/// be dropped anywhere on it.
class NotesEditor : public QWidget {
    Q_OBJECT

public:
    explicit NotesEditor(Document& document);

    void turnTo(const NotesPage& page);
    /// Copies them on another thread, to the page that is open now, and then tells the player of
    /// all that could not be read.
    void addPhotos(const QStringList& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What removing a photo did to the text, so that putting it back can put it in its place.
    struct Unplaced {
        std::vector<Photo> photos;
        std::string before;
        std::string after;
    };

    void refresh();
    void placePhoto();
    void keepPhotos();
    void keepText();
    void preview(bool formatted);

    Document& m_document;
    std::optional<NotesPage> m_page;
    std::optional<std::string> m_kept; ///< the notebook's text, when it was last shown or typed
    QPlainTextEdit* m_text;
    QTextBrowser* m_preview;
    PhotoStrip* m_strip;
    Button* m_place;
    std::vector<Unplaced> m_unplaced;
};

/// Adds those that are not there already.
void appendPhotos(std::vector<Photo>& photos, const std::vector<Photo>& more);

/// The files among what is being dragged or pasted.
QStringList localFilesIn(const QMimeData& data);

} // namespace albilande
