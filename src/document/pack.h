#pragma once

#include "document/document.h"

// A pack is one file with a campaign's save and its pictures, to send to another computer.

namespace albilande {

inline constexpr auto kPackSuffix = ".albilande-pack";

/// Pictures that are missing are left out, and keep their places in the notes. Throws FileError.
void pack(const Campaign& campaign, const PictureFolder& pictures, const QString& path);
/// Makes a new save, and never overwrites one. Throws FileError.
void unpack(const QString& pack, const QString& save);

} // namespace albilande
