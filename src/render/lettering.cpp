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
    layout.setCacheEnabled(true); // or drawing would shape it all again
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

QTextLine layOutOneLine(QTextLayout& layout) {
    layout.setCacheEnabled(true);
    layout.setTextOption(QTextOption(Qt::AlignLeft | Qt::AlignAbsolute));
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    return line;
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
    QTextLayout layout(QString(text).replace(QChar::LineFeed, ' '), font);
    QTextLine line = layOutOneLine(layout);
    if (line.horizontalAdvance() > box.width() / kNarrowest) {
        layout.setText(QFontMetricsF(font).elidedText(layout.text(), Qt::ElideRight,
                                                      box.width() / kNarrowest));
        line = layOutOneLine(layout);
    }
    const double squeeze = std::min(box.width() / line.horizontalAdvance(), 1.0);
    double spare = box.width() - squeeze * line.horizontalAdvance();
    if (!across.testFlag(Qt::AlignRight)) spare *= across.testFlag(Qt::AlignHCenter) ? 0.5 : 0;
    painter.save();
    painter.translate(box.left() + spare, box.center().y() - line.height() / 2);
    painter.scale(squeeze, 1);
    painter.setPen(colour);
    line.draw(&painter, {});
    painter.restore();
}

} // namespace albilande
