#pragma once

#include "core/json_cursor.h"

#include <QByteArray>
#include <map>

namespace albilande {

/// How long the lists at the top of a document may be, by their keys. A document that is itself
/// a list has the key "".
using ListLimits = std::map<std::string, std::size_t>;

/// Parses a file's bytes. Throws Error for bad text or syntax, repeated keys and deep nesting.
Json parseJson(const QByteArray& bytes, const ListLimits& limits = {},
               std::size_t mostValues = SIZE_MAX);

/// Throws Error unless the document says that it is of this format, in a version that can be read.
/// Gives that version.
int checkFormat(const JsonCursor& root, std::string_view format, int version,
                const std::string& noun);

} // namespace albilande
