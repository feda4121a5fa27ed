#include "ui/widgets/photo_strip.h"

#include "ui/widgets/photo_grid.h"
#include "ui/widgets/photo_viewer.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace albilande {

PhotoStrip::PhotoStrip(std::function<PictureFolder()> pictures)
    : m_pictures(std::move(pictures)),
      m_grid(new PhotoGrid(m_pictures)),
      m_tools(new QWidget),
      m_caption(captionField()),
      m_undo(new Button(tr("Undo remove"), [this] { putBack(); })) {
    m_tools->setLayout(tools());
    // In the same row, where it is in sight whenever Remove was.
    QHBoxLayout* row = rowOf({m_undo, m_tools, Stretch()}, 4);
    row->setStretchFactor(m_tools, 1000);
    setLayout(columnOf({m_grid, row}, 4));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    m_grid->bind(Qt::Key_Return, [this] { view(); });
    m_grid->bind(Qt::Key_Enter, [this] { view(); });
    m_grid->bind(Qt::Key_F2, [this] { m_caption->setFocus(); });
    m_grid->bind(Qt::Key_Delete, [this] { remove(); });
    m_grid->bind(Qt::CTRL | Qt::Key_Left, [this] { moveBy(-1); });
    m_grid->bind(Qt::CTRL | Qt::Key_Right, [this] { moveBy(1); });
    m_grid->bind(Qt::CTRL | Qt::Key_Z, [this] { putBack(); });
    connect(m_grid, &QListWidget::itemDoubleClicked, this, &PhotoStrip::view);
    connect(m_grid, &QListWidget::currentItemChanged, this, &PhotoStrip::showChoice,
            Qt::QueuedConnection);
    connect(m_grid->model(), &QAbstractItemModel::rowsMoved, this, &PhotoStrip::edited);
    connect(this, &PhotoStrip::edited, this, &PhotoStrip::showChoice);
    connect(m_caption, &QLineEdit::textEdited, this, &PhotoStrip::setCaption);
    connect(m_caption, &QLineEdit::returnPressed, m_grid, qOverload<>(&QWidget::setFocus));
    showChoice();
}

std::vector<Photo> PhotoStrip::photos() const {
    std::vector<Photo> photos;
    photos.reserve(static_cast<std::size_t>(m_grid->count()));
    for (int row = 0; row < m_grid->count(); ++row) photos.push_back(m_grid->photoAt(row));
    return photos;
}

int PhotoStrip::chosen() const {
    return m_grid->currentRow();
}

void PhotoStrip::choose(int row) {
    if (row < m_grid->count()) m_grid->setCurrentRow(row);
}

void PhotoStrip::setPhotos(const std::vector<Photo>& photos) {
    if (photos == this->photos()) return;
    const int firstNew = m_grid->count();
    m_grid->clear();
    for (const Photo& photo : photos) m_grid->insertPhoto(m_grid->count(), photo);
    m_grid->setCurrentRow(firstNew < m_grid->count() ? firstNew : 0);
    showChoice();
}

void PhotoStrip::clear() {
    m_removed.clear();
    m_grid->clear();
    showChoice();
}

bool PhotoStrip::event(QEvent* event) {
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || m_removed.empty() || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo))
        return QWidget::event(event);
    if (event->type() == QEvent::KeyPress) putBack();
    event->accept();
    return true;
}

QLayout* PhotoStrip::tools() {
    const auto tool = [](const QString& label, const QString& name, const QKeySequence& key,
                         std::function<void()> press) {
        auto* button = new Button(label, std::move(press), Button::Look::Quiet);
        button->setAccessibleName(name);
        button->setToolTip(tr("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
        return button;
    };
    m_earlier = tool(tr("Earlier"), tr("Move the photo earlier"), Qt::CTRL | Qt::Key_Left,
                     [this] { moveBy(-1); });
    m_later = tool(tr("Later"), tr("Move the photo later"), Qt::CTRL | Qt::Key_Right,
                   [this] { moveBy(1); });
    return rowOf({m_caption,
                  tool(tr("View"), tr("View the photo"), Qt::Key_Return, [this] { view(); }),
                  m_earlier, m_later,
                  tool(tr("Remove"), tr("Remove the photo"), Qt::Key_Delete, [this] { remove(); })},
                 4);
}

void PhotoStrip::setCaption(const QString& caption) {
    if (!m_grid->currentItem()) return;
    m_grid->currentItem()->setText(caption);
    emit edited();
}

void PhotoStrip::moveBy(int places) {
    const int from = m_grid->currentRow();
    if (from < 0 || from + places < 0 || from + places >= m_grid->count()) return;
    m_grid->insertItem(from + places, m_grid->takeItem(from));
    m_grid->setCurrentRow(from + places);
    emit edited();
}

void PhotoStrip::remove() {
    const int row = m_grid->currentRow();
    if (row < 0) return;
    m_removed.emplace_back(row, m_grid->photoAt(row));
    delete m_grid->takeItem(row);
    m_grid->setCurrentRow(std::min(row, m_grid->count() - 1));
    emit edited();
    // The keyboard comes here even after a click, so that Ctrl+Z undoes this and nothing else.
    if (m_grid->count() == 0)
        m_undo->setFocus();
    else
        m_grid->setFocus();
}

void PhotoStrip::putBack() {
    if (m_removed.empty()) return;
    const auto [was, photo] = m_removed.back();
    m_removed.pop_back();
    const std::vector<Photo> present = photos();
    int row =
        static_cast<int>(std::ranges::find(present, photo.file, &Photo::file) - present.begin());
    if (row == m_grid->count()) {
        row = std::min(was, row);
        m_grid->insertPhoto(row, photo);
    }
    m_grid->setCurrentRow(row);
    emit edited();
    m_grid->setFocus();
}

void PhotoStrip::view() {
    if (m_grid->currentItem())
        viewPhotos(*m_grid, m_pictures, [this](const QString& caption) { setCaption(caption); });
}

void PhotoStrip::showChoice() {
    const QListWidgetItem* chosen = m_grid->currentItem();
    if (const QString caption = chosen ? chosen->text() : QString(); caption != m_caption->text())
        m_caption->setText(caption);
    m_earlier->setEnabled(m_grid->currentRow() > 0);
    m_later->setEnabled(m_grid->currentRow() < m_grid->count() - 1);
    m_grid->fitHeight();
    m_grid->setVisible(m_grid->count() > 0);
    m_tools->setVisible(m_grid->count() > 0);
    m_undo->setVisible(!m_removed.empty());
}

} // namespace albilande
