#include "storage/code_pages_windows.h"

#include <QHash>
#include <QRegularExpression>
#include <windows.h>

namespace albilande {

std::optional<unsigned> codePageNamed(const QByteArray& encoding) {
    static const QHash<QString, unsigned> kNamed{
        {"macintosh", 10000}, {"macroman", 10000}, {"shiftjis", 932}, {"sjis", 932},
        {"gbk", 936},         {"gb2312", 936},     {"euckr", 949},    {"big5", 950},
        {"koi8r", 20866},     {"koi8u", 21866},    {"eucjp", 20932},  {"gb18030", 54936}};
    static const QRegularExpression kPunctuation("[-_ ]");
    static const QRegularExpression kNumbered(
        R"(^(?:(?:windows|cp|ibm)(\d{3,4})|iso8859(\d\d?))$)");
    constexpr unsigned kBeforeIso8859 = 28590;

    const QString name = QString::fromLatin1(encoding).toLower().remove(kPunctuation);
    const QRegularExpressionMatch number = kNumbered.match(name);
    unsigned page = kNamed.value(name);
    if (number.hasCaptured(1)) page = number.captured(1).toUInt();
    if (number.hasCaptured(2)) page = kBeforeIso8859 + number.captured(2).toUInt();
    if (page == 0 || !IsValidCodePage(page)) return std::nullopt;
    return page;
}

std::optional<QString> fromCodePage(unsigned page, const QByteArray& bytes) {
    // No code page has more UTF-16 units than bytes.
    QString text(bytes.size(), Qt::Uninitialized);
    const int size = static_cast<int>(bytes.size());
    const int length = MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.constData(), size,
                                           reinterpret_cast<wchar_t*>(text.data()), size);
    if (length == 0 && size > 0) return std::nullopt;
    text.truncate(length);
    return text;
}

} // namespace albilande
