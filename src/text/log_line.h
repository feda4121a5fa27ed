#pragma once

#include "campaign/annals.h"
#include "text/words.h"

namespace albilande {

/// A fact in words.
struct LogLine {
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
/// Whether it only notes the roll that allowed the march that comes next, and so needs no line of
/// its own.
bool isToldWith(const Fact& fact, const Fact& next);
/// A battle is told with its corrected winner, and a march with the roll in the `previous` fact.
LogLine logLineFor(const Words& words, const Annals& annals, const Fact& fact,
                   const Fact* previous = nullptr);

} // namespace albilande
