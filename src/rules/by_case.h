#pragma once

#include <array>
#include <utility>

namespace albilande {

template <class Switch, auto Case, class... Arguments>
[[gnu::flatten]] auto oneCase(const Arguments&... arguments) {
    return Switch::of(std::integral_constant<decltype(Case), Case>(), arguments...);
}

/// Calls `Switch::of(which, arguments...)`. `Apart`, each case is compiled as a function of its
/// own, which saves and restores only what that case needs: more code, but much quicker.
template <bool Apart, class Switch, auto First, auto Last, class... Arguments>
auto byCase(decltype(First) which, const Arguments&... arguments) {
    if constexpr (Apart) {
        constexpr auto kFirst = static_cast<std::size_t>(First);
        static constexpr auto kCases = []<std::size_t... Index>(std::index_sequence<Index...>) {
            return std::array{
                &oneCase<Switch, static_cast<decltype(First)>(kFirst + Index), Arguments...>...};
        }(std::make_index_sequence<static_cast<std::size_t>(Last) + 1 - kFirst>());
        return kCases[static_cast<std::size_t>(which) - kFirst](arguments...);
    } else {
        return Switch::of(which, arguments...);
    }
}

} // namespace albilande
