#include "publish/web_page.h"

#include "core/limits.h"
#include "storage/files.h"

#include <QCryptographicHash>

namespace albilande {

QByteArray pageOpening(const QString& title, const QByteArray& script, const QStringList& styles,
                       const QByteArray& moreStyle) {
    QByteArray style;
    for (const QString& name : QStringList{"page"} + styles)
        style += readFile(":/assets/web/" + name + ".css", limits::kFileBytes);
    return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src "
           "data:; font-src data:; style-src 'unsafe-inline'; script-src 'sha256-"
           + QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64()
           + "'\">\n<title>" + title.toHtmlEscaped().toUtf8() + "</title>\n<style>\n" + style
           + moreStyle + "</style></head>\n<body>\n";
}

QByteArray pageClosing(const QByteArray& script) {
    return (script.isEmpty() ? "" : "<script>" + script + "</script>\n") + "</body></html>\n";
}

QString around(const QString& opening, const QString& html) {
    if (html.isEmpty()) return {};
    return '<' + opening + '>' + html + "</" + opening.section(' ', 0, 0) + ">\n";
}

QString element(const QString& opening, const QString& text) {
    return around(opening, text.toHtmlEscaped());
}

QString elements(const QString& opening, const QStringList& texts) {
    QString html;
    for (const QString& text : texts) html += element(opening, text);
    return html;
}

QString attribute(const QString& name, const QString& text) {
    return ' ' + name + "=\"" + text.toHtmlEscaped() + '"';
}

QString embedded(const Picture& picture, const QString& description, const QString& attributes) {
    return "<img" + attributes + " class=\"" + picture.role + "\" alt=\""
           + description.toHtmlEscaped() + "\" src=\"data:image/jpeg;base64,"
           + picture.bytes.toBase64() + "\">";
}

} // namespace albilande
