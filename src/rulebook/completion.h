#pragma once

#include "rulebook/compile.h"

// What an editor needs to know of a text, whether or not it has mistakes.
namespace albilande::rulebook {

struct Completions {
    std::size_t replaced = 0; ///< how many of the bytes before the cursor each takes the place of
    std::vector<std::string> words{};
};

/// What may be meant by the word that ends at byte `cursor`: the text's own names first, and then
/// the language's. At the margin they are whole openings. Nothing in quotes or a comment.
Completions completionsAt(std::string_view source, std::size_t cursor);

/// The part of a line that a mistake's message quotes, or else all of it.
Span spanOfMistake(std::string_view line, const std::string& message);

/// Whether the next line belongs under this one.
bool opensNest(std::string_view line);

} // namespace albilande::rulebook
