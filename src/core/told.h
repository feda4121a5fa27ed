#pragma once

#include "core/controller.h"
#include "core/roll.h"

namespace albilande {

/// How a fact of the rules is to be told. With no headline, the program finds its own words.
struct Told {
    std::string headline{};
    std::string detail{};
    std::string story{};             ///< a sentence for the story, if the headline is not it
    bool isNote = false;             ///< it is left out of the story
    std::vector<PlaceId> mentions{}; ///< in those words
    std::optional<Rolled> roll{};    ///< that led straight to it
    std::optional<Reasoning> why{};  ///< for the program's choice that led straight to it

    static void fields(auto& self, auto&& field) {
        field("headline", self.headline);
        field("detail", self.detail);
        field("story", self.story);
        field("note", self.isNote);
        field("mentions", self.mentions);
        field("roll", self.roll);
        field("why", self.why);
    }
};

} // namespace albilande
