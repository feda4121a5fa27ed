#include "publish/paper.h"

#include "core/error.h"
#include "core/say.h"

#include <QBuffer>
#include <QLocale>
#include <QPageRanges>
#include <QPdfWriter>
#include <QRegularExpression>

namespace albilande {

namespace {

constexpr int kUnitsToAnInch = 96;

/// Such as "en_CA.UTF-8". Qt's own locale takes no notice of LC_PAPER.
QString localeOfPaper() {
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"})
        if (!qEnvironmentVariableIsEmpty(variable)) return qEnvironmentVariable(variable);
    return QLocale::system().name();
}

} // namespace

Paper::Paper(QPagedPaintDevice& device) : m_device(device) {
    device.setPageOrientation(QPageLayout::Portrait);
    device.setPageMargins({9, 9, 9, 9}, QPageLayout::Millimeter);
}

void Paper::printOn(QPagedPaintDevice& device, const std::function<void(Paper&)>& print) {
    Paper paper(device);
    print(paper);
    if (!paper.m_painter.isActive())
        throw Error(Say::tr("there is no page %1; the last is page %2",
                            std::max(1, device.pageRanges().firstPage()), paper.m_page));
}

QRectF Paper::room() const {
    return {{}, m_device.pageLayout().paintRect(QPageLayout::Inch).size() * kUnitsToAnInch};
}

QRectF Paper::newPage() {
    ++m_page;
    m_isWanted = m_device.pageRanges().isEmpty() || m_device.pageRanges().contains(m_page);
    if (!m_isWanted) return room();
    if (m_painter.isActive()) {
        m_device.newPage();
        return room();
    }
    if (!m_painter.begin(&m_device)) throw Error(Say::tr("the printer could not be started"));
    const double scale = static_cast<double>(m_device.logicalDpiX()) / kUnitsToAnInch;
    m_painter.scale(scale, scale);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    return room();
}

void Paper::finishSheet() {
    if (m_page % 2 == 1) newPage();
}

QPageSize usualPaper() {
    // The countries are those of Unicode's CLDR.
    static const QRegularExpression kLetter(R"(_(BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)\b)");
    return QPageSize(localeOfPaper().contains(kLetter) ? QPageSize::Letter : QPageSize::A4);
}

void writePdf(QIODevice& file, const QString& title, const QPageSize& size,
              const std::function<void(Paper&)>& print) {
    QPdfWriter pdf(&file);
    pdf.setTitle(title);
    pdf.setCreator("Albilande");
    pdf.setPageSize(size);
    pdf.setResolution(kUnitsToAnInch);
    Paper::printOn(pdf, print);
}

QByteArray pdfOf(const QString& title, const QPageSize& size,
                 const std::function<void(Paper&)>& print) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    writePdf(buffer, title, size, print);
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
