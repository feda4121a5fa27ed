#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace albilande {

/// An enum with a `namesOf` overload beside it, which lists its names in files, in order.
template <class E>
concept NamedEnum = std::is_enum_v<E> && requires(E value) { namesOf(value); };

template <class... Names>
constexpr auto names(Names... each) {
    return std::array{std::string_view(each)...};
}

template <NamedEnum E>
constexpr std::string_view nameOf(E value) {
    return namesOf(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum E>
constexpr std::optional<E> named(std::string_view name) {
    constexpr auto all = namesOf(E{});
    const auto found = std::ranges::find(all, name);
    if (found == all.end()) return std::nullopt;
    return static_cast<E>(found - all.begin());
}

} // namespace albilande
