#pragma once

#include "campaign/notebook.h"
#include "document/picture_folder.h"

#include <QWidget>

class QLineEdit;

namespace albilande {

class Button;
class PhotoGrid;

/// The photos of a battle or a turn, to be looked at, captioned, put in order and removed.
class PhotoStrip : public QWidget {
    Q_OBJECT

public:
    explicit PhotoStrip(std::function<PictureFolder()> pictures);

    std::vector<Photo> photos() const;
    /// -1 if there is none.
    int chosen() const;
    void choose(int row);
    void setPhotos(const std::vector<Photo>& photos);
    /// Forgets those that were removed, too.
    void clear();

signals:
    void edited();

protected:
    bool event(QEvent* event) override;

private:
    QLayout* tools();
    void setCaption(const QString& caption);
    void moveBy(int places);
    void remove();
    void putBack();
    void view();
    void showChoice();

    std::function<PictureFolder()> m_pictures;
    std::vector<std::pair<int, Photo>> m_removed; ///< each with the row that it had
    PhotoGrid* m_grid;
    QWidget* m_tools;
    QLineEdit* m_caption;
    Button* m_earlier = nullptr;
    Button* m_later = nullptr;
    Button* m_undo;
};

} // namespace albilande
