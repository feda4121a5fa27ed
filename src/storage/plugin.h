#pragma once

namespace albilande {

/// Throws Error if it, or a library that it needs, is not installed.
const void* loadPlugin(const char* name);

/// One of `src/plugins`, which is loaded when it is first wanted so as not to slow the launch.
template <class Interface>
const Interface& plugin() {
    static const auto* const kLoaded = static_cast<const Interface*>(loadPlugin(Interface::kName));
    return *kLoaded;
}

} // namespace albilande
