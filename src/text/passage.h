#pragma once

#include "campaign/annals.h"
#include "text/words.h"

namespace albilande {

/// A fact in words.
struct Passage {
    enum class Weight : std::uint8_t { Heading, Event, Aside };

    Weight weight = Weight::Aside;
    std::optional<FactionId> faction{};
    QString headline;
    QString detail{};
    std::optional<Rolled> roll{};
    std::optional<int> battle{};
    bool byUmpire = false;
};

/// Whether the chronicle has anything to say of the fact.
bool isTold(const Fact& fact);
/// A battle is told with its corrected winner.
Passage passageFor(const Words& words, const Annals& annals, const Fact& fact);

} // namespace albilande
