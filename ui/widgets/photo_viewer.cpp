#include "ui/widgets/photo_viewer.h"

#include "ui/theme/theme.h"
#include "ui/widgets/photo_painter.h"

#include <QLineEdit>
#include <QPainter>
#include <QScreen>
#include <QShortcut>

namespace albilande {

namespace {

class PhotoViewer : public Form {
public:
    PhotoViewer(PhotoGrid& grid, const std::function<PictureFolder()>& pictures,
                const std::function<void(const QString&)>& setCaption)
        : Form(&grid, Form::tr("Photos")),
          m_grid(grid),
          m_picture(new Painted([this](QPainter& painter, const QRectF& box) {
              painter.fillRect(box, Theme::current().bar);
              m_photos->paint(painter, box, m_shown);
          })),
          m_photos(new PhotoPainter(m_picture, pictures, 2000)),
          m_caption(captionField()),
          m_count(plainLabel({}, Tone::Soft)),
          m_previous(new Button(Form::tr("Previous"), [this] { step(-1); })),
          m_next(new Button(Form::tr("Next"), [this] { step(1); })) {
        m_picture->setAccessibleName(Form::tr("Photo"));
        m_picture->setFocusPolicy(Qt::StrongFocus);
        m_picture->setMinimumSize(480, 280);
        m_count->setWordWrap(false);
        body()->addWidget(m_picture, 1);
        body()->addLayout(rowOf({m_caption, m_count, m_previous, m_next}));
        connect(m_caption, &QLineEdit::textEdited, &grid, setCaption);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_PageUp})
            connect(new QShortcut(key, this), &QShortcut::activated, this, [this] { step(-1); });
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_PageDown})
            connect(new QShortcut(key, this), &QShortcut::activated, this, [this] { step(1); });
        setDismissal(Form::tr("Close"));
        resize(QSize(1100, 860).boundedTo(screen()->availableSize() - QSize(80, 80)));
        step(0);
        m_picture->setFocus();
    }

private:
    void step(int places) {
        const int row = std::clamp(m_grid.currentRow() + places, 0, m_grid.count() - 1);
        m_grid.setCurrentRow(row);
        const Photo photo = m_grid.photoAt(row);
        m_shown = photo.file;
        m_caption->setText(QString::fromStdString(photo.caption));
        m_count->setText(Form::tr("%1 of %2").arg(row + 1).arg(m_grid.count()));
        m_previous->setEnabled(row > 0);
        m_next->setEnabled(row < m_grid.count() - 1);
        m_picture->update();
    }

    PhotoGrid& m_grid;
    std::string m_shown;
    Painted* m_picture;
    PhotoPainter* m_photos;
    QLineEdit* m_caption;
    QLabel* m_count;
    Button* m_previous;
    Button* m_next;
};

} // namespace

QLineEdit* captionField() {
    auto* field = new QLineEdit;
    field->setAccessibleName(Form::tr("Caption"));
    field->setPlaceholderText(Form::tr("A caption for this photo"));
    return field;
}

void viewPhotos(PhotoGrid& grid, const std::function<PictureFolder()>& pictures,
                const std::function<void(const QString&)>& setCaption) {
    (new PhotoViewer(grid, pictures, setCaption))->open();
}

} // namespace albilande
