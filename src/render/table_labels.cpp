#include "render/table_labels.h"

#include "render/fonts.h"
#include "render/labels.h"
#include "render/paths.h"
#include "text/table_words.h"

namespace albilande {
namespace {

QString labelOnEdge(const TableRuler& ruler, int mark, bool down) {
    if (!ruler.hasGrid()) return QString::number(mark);
    return down ? QString::number(mark + 1) : TableWords::letterOf(mark);
}

} // namespace

bool TableLabels::hasRoomForDetail() const {
    return m_frame.table.width() * m_frame.table.height() > 340 * 220;
}

QFont TableLabels::smallFont() const {
    return bodyFont(10 * m_frame.scale);
}

QSizeF TableLabels::sizeOf(const QString& name, const QString& detail, const QFont& font) const {
    const double widest = std::max(0.4 * m_frame.table.width(), 80.0);
    QSizeF size(std::min(widest, QFontMetricsF(font).horizontalAdvance(name)),
                1.15 * font.pixelSize());
    if (hasRoomForDetail() && !detail.isEmpty())
        size = {std::max(size.width(), QFontMetricsF(smallFont()).horizontalAdvance(detail)),
                size.height() + 1.15 * smallFont().pixelSize()};
    return size + QSizeF(4, 0);
}

void TableLabels::within(const QRectF& area, QPointF best, const QString& name,
                         const QString& detail, const QFont& font) {
    constexpr int kSteps = 8;
    const QSizeF slack =
        (area.size() - sizeOf(name, detail, font) - QSizeF(4, 4)).expandedTo({0, 0});
    std::vector<QPointF> places;
    for (int x = 0; x <= kSteps; ++x)
        for (int y = 0; y <= kSteps; ++y)
            places.push_back(area.center()
                             + QPointF(slack.width() * (1.0 * x / kSteps - 0.5),
                                       slack.height() * (1.0 * y / kSteps - 0.5)));
    std::ranges::stable_sort(places, {},
                             [&](QPointF place) { return QLineF(place, best).length(); });
    write(places, name, detail, font);
}

void TableLabels::beside(const QRectF& box, const QString& name, const QString& detail,
                         const QFont& font) {
    const QSizeF apart = (box.size() + sizeOf(name, detail, font)) / 2 + QSizeF(1, 1);
    std::vector<QPointF> places;
    for (const QPointF way :
         {QPointF(0, 1), QPointF(0, -1), QPointF(1, 0), QPointF(-1, 0), QPointF(0.7, 1),
          QPointF(-0.7, 1), QPointF(0.7, -1), QPointF(-0.7, -1)})
        places.push_back(box.center() + QPointF(way.x() * apart.width(), way.y() * apart.height()));
    write(places, name, detail, font);
}

void TableLabels::write(const std::vector<QPointF>& places, const QString& name,
                        const QString& detail, const QFont& font) {
    const QSizeF size = sizeOf(name, detail, font);
    const QRectF& table = m_frame.table;
    const auto boxAt = [&](QPointF place) {
        QRectF box({}, size);
        box.moveCenter(place);
        box.moveTo(std::max(table.left(), std::min(box.left(), table.right() - size.width())),
                   std::max(table.top(), std::min(box.top(), table.bottom() - size.height())));
        return box;
    };
    const QRectF box = boxAt(std::ranges::min(places, {}, [&](QPointF place) {
        return qRound(8 * areaCovered(boxAt(place), m_taken) + areaCovered(boxAt(place), m_spared));
    }));
    keepOff(box);
    const MapStyle& style = m_canvas.style;
    m_canvas.letter(QFontMetricsF(font).elidedText(name, Qt::ElideRight, size.width()), font,
                    {box.center().x(), box.top() + 0.58 * font.pixelSize()}, style.text,
                    style.paper);
    if (hasRoomForDetail() && !detail.isEmpty())
        m_canvas.letter(detail, smallFont(),
                        {box.center().x(), box.bottom() - 0.58 * smallFont().pixelSize()},
                        style.text, style.paper);
}

void TableLabels::rule(const std::vector<Point>& marks) const {
    for (const auto axis : {&Point::x, &Point::y}) {
        std::vector<double> measures;
        measures.reserve(marks.size());
        for (const Point& mark : marks) measures.push_back(mark.*axis);
        ruleEdge(measures, axis == &Point::y);
    }
}

void TableLabels::ruleEdge(std::vector<double> marks, bool down) const {
    const TableRuler& ruler = m_frame.ruler;
    const int length = down ? ruler.depth : ruler.width;
    std::erase_if(marks,
                  [&](double mark) { return ruler.hasGrid() || mark <= 0 || mark >= length; });
    const std::size_t vital = marks.size();
    if (ruler.hasGrid()) {
        for (int cell = 0; cell < length; ++cell) marks.push_back(cell + 0.5);
    } else {
        marks.push_back(length);
        for (int at = 0; at < length; at += m_frame.roundMeasure()) marks.push_back(at);
    }
    const double scale = m_frame.scale;
    const QPointF out = down ? QPointF(-scale, 0) : QPointF(0, -scale);
    std::vector<QRectF> written;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const QString text = labelOnEdge(ruler, static_cast<int>(marks[i]), down);
        const QFont font = bodyFont(10 * scale, i < vital ? QFont::Bold : QFont::Normal);
        const QPointF foot = down ? QPointF(m_frame.table.left(), m_frame.at({0, marks[i]}).y())
                                  : m_frame.inRow({marks[i], 0});
        QRectF box(0, 0, QFontMetricsF(font).horizontalAdvance(text) + 2, 10 * scale);
        box.moveCenter(foot + (down ? out * 4 - QPointF(box.width() / 2, 0) : out * 10));
        if (!ruler.hasGrid())
            m_canvas.draw(through({foot, foot + out * 4}), Qt::NoBrush,
                          flatPen(m_canvas.style.text, 1));
        if (std::ranges::any_of(written,
                                [&](const QRectF& other) { return other.intersects(box); }))
            continue;
        written.push_back(box);
        m_canvas.letter(text, font, box.center(), m_canvas.style.text);
    }
}

} // namespace albilande
