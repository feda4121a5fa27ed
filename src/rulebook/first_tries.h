#pragma once

#include "rulebook/reader.h"

namespace albilande::rulebook {

inline bool isArticle(const Token& token) {
    return token.is("a") || token.is("an") || token.is("the");
}

/// What to write, if a line that could not be read has a turn of phrase from printed wargame rules.
std::optional<std::string> adviceOnPhrase(const Reader& in);

} // namespace albilande::rulebook
