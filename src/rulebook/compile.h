#pragma once

#include "rulebook/rulebook.h"

#include <memory>

namespace albilande::rulebook {

struct Mistake {
    int line = 0;        ///< from 1
    std::string message; ///< in plain words, with what to write instead
};

struct Compilation {
    std::shared_ptr<const Rulebook> rulebook; ///< null if there are mistakes
    std::vector<Mistake> mistakes;            ///< all of them, in order
};

/// From UTF-8.
Compilation check(std::string_view source);
/// Throws Error, with a line for each mistake. The same text gives the same rulebook, at once.
std::shared_ptr<const Rulebook> compile(std::string_view source);

/// A run of a line's bytes that is set in one way.
struct Span {
    enum class Look : std::uint8_t { Keyword, Name, Option, Number, Quoted, Comment, Sign };

    std::size_t begin = 0;
    std::size_t length = 0;
    Look look{};
};

std::vector<Span> spansOf(std::string_view line, const Rulebook& rulebook);
/// Whether a line of a sound rulebook only says how the program chooses.
bool isPreference(std::string_view line);

} // namespace albilande::rulebook
