#include "publish/web_page.h"

#include "core/limits.h"
#include "storage/files.h"

#include <QCryptographicHash>

namespace albilande {

QByteArray pageOpening(const QString& title, const QByteArray& script) {
    return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src "
           "data:; style-src 'unsafe-inline'; script-src 'sha256-"
           + QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64()
           + "'\">\n<title>" + title.toHtmlEscaped().toUtf8() + "</title>\n<style>\n"
           + readFile(":/assets/web/page.css", limits::kFileBytes)
           + readFile(":/assets/web/notes.css", limits::kFileBytes) + "</style></head>\n<body>\n";
}

QByteArray pageClosing(const QByteArray& script) {
    return (script.isEmpty() ? "" : "<script>" + script + "</script>\n") + "</body></html>\n";
}

QByteArray webPage(const QString& title, const QString& body) {
    return pageOpening(title) + body.toUtf8() + pageClosing();
}

QString embedded(const Picture& picture, const QString& description) {
    return "<img class=\"" + picture.role + "\" alt=\"" + description.toHtmlEscaped()
           + "\" src=\"data:image/" + (picture.name.endsWith(".png") ? "png" : "jpeg") + ";base64,"
           + picture.bytes.toBase64() + "\">";
}

} // namespace albilande
