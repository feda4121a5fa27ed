#pragma once

#include "campaign/notebook.h"
#include "document/picture_folder.h"

#include <QListWidget>

namespace albilande {

/// Thumbnails with their captions, which can be dragged into order. It is two rows high at most,
/// and then scrolls.
class PhotoGrid : public QListWidget {
public:
    explicit PhotoGrid(std::function<PictureFolder()> pictures);

    Photo photoAt(int row) const;
    void insertPhoto(int row, const Photo& photo);
    /// The key is the grid's own while it has the focus, whatever the menus do with it.
    void bind(const QKeySequence& key, std::function<void()> press);
    void fitHeight();
    QSize sizeHint() const override { return {minimumSizeHint().width(), maximumHeight()}; }

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::map<QKeySequence, std::function<void()>> m_keys;
};

} // namespace albilande
