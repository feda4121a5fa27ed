#include "publish/web_page.h"

#include "core/limits.h"
#include "storage/files.h"

#include <QCryptographicHash>

namespace albilande {

QByteArray webPage(const QString& title, const QString& body, const QString& script) {
    const QByteArray code = script.toUtf8();
    return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src "
           "data:; "
           "style-src 'unsafe-inline'; script-src 'sha256-"
           + QCryptographicHash::hash(code, QCryptographicHash::Sha256).toBase64() + "'\">\n<title>"
           + title.toHtmlEscaped().toUtf8() + "</title>\n<style>\n"
           + readFile(":/assets/web/page.css", limits::kFileBytes) + "</style></head>\n<body>\n"
           + body.toUtf8() + (code.isEmpty() ? "" : "<script>" + code + "</script>\n")
           + "</body></html>\n";
}

QString embedded(const Picture& picture, const QString& description) {
    return "<img class=\"" + picture.role + "\" alt=\"" + description.toHtmlEscaped()
           + "\" src=\"data:image/" + (picture.name.endsWith(".png") ? "png" : "jpeg") + ";base64,"
           + picture.bytes.toBase64() + "\">";
}

} // namespace albilande
