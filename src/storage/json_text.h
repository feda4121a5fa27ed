#pragma once

#include "core/json_cursor.h"

#include <QByteArray>

namespace albilande {

/// Parses a file's bytes. Throws Error for bad text or syntax, repeated keys and deep nesting.
Json parseJson(const QByteArray& bytes);

/// Throws Error unless the document says that it is of this format, in a version that can be read.
void checkFormat(const JsonCursor& root, std::string_view format, int version,
                 const std::string& noun);

} // namespace albilande
