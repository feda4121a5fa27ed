#include "ui/start/tile.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "ui/theme/theme.h"

#include <QMenu>
#include <QPainterPath>
#include <QTimer>
#include <utility>

namespace albilande {

namespace {

constexpr int kCaptionHeight = 19;

} // namespace

Tile::Tile(const QString& title, Lines lines, std::function<void()> press)
    : Button(title, std::move(press)), m_face{.title = title} {
    setFixedSize(kPictureSize + QSize(4, 16 + kCaptionHeight * static_cast<int>(lines)));
}

QMenu* Tile::addMenu() {
    auto* menu = new QMenu(this);
    auto* more = new Button(tr("Play, rename or delete"), {});
    more->setEmblem(
        [](QPainter& painter, const QRectF& box) {
            painter.setBrush(painter.pen().color());
            for (const double across : {-6.0, 0.0, 6.0})
                painter.drawEllipse(box.center() + QPointF(across, 0), 1.3, 1.3);
        },
        true);
    more->setMenu(menu);
    more->setParent(this);
    more->setGeometry(width() - 42, 7, 34, 26);
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(mapToGlobal(at)); });
    return menu;
}

void Tile::setFace(TileFace face) {
    m_face = std::move(face);
    setLabel(m_face.title);
    setAccessibleDescription(m_face.note.isEmpty() ? m_face.subtitle
                                                   : m_face.subtitle + ". " + m_face.note);
    update();
}

void Tile::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath outline;
    outline.addRoundedRect(QRectF(rect()).adjusted(2, 2, -2, -2), 9, 9);
    const QRectF picture({2, 2}, kPictureSize);
    painter.fillPath(outline, theme.card);
    painter.setClipPath(outline);
    painter.fillRect(picture, theme.map.sea);
    painter.drawImage(picture, m_face.picture);
    painter.setClipping(false);
    painter.strokePath(outline, underMouse() || hasFocus() ? QPen(theme.accent, 2.5)
                                                           : QPen(theme.rule, 1.5));

    const QRectF line(12, picture.bottom() + 3, width() - 24, 24);
    Lettering{headingFont(18), theme.text}.line(painter, line, m_face.title);
    Lettering{font(), theme.soft}.line(painter, line.translated(0, kCaptionHeight + 1),
                                       m_face.subtitle);
    Lettering{font(), theme.accent}.line(painter, line.translated(0, 2 * kCaptionHeight + 1),
                                         m_face.note);
    if (m_whenSeen) QTimer::singleShot(0, this, std::exchange(m_whenSeen, {}));
}

} // namespace albilande
