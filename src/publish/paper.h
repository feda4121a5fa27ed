#pragma once

#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPainter>
#include <functional>

namespace albilande {

/// Pages of a printer or a PDF, measured in 96ths of an inch.
class Paper {
public:
    explicit Paper(QPagedPaintDevice& device);

    QPainter& painter() { return m_painter; }
    /// Returns the part inside the margins.
    QRectF newPage();

private:
    QPagedPaintDevice& m_device;
    QPainter m_painter;
    bool m_begun = false;
};

/// Letter where people measure in inches, and otherwise A4.
QPageSize usualPaper();

QByteArray pdfOf(const QString& title, const QPageSize& size,
                 const std::function<void(Paper&)>& print);

/// With `ratio` pixels to each of `size`, on white.
QImage imageOf(QSize size, double ratio, const std::function<void(QPainter&)>& paint);

} // namespace albilande
