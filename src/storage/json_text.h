#pragma once

#include "core/json_cursor.h"

#include <QByteArray>
#include <functional>
#include <map>

namespace albilande {

/// How long the lists at the top of a document may be, by their keys. A document that is itself
/// a list has the key "".
using ListLimits = std::map<std::string, std::size_t>;

/// Told of each member in the order of the text, which the document does not keep, with the key at
/// the top that it comes under. The member has no value yet, but stays at that address.
using KeyWatcher = std::function<void(const std::string& part, const Json& member)>;

/// Throws Error unless it is UTF-8, or says by its first bytes what else it is.
QByteArray asUtf8(const QByteArray& bytes);

/// Parses a file's bytes. Throws Error for bad text or syntax, repeated keys and deep nesting.
Json parseJson(const QByteArray& bytes, const ListLimits& limits = {},
               std::size_t mostValues = SIZE_MAX, const KeyWatcher& watcher = {});

/// Throws Error unless the document says that it is of this format, in a version that can be read.
/// Gives that version.
int checkFormat(const JsonCursor& root, std::string_view format, int version,
                const std::string& noun);

} // namespace albilande
