#include "publish/paper.h"

#include "core/error.h"
#include "core/say.h"

#include <QBuffer>
#include <QLocale>
#include <QPdfWriter>

namespace albilande {

namespace {

constexpr int kUnitsToAnInch = 96;

} // namespace

Paper::Paper(QPagedPaintDevice& device) : m_device(device) {
    device.setPageOrientation(QPageLayout::Portrait);
    device.setPageMargins({9, 9, 9, 9}, QPageLayout::Millimeter);
    if (!m_painter.begin(&device)) throw Error(Say::tr("the printer could not be started"));
    const double scale = static_cast<double>(device.logicalDpiX()) / kUnitsToAnInch;
    m_painter.scale(scale, scale);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

QRectF Paper::newPage() {
    if (std::exchange(m_begun, true)) m_device.newPage();
    return {{}, m_device.pageLayout().paintRect(QPageLayout::Inch).size() * kUnitsToAnInch};
}

QPageSize usualPaper() {
    return QPageSize(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem
                         ? QPageSize::Letter
                         : QPageSize::A4);
}

QByteArray pdfOf(const QString& title, const QPageSize& size,
                 const std::function<void(Paper&)>& print) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(title);
    pdf.setCreator("Albilande");
    pdf.setPageSize(size);
    pdf.setResolution(kUnitsToAnInch);
    {
        Paper paper(pdf);
        print(paper);
    }
    return buffer.data();
}

QImage imageOf(QSize size, double ratio, const std::function<void(QPainter&)>& paint) {
    QImage image(size * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

} // namespace albilande
