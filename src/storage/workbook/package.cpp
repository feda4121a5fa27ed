#include "storage/workbook/package.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "storage/plugin.h"
#include "storage/zip_in_memory.h"

namespace albilande {

void failAsDamagedWorkbook(const QString& cause) {
    throw Error(Say::tr("is damaged, or has a password (%1); open it in your spreadsheet and save "
                        "it again",
                        cause.left(100)));
}

XmlPart::XmlPart(const QByteArray& bytes) {
    // From a device it is decoded a little at a time.
    m_buffer.setData(bytes);
    m_buffer.open(QIODevice::ReadOnly);
    m_reader.setDevice(&m_buffer);
}

bool XmlPart::advance() {
    constexpr int kDeepest = 100;
    if (m_reader.atEnd()) return false;
    m_attributes.clear();
    const QXmlStreamReader::TokenType token = m_reader.readNext();
    if (token == QXmlStreamReader::StartElement) {
        m_attributes = m_reader.attributes();
        ++m_depth;
    }
    if (token == QXmlStreamReader::EndElement) --m_depth;
    if (m_reader.hasError()) failAsDamagedWorkbook(m_reader.errorString());
    if (token == QXmlStreamReader::DTD || m_depth > kDeepest)
        failAsDamagedWorkbook(QString::fromStdString(Say::tr("no spreadsheet writes such XML")));
    return true;
}

QString XmlPart::text() {
    QString all;
    within([](QStringView) {}, &all);
    return all;
}

void XmlPart::skip() {
    within([](QStringView) {});
}

QStringView XmlPart::attribute(QStringView name) const {
    for (const QXmlStreamAttribute& each : m_attributes)
        if (each.name() == name) return each.value();
    return {};
}

WorkbookPackage::WorkbookPackage(const QByteArray& bytes)
    : m_file(std::make_unique<ZipInMemory>(bytes)), m_room(limits::kFileBytes) {
    try {
        m_archive = plugin<ZipPlugin>().open(*m_file);
    } catch (const ZipPlugin::Failure& error) {
        failAsDamagedWorkbook(error.what());
    }
}

bool WorkbookPackage::has(const QString& part) const {
    return m_archive->sizeOf(part.toStdString()).has_value();
}

void WorkbookPackage::checkRoomFor(const QStringList& parts) const {
    std::uint64_t room = m_room;
    for (const QString& part : parts) {
        const auto size = m_archive->sizeOf(part.toStdString());
        if (!size) failAsDamagedWorkbook(QString::fromStdString(Say::tr("%1 is missing", part)));
        if (*size > room)
            throw Error(Say::tr("is larger than the limit of %1 MB once it is unpacked; copy its "
                                "rows of results and paste them, or save them as CSV",
                                limits::kFileBytes / limits::kMegabyte));
        room -= *size;
    }
}

QByteArray WorkbookPackage::read(const QString& part) {
    checkRoomFor({part});
    const std::uint64_t size = *m_archive->sizeOf(part.toStdString());
    m_room -= size;
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    try {
        m_archive->read(part.toStdString(), {bytes.data(), static_cast<std::size_t>(size)});
    } catch (const ZipPlugin::Failure& error) {
        failAsDamagedWorkbook(error.what());
    }
    return bytes;
}

} // namespace albilande
