#pragma once

#include "publish/publication.h"
#include "storage/output.h"

// A pack is one file with a campaign's save and its pictures, to send to another computer.
namespace albilande {

inline constexpr auto kPackSuffix = ".albilande-pack";

/// The photos go at full size, but with nothing that says where they were taken. One that is
/// missing or damaged is left out, and keeps its place in the notes. Throws FileError.
void pack(const Publication& publication, const QString& path, Replace replace);

/// Makes a new save, and never overwrites one. Throws FileError.
void unpack(const QString& pack, const QString& save);

} // namespace albilande
