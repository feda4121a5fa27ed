#pragma once

#include "document/picture_folder.h"

#include <QWidget>

class QGridLayout;
class QMimeData;
class QPlainTextEdit;
class QTextBrowser;

namespace albilande {

/// Markdown and photos. Pictures can be dropped anywhere on it.
class NotesEditor : public QWidget {
    Q_OBJECT

public:
    explicit NotesEditor(std::function<PictureFolder()> pictures);

    /// Leaves the cursor alone if the text is as it was.
    void setNotes(const std::string& text, const std::vector<Photo>& photos);
    std::string text() const;
    const std::vector<Photo>& photos() const { return m_photos; }
    /// Tells the player of any that cannot be read.
    void addPhotos(const QStringList& paths);

signals:
    void edited();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showPhotos();
    void viewPhoto(const std::string& name);
    void preview(bool formatted);

    std::function<PictureFolder()> m_pictures;
    std::vector<Photo> m_photos;
    QPlainTextEdit* m_text;
    QTextBrowser* m_preview;
    QGridLayout* m_strip;
};

/// The files among what is being dragged or pasted.
QStringList localFilesIn(const QMimeData& data);

} // namespace albilande
