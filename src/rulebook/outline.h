#pragma once

#include "rulebook/lexer.h"
#include "rulebook/mistakes.h"

namespace albilande::rulebook {

inline constexpr std::size_t kMostLines = 5000;
inline constexpr std::size_t kMostBytes = 1'000'000;
inline constexpr int kDeepestNest = 32;

/// A line of the text, or the part of one between colons, with all that is nested in it.
struct Line {
    int number = 0;
    std::string_view text{};     ///< the whole line
    std::vector<Token> tokens{}; ///< at least one
    std::vector<Line> children{};

    /// An End if there are too few.
    const Token& token(std::size_t index) const;
    bool has(std::string_view word) const;
    /// As it was typed, up to any quotation.
    std::string_view opening() const;
    int lastNumber() const { return children.empty() ? number : children.back().lastNumber(); }
};

/// The lines at the margin, which point into `source`. None if the text is past a limit.
std::optional<std::vector<Line>> outlineOf(std::string_view source, Mistakes& mistakes);

} // namespace albilande::rulebook
