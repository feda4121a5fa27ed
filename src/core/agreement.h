#pragma once

#include "core/enum_names.h"

#include <cstdint>
#include <string>
#include <string_view>

namespace albilande {

enum class Pronoun : std::uint8_t { It, They, He, She };
constexpr auto namesOf(Pronoun) {
    return names("it", "they", "he", "she");
}

/// How a name behaves in a sentence.
struct Manner {
    Pronoun pronoun = Pronoun::It;
    bool takesThe = false;

    bool isPlural() const { return pronoun == Pronoun::They; }
    friend bool operator==(const Manner&, const Manner&) = default;
};

/// Going by its words alone, for a body of troops: "the Levy of Nippur", "Gristle's Grumblers".
Manner mannerOfTroops(std::string_view name);
/// Whether it has "the" already, or is somebody's: "The French", "Rupert's Horse".
bool isDetermined(std::string_view name);

/// Rewrites English that was written for a bare, singular name, so that "%1 takes its guns" becomes
/// "The %1 take their guns" or "%1 takes her guns". Every placeholder in the pattern begins with
/// '%'. `name` will go in this one's place, and gives up a "The" of its own to the pattern.
void agree(std::string& pattern, std::string_view placeholder, std::string& name, Manner manner);

/// As it is written in the middle of a sentence: "the Royalists", "the French", "Parliament".
std::string withArticle(std::string name, Manner manner);

} // namespace albilande
