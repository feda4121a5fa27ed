#pragma once

#include "publish/article.h"

namespace albilande {

/// What goes before and after the body of a page in the house style. It may fetch nothing, and
/// runs only `script`.
QByteArray pageOpening(const QString& title, const QByteArray& script = {});
QByteArray pageClosing(const QByteArray& script = {});

QByteArray webPage(const QString& title, const QString& body);

/// An `img` element with the picture inside it.
QString embedded(const Picture& picture, const QString& description);

} // namespace albilande
