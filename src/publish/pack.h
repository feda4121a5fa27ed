#pragma once

#include "publish/publication.h"
#include "storage/output.h"

// A pack is one file with a campaign's save and its pictures, to send to another computer. These
// give a line for each picture that is missing or damaged, which keeps its place in the notes. They
// throw FileError, and have then left nothing behind.
namespace albilande {

inline constexpr auto kPackSuffix = ".albilande-pack";

/// Every picture goes at full size, but with nothing that says where it was taken.
QStringList pack(const Publication& publication, const QString& path, Replace replace);

/// Makes a new save, and never overwrites one.
QStringList
unpack(const QString& pack, const QString& save, const Progress& progress = [](double) {});

} // namespace albilande
