#pragma once

#include "storage/zip_pack.h"

namespace albilande::format_1 {

/// A pack of release 1.0 is one JSON object, with its photos in base 64. Throws Error.
std::unique_ptr<PackReader> openPack(const QString& path);

} // namespace albilande::format_1
