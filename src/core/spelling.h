#pragma once

#include <charconv>
#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace albilande {

std::string_view trimmed(std::string_view text);
/// Lowers A to Z only, so that the result does not depend on the locale.
std::string lowered(std::string_view text);
/// Likewise, for the first letter.
std::string capitalised(std::string text);
std::vector<std::string_view> wordsOf(std::string_view text);

template <std::integral T = int>
std::optional<T> parseInteger(std::string_view text, int base = 10) {
    T value = 0;
    const char* const begin = text.data();
    const char* const end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, value, base);
    if (error != std::errc{} || stop != end) return std::nullopt;
    return value;
}

/// With commas or spaces between them.
std::optional<std::vector<int>> parseIntegers(std::string_view text);
std::string commaList(const std::vector<int>& numbers);

/// In double quotes, and cut short if it is too long for a message.
std::string inQuotes(std::string_view text);
/// "a, b or c", cut short if there are many.
std::string alternatives(const std::vector<std::string_view>& words);
/// The candidate that `word` is most likely a slip for, if any is close.
std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& candidates);
/// The end of a message about a word that is none of the candidates.
std::string hintFor(std::string_view word, const std::vector<std::string_view>& candidates);

} // namespace albilande
