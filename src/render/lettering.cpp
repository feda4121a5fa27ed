#include "render/lettering.h"

namespace albilande {

namespace {

constexpr double kBottomless = 1e6;

int wrapping(const QString& text, const QFont& font, double width) {
    const QRectF box(0, 0, width, kBottomless);
    const bool overflows =
        QFontMetricsF(font).boundingRect(box, Qt::TextWordWrap, text).width() > width + 1;
    return overflows ? Qt::TextWrapAnywhere : Qt::TextWordWrap;
}

} // namespace

double Lettering::widthOf(const QString& text) const {
    return QFontMetricsF(font).horizontalAdvance(text);
}

double Lettering::heightOf(const QString& text, double width) const {
    if (text.isEmpty()) return 0;
    return QFontMetricsF(font)
        .boundingRect({0, 0, width, kBottomless}, wrapping(text, font, width), text)
        .height();
}

double Lettering::write(QPainter& painter, const QRectF& box, const QString& text,
                        Qt::Alignment across) const {
    if (text.isEmpty()) return 0;
    painter.setFont(font);
    painter.setPen(colour);
    QRectF used;
    painter.drawText(QRectF(box.topLeft(), QSizeF(box.width(), kBottomless)),
                     wrapping(text, font, box.width()) | Qt::TextDontClip | across.toInt(), text,
                     &used);
    return used.height();
}

void Lettering::line(QPainter& painter, const QRectF& box, const QString& text,
                     Qt::Alignment across) const {
    constexpr double kNarrowest = 0.8;
    if (text.isEmpty() || box.width() <= 0) return;
    const double squeeze = std::clamp(box.width() / (widthOf(text) + 1), kNarrowest, 1.0);
    const QRectF room(0, 0, box.width() / squeeze, box.height());
    painter.save();
    painter.translate(box.topLeft());
    painter.scale(squeeze, 1);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(room,
                     Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip | across.toInt(),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, room.width() + 1));
    painter.restore();
}

} // namespace albilande
