#pragma once

#include <map>
#include <string>
#include <string_view>

namespace albilande {

struct Noun {
    std::string one{};
    std::string many{};

    friend bool operator==(const Noun&, const Noun&) = default;
};

/// Whole words and phrases, in lower case, each with what is said instead.
using Glossary = std::map<std::string, std::string, std::less<>>;

/// How a scenario, or its period, speaks. What is empty is left to the program.
struct OwnWords {
    Noun faction{};
    Noun place{};        ///< on a map of roads
    std::string map{};   ///< over the map's title
    std::string voice{}; ///< the period whose phrases its story is told in
    Glossary glossary{}; ///< with its words for a faction, a region and a card
};

/// The longest phrase wins, capitals are kept, and "a" or "an" is made to agree. What is in braces
/// is left alone.
std::string reworded(std::string_view text, const Glossary& glossary);

} // namespace albilande
