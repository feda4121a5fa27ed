#include "render/lettering.h"

#include <QTextLayout>

namespace albilande {

namespace {

/// Closer than the font's own spacing, which in Vollkorn is very loose. Returns the height.
double layOut(QTextLayout& layout, double width, Qt::Alignment across) {
    const QFontMetricsF metrics(layout.font());
    const double pitch =
        std::ceil(std::min(metrics.height(), 1.2 * QFontInfo(layout.font()).pixelSize()));
    QTextOption option(across);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setText(layout.text().replace('\n', QChar::LineSeparator));
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + (pitch - metrics.height()) / 2});
        height += pitch;
    }
    layout.endLayout();
    return height;
}

} // namespace

double Lettering::widthOf(const QString& text) const {
    return QFontMetricsF(font).horizontalAdvance(text);
}

double Lettering::heightOf(const QString& text, double width) const {
    if (text.isEmpty()) return 0;
    QTextLayout layout(text, font);
    return layOut(layout, width, Qt::AlignLeft);
}

double Lettering::write(QPainter& painter, const QRectF& box, const QString& text,
                        Qt::Alignment across) const {
    if (text.isEmpty()) return 0;
    QTextLayout layout(text, font);
    const double height = layOut(layout, box.width(), across);
    painter.setPen(colour);
    layout.draw(&painter, box.topLeft());
    return height;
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
                     static_cast<int>((across | Qt::AlignVCenter).toInt()) | Qt::TextSingleLine
                         | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, room.width() + 1));
    painter.restore();
}

} // namespace albilande
