#pragma once

#include <QPainter>
#include <functional>
#include <vector>

// Matter that is set and measured, but is not yet on a page.
namespace albilande {

/// As much as can never be parted, such as a line of text.
struct Strip {
    double height = 0;
    /// From its top left corner. A space has none, and is dropped at the top of a page.
    std::function<void(QPainter&, QPointF)> paint{};
    bool holdsNext = false; ///< it is not left as the last on a page
};

/// Strips from top to bottom.
struct Galley {
    std::vector<Strip> strips;

    double height() const;
    void paint(QPainter& painter, QPointF corner) const;
};

Galley& operator<<(Galley& galley, const Galley& more);
Galley operator<<(Galley&& galley, const Galley& more);

struct Phrase {
    QString text;
    QFont font;
    QColor colour = Qt::black;
};

/// A paragraph, with a space between each two phrases and a strip to each line. None is cut short.
Galley prose(const std::vector<Phrase>& phrases, double width);
Galley space(double height);
Galley drawing(double height, std::function<void(QPainter&, QPointF)> paint);
Galley ruledLine(double width, double weight, const QColor& colour = Qt::black);
/// Over what follows it.
Galley subheading(const QString& text, double width);

Galley indented(Galley galley, double by);
/// With something painted from its top left corner, in no room of its own.
Galley marked(Galley galley, const std::function<void(QPainter&, QPointF)>& mark);
/// With a line down its left, which is `weight` wide.
Galley barred(Galley galley, double weight, const QColor& colour = Qt::black);
/// On one page if it can be, and with what follows it if `withNext`.
Galley keptTogether(Galley galley, bool withNext = false);

/// A box to tick, or one that is ticked already.
void paintTickBox(QPainter& painter, const QRectF& box, bool ticked = false, double weight = 0.7);

/// The type of printed sheets.
namespace print_type {
QFont text();
QFont strong();
QFont fine();
QFont aside();
} // namespace print_type

} // namespace albilande
