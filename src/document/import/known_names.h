#pragma once

#include "core/scenario.h"

#include <QHash>
#include <QString>
#include <map>

namespace albilande {

/// What a nickname may stand for, beside a faction's id.
inline constexpr auto kDrawAlias = "draw";

/// The names of a scenario as people type them, and the player's nicknames for its factions.
class KnownNames {
public:
    /// The nicknames are folded.
    KnownNames(const Scenario& scenario, const std::map<std::string, std::string>& aliases);

    const Scenario& scenario() const { return *m_scenario; }

    /// Several if they share a name, and none if it is unknown.
    std::vector<PlaceId> places(const QString& typed) const;
    std::vector<FactionId> factions(const QString& typed) const;
    std::vector<ArmyId> armies(const QString& typed) const;
    bool meansDraw(const QString& typed) const;
    bool isAlias(const QString& typed) const;

    /// Why it names no place or faction, and what might have been meant.
    template <Identifier Id>
    std::string whyUnknown(const QString& typed) const;
    /// The name that it is most likely a slip for.
    template <Identifier Id>
    std::optional<std::string> nearestTo(const QString& typed) const;

private:
    template <Identifier Id>
    using Index = QHash<QString, std::vector<Id>>;
    template <Identifier Id>
    std::vector<Id> lookUp(const Index<Id>& index, const QString& typed) const;

    const Scenario* m_scenario;
    Index<PlaceId> m_places;
    Index<FactionId> m_factions;
    Index<ArmyId> m_armies;
    QStringList m_draws;
    QStringList m_aliases;
};

} // namespace albilande
