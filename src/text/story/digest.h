#pragma once

#include "text/story/battle_tale.h"
#include "text/story/happenings.h"

#include <span>

namespace albilande::story {

/// Lesser events that are told in one clause: all those of one place, or else one side's successes
/// at several.
class Digest {
public:
    /// In the order in which they begin. Each event is a battle that was fought, or a capture.
    static std::vector<Digest> of(std::span<const Event* const> events);

    const std::vector<const Event*>& events() const { return m_events; }
    /// That came out of it best, if any did.
    std::optional<FactionId> side() const;
    QString tell(Speaker& speaker, Happenings& happenings, bool isOneOfSeveral) const;

private:
    /// The faction that won all of them, or its whole camp.
    static Slot campIn(Speaker& speaker, std::span<const Event* const> events);
    QString tellOfGains(Speaker& speaker) const;
    QString tellOfCaptures(Speaker& speaker, Slots given) const;
    QString tellOfFights(Speaker& speaker, Slots given) const;

    std::vector<const Event*> m_events;
    bool m_isOfOnePlace = false;
    bool m_isFieldKnown = false; ///< from the one before
};

} // namespace albilande::story
