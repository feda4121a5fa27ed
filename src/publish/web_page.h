#pragma once

#include <QStringList>

namespace albilande {

struct Picture {
    QString name;     ///< for its file
    QString role;     ///< "map", "plan" or "photo"
    QByteArray bytes; ///< a JPEG
};

/// What goes before and after the body of a page in the house style. It may fetch nothing, and
/// runs only `script`. Its `styles` are named as in assets/web.
QByteArray pageOpening(const QString& title, const QByteArray& script, const QStringList& styles,
                       const QByteArray& moreStyle = {});
QByteArray pageClosing(const QByteArray& script = {});

// An `opening` is markup, such as `p class="aside"`. There is no element round nothing.
QString around(const QString& opening, const QString& html);
QString element(const QString& opening, const QString& text);
QString elements(const QString& opening, const QStringList& texts);
/// With a space before it.
QString attribute(const QString& name, const QString& text);

/// An `img` element with the picture inside it.
QString embedded(const Picture& picture, const QString& description,
                 const QString& attributes = {});

} // namespace albilande
