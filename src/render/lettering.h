#pragma once

#include <QPainter>

namespace albilande {

/// A font and its colour, for writing plain text.
struct Lettering {
    QFont font;
    QColor colour;

    double widthOf(const QString& text) const;
    /// When wrapped to a width. No text has no height.
    double heightOf(const QString& text, double width) const;
    /// Wraps the text from the top of the box, past its bottom if need be. Returns the height used.
    double write(QPainter& painter, const QRectF& box, const QString& text,
                 Qt::Alignment across = Qt::AlignLeft) const;
    /// One line, in the middle of the box's height. It is narrowed, and then cut, to fit.
    void line(QPainter& painter, const QRectF& box, const QString& text,
              Qt::Alignment across = Qt::AlignLeft) const;
};

} // namespace albilande
