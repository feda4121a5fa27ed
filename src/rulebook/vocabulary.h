#pragma once

#include "rulebook/lexer.h"
#include "rulebook/step.h"

#include <span>

namespace albilande::rulebook {

inline constexpr std::size_t kMostWords = 200; ///< of one option, counter or pick

/// What a value is, so far as that is known.
struct Shape {
    std::optional<Type>
        type{}; ///< none until it is learnt, or after a mistake; it then fits anywhere
    std::optional<Kind> kind{}; ///< none for a group that can only be empty
    std::vector<std::string> words{};

    bool mayBe(Type wanted) const { return !type || type == wanted; }
    friend bool operator==(const Shape&, const Shape&) = default;
};

/// A property or a mark, of things of one kind or of the war.
struct Trait {
    std::string name{};
    std::optional<Kind> owner{};
    Op op{};
    std::int32_t n = 0;
    Shape shape{};
    bool yields = false; ///< a variable may take this mark's name
};

std::span<const Trait> builtInProperties();
std::span<const Trait> builtInMarks();
/// The bare names that mean the same everywhere, such as "turn" and "places".
std::span<const std::string_view> standingNames();
/// What can follow the one who takes a step, such as "attacks". The plural has no "s".
std::span<const std::string_view> verbs();
/// What can begin a step, such as "let".
std::span<const std::string_view> stepWords();

inline bool isAmong(std::string_view word, std::span<const std::string_view> words) {
    return std::ranges::find(words, word) != words.end();
}
bool isReserved(std::string_view word);
bool isVerb(const Token& token);
bool isComparison(const Token& token);
std::string_view pluralOf(Kind kind);

/// The end of a message.
std::string didYouMean(std::string_view words);
/// "an army".
std::string oneOf(Kind kind);
/// "a number", "an army or a group of them".
std::string described(const Shape& shape);

} // namespace albilande::rulebook
