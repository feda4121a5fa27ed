#pragma once

#include "publish/article.h"

namespace albilande {

/// A whole page in the house style. It may fetch nothing, and runs only `script`.
QByteArray webPage(const QString& title, const QString& body, const QString& script = {});

/// An `img` element with the picture inside it.
QString embedded(const Picture& picture, const QString& description);

} // namespace albilande
