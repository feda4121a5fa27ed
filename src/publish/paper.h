#pragma once

#include <QImage>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QPainter>
#include <functional>

namespace albilande {

/// Pages of a printer or a PDF, measured in 96ths of an inch. Only those in the device's page
/// ranges reach it.
class Paper {
public:
    /// Throws Error, also if there is no page in the ranges.
    static void printOn(QPagedPaintDevice& device, const std::function<void(Paper&)>& print);

    /// The part of any page that is inside the margins.
    QRectF room() const;
    /// Returns its room.
    QRectF newPage();
    /// Leaves a side blank if the next page would be the back of a sheet.
    void finishSheet();
    /// For the present page only.
    QPainter& painter() { return m_isWanted ? m_painter : m_idlePainter; }

private:
    explicit Paper(QPagedPaintDevice& device);

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    QImage m_nowhere{1, 1, QImage::Format_RGB32};
    QPainter m_idlePainter{&m_nowhere};
    int m_page = 0;
    bool m_isWanted = false;
};

/// Letter in the countries that use it, and otherwise A4.
QPageSize usualPaper();

void writePdf(QIODevice& file, const QString& title, const QPageSize& size,
              const std::function<void(Paper&)>& print);
QByteArray pdfOf(const QString& title, const QPageSize& size,
                 const std::function<void(Paper&)>& print);

/// With `ratio` pixels to each of `size`, on white.
QImage imageOf(QSize size, double ratio, const std::function<void(QPainter&)>& paint);

} // namespace albilande
