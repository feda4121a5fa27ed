#pragma once

#include <QString>
#include <optional>

namespace albilande {

// Qt for Windows knows few encodings, since it has no ICU, but Windows itself knows the rest.

/// For a name such as "windows-1250" or "Shift_JIS", and none for a form of Unicode.
std::optional<unsigned> codePageNamed(const QByteArray& encoding);

/// Nothing if the bytes are not text in that code page.
std::optional<QString> fromCodePage(unsigned page, const QByteArray& bytes);

} // namespace albilande
