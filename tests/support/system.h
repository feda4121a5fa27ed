#pragma once

namespace albilande {

#ifdef _WIN32
inline constexpr bool kOnWindows = true;
#else
inline constexpr bool kOnWindows = false;
#endif

/// Why a test that takes away an open save is skipped there.
inline constexpr auto kOpenSaveStays = "Windows lets nobody move or delete an open save";

} // namespace albilande
