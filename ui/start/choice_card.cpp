#include "ui/start/choice_card.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace albilande {

ChoiceCard::ChoiceCard(const QString& title, Emblem picture, std::function<void()> press)
    : Button(title, std::move(press)), m_picture(std::move(picture)) {
    setCheckable(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ChoiceCard::setDetail(const QString& detail) {
    setAccessibleDescription(detail);
    update();
}

QSize ChoiceCard::sizeHint() const {
    return {120, 32 + fontMetrics().height()};
}

void ChoiceCard::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!m_picture) {
        paintAsTab(painter);
        return;
    }
    const QRectF box = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    const QRectF picture(box.topLeft(), QSizeF(std::max(50.0, box.height()), box.height()));
    QPainterPath outline;
    outline.addRoundedRect(box, 7, 7);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    painter.fillPath(outline, isChecked() ? theme.highlight : theme.card);
    painter.save();
    painter.setClipPath(outline);
    painter.setClipRect(picture, Qt::IntersectClip);
    m_picture(painter, picture);
    painter.restore();
    QPen edge(theme.rule, 1.2);
    if (isEnabled() && (isChecked() || underMouse()))
        edge = QPen(theme.accent, isChecked() ? 2.2 : 1.2);
    painter.strokePath(outline, hasFocus() ? QPen(theme.text, 2.2) : edge);

    const QRectF line(picture.right() + 9, box.center().y() - 21,
                      box.right() - picture.right() - 15, 24);
    Lettering title{headingFont(16.5), theme.text};
    if (title.widthOf(text()) > 1.1 * line.width()) title.font = headingFont(14);
    title.line(painter, line, text());
    Lettering{bodyFont(12), theme.soft}.line(painter, line.translated(0, 19),
                                             accessibleDescription());
}

void ChoiceCard::paintAsTab(QPainter& painter) const {
    const Theme& theme = Theme::current();
    if (underMouse() || hasFocus()) {
        painter.setPen(hasFocus() ? QPen(theme.text, 1.5) : Qt::NoPen);
        painter.setBrush(faded(theme.text, 0.06));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -4), 6, 6);
    }
    const QRectF line(5, 1, width() - 10, 24);
    Lettering{headingFont(19), isChecked() ? theme.accent : theme.text}.line(painter, line, text());
    Lettering{bodyFont(12), theme.soft}.line(painter, line.translated(0, 19),
                                             accessibleDescription());
    const int thickness = isChecked() ? 3 : 1;
    painter.fillRect(0, height() - thickness, width(), thickness,
                     isChecked() ? theme.accent : theme.rule);
}

Swatch::Swatch(const QString& name, Emblem picture, std::function<void()> press, int side)
    : ChoiceCard(name, {}, std::move(press)), m_face(std::move(picture)) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setFixedSize(side, side);
    setToolTip(name);
}

void Swatch::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (isChecked() || underMouse() || hasFocus()) {
        painter.setPen(
            QPen(hasFocus() ? theme.text : theme.accent, isChecked() || hasFocus() ? 2 : 1));
        painter.setBrush(theme.highlight);
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 5, 5);
    }
    m_face(painter, QRectF(rect()).adjusted(3, 3, -3, -3));
}

} // namespace albilande
