#include "tests/support/workbooks.h"

#include <QDataStream>
#include <QIODevice>

namespace albilande {

namespace {

quint32 zipChecksumOf(const QByteArray& bytes) {
    quint32 sum = ~0U;
    for (const char byte : bytes) {
        sum ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit) sum = (sum >> 1U) ^ ((sum & 1U) * 0xEDB88320U);
    }
    return ~sum;
}

QByteArray littleEndian(const auto&... numbers) {
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    (stream << ... << numbers);
    return bytes;
}

quint32 lengthOf(const QByteArray& bytes) {
    return static_cast<quint32>(bytes.size());
}

QByteArray relationsXml(const ZipParts& targets) {
    QByteArray xml = "<Relationships>";
    for (const auto& [type, target] : targets)
        xml +=
            "<Relationship Id='" + type + "' Type='kinds/" + type + "' Target='" + target + "'/>";
    return xml + "</Relationships>";
}

} // namespace

QByteArray zipOfParts(const ZipParts& parts) {
    QByteArray zip;
    QByteArray directory;
    for (const auto& [name, bytes] : parts) {
        const QByteArray deflated = qCompress(bytes).sliced(6).chopped(4);
        const QByteArray facts =
            littleEndian(quint16{20}, quint16{0}, quint16{8}, quint32{0}, zipChecksumOf(bytes),
                         lengthOf(deflated), lengthOf(bytes), lengthOf(name));
        directory += "PK\1\2" + littleEndian(quint16{20}) + facts + QByteArray(10, 0)
                     + littleEndian(lengthOf(zip)) + name;
        zip += "PK\3\4" + facts + name + deflated;
    }
    const auto count = static_cast<quint16>(parts.size());
    return zip + directory + "PK\5\6"
           + littleEndian(quint32{0}, count, count, lengthOf(directory), lengthOf(zip), quint16{0});
}

ZipParts xlsxParts(const QByteArray& rows, const QByteArray& sharedStrings) {
    return {
        {"_rels/.rels", relationsXml({{"officeDocument", "xl/book.xml"}})},
        {"xl/_rels/book.xml.rels", relationsXml({{"worksheet", "/xl/one.xml"},
                                                 {"sharedStrings", "strings.xml"},
                                                 {"styles", "../xl/styles.xml"}})},
        {"xl/book.xml", "<workbook xmlns:r='r'><sheet name='One' r:id='worksheet'/></workbook>"},
        {"xl/strings.xml", "<sst>" + sharedStrings + "</sst>"},
        {"xl/styles.xml",
         "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[Red]0\" days\"'/></numFmts>"
         "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='9'/><xf numFmtId='20'/>"
         "<xf numFmtId='164'/></cellXfs></styleSheet>"},
        {"xl/one.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"}};
}

ZipParts odsParts(const QByteArray& rows) {
    return {
        {"content.xml", "<o:spreadsheet xmlns:o='o' xmlns:t='t' xmlns:x='x'><t:table t:name='One'>"
                            + rows + "</t:table></o:spreadsheet>"}};
}

} // namespace albilande
