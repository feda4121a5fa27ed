#include "publish/galley.h"

#include "render/fonts.h"

#include <QTextLayout>
#include <memory>

namespace albilande {

double Galley::height() const {
    double sum = 0;
    for (const Strip& strip : strips) sum += strip.height;
    return sum;
}

void Galley::paint(QPainter& painter, QPointF corner) const {
    for (const Strip& strip : strips) {
        if (strip.paint) strip.paint(painter, corner);
        corner.ry() += strip.height;
    }
}

Galley& operator<<(Galley& galley, const Galley& more) {
    galley.strips.insert(galley.strips.end(), more.strips.begin(), more.strips.end());
    return galley;
}

Galley operator<<(Galley&& galley, const Galley& more) {
    galley << more;
    return std::move(galley);
}

Galley prose(const std::vector<Phrase>& phrases, double width) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    int size = 0;
    for (const Phrase& phrase : phrases) {
        if (phrase.text.isEmpty()) continue;
        if (!text.isEmpty()) text += ' ';
        QTextCharFormat format;
        format.setFont(phrase.font);
        format.setForeground(phrase.colour);
        formats.append(
            {static_cast<int>(text.size()), static_cast<int>(phrase.text.size()), format});
        text += phrase.text;
        size = std::max(size, phrase.font.pixelSize());
    }
    if (text.isEmpty()) return {};
    const auto layout =
        std::make_shared<QTextLayout>(text.replace('\n', QChar::LineSeparator), print_type::text());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true); // or drawing would shape it all again
    Galley lines;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        // By its baseline, since the fonts' own spacing differs widely.
        lines << drawing(1.1 * size + 1.6, [layout, line, size](QPainter& painter, QPointF corner) {
            line.draw(&painter, corner + QPointF(0, 0.86 * size + 0.8 - line.ascent()));
        });
    }
    layout->endLayout();
    lines.strips.front().holdsNext = lines.strips.size() > 1;
    return lines;
}

Galley space(double height) {
    return {{{height}}};
}

Galley drawing(double height, std::function<void(QPainter&, QPointF)> paint) {
    return {{{height, std::move(paint)}}};
}

Galley ruledLine(double width, double weight, const QColor& colour) {
    return drawing(weight, [=](QPainter& painter, QPointF corner) {
        painter.fillRect(QRectF(corner, QSizeF(width, weight)), colour);
    });
}

Galley subheading(const QString& text, double width) {
    return keptTogether(
        prose({{text, headingFont(15)}}, width) << ruledLine(width, 0.6) << space(4), true);
}

Galley indented(Galley galley, double by) {
    for (Strip& strip : galley.strips)
        if (strip.paint)
            strip.paint = [by, inner = std::move(strip.paint)](QPainter& painter, QPointF corner) {
                inner(painter, corner + QPointF(by, 0));
            };
    return galley;
}

Galley marked(Galley galley, const std::function<void(QPainter&, QPointF)>& mark) {
    galley.strips.insert(galley.strips.begin(), {0, mark, true});
    return galley;
}

Galley barred(Galley galley, double weight, const QColor& colour) {
    for (Strip& strip : galley.strips)
        strip.paint = [weight, colour, inner = strip](QPainter& painter, QPointF corner) {
            // A little too long, so that no seam shows between two strips.
            painter.fillRect(QRectF(corner, QSizeF(weight, inner.height + 0.3)), colour);
            if (inner.paint) inner.paint(painter, corner);
        };
    return galley;
}

Galley keptTogether(Galley galley, bool withNext) {
    for (Strip& strip : galley.strips) strip.holdsNext = true;
    if (!galley.strips.empty()) galley.strips.back().holdsNext = withNext;
    return galley;
}

void paintTickBox(QPainter& painter, const QRectF& box, bool ticked, double weight) {
    painter.setPen(QPen(Qt::black, weight, Qt::SolidLine, Qt::RoundCap, Qt::MiterJoin));
    painter.setBrush(Qt::white);
    painter.drawRect(box);
    if (!ticked) return;
    const QRectF cross = box.adjusted(2.2, 2.2, -2.2, -2.2);
    painter.setPen(QPen(Qt::black, 1.5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(cross.topLeft(), cross.bottomRight());
    painter.drawLine(cross.topRight(), cross.bottomLeft());
}

QFont print_type::text() {
    return bodyFont(11);
}

QFont print_type::strong() {
    return bodyFont(11, QFont::Bold);
}

QFont print_type::fine() {
    return bodyFont(10);
}

QFont print_type::aside() {
    return italicFont(12);
}

} // namespace albilande
