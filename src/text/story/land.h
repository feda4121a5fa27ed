#pragma once

#include "rules/war.h"
#include "text/story/scenes.h"

#include <QStringList>

namespace albilande::story {

/// Who holds what, and who is on whose side, as far as the story has come.
class Land {
public:
    struct Tenure {
        std::optional<FactionId> holder{};
        /// The last holder. A rulebook may leave a place unheld only while it is fought for.
        std::optional<FactionId> owner{};
        std::optional<FactionId> before{}; ///< the owner before that
        Date since{};                      ///< of no meaning until it has changed hands
        int changes = 0;
        bool isCapital = false;
    };
    /// How things stood when a faction changed its standing, or lost land.
    struct Upheaval {
        int places = 0; ///< that it held
        int camp = 0;   ///< factions on its new side, with it
        int rivals = 0; ///< factions on any other
        int neutrals = 0;
        std::optional<PlaceId> fightNearby{}; ///< on its border, in that turn
    };

    /// `capitals` are the marks that make a place one.
    Land(const War& outset, QStringList capitals);

    void beginTurn(const Date& date);
    void takeIn(const Scene& scene);
    /// Takes in any capital that was named or moved in it.
    void endTurn(const Campaign& campaign, const Chapter& chapter);

    const Tenure& operator[](PlaceId place) const { return m_tenures[place]; }
    /// None while it is neutral, or once it is out.
    std::optional<FactionId> sideOf(FactionId faction) const { return m_factions[faction].side; }
    int placesOf(FactionId faction) const { return m_factions[faction].places; }
    /// The one place that is left to a faction which once had several.
    std::optional<PlaceId> lastPlaceOf(FactionId faction) const;
    int placesOfSide(FactionId side) const;
    /// Of the fact of this turn that is so told.
    Upheaval upheavalOf(const Told& told) const;

private:
    struct Realm {
        std::optional<FactionId> side{};
        bool isNeutral = false;
        int places = 0;
        int mostPlaces = 0;
    };

    void markCapitals(const Board& board);
    void takeIn(const PlacesTaken& taken);
    void takeIn(const StandingChanged& changed);
    void setStanding(FactionId faction, Standing standing, std::optional<FactionId> side);
    void give(PlaceId place, std::optional<FactionId> to);
    std::optional<PlaceId> fightNear(FactionId faction) const;

    const Scenario& m_scenario;
    QStringList m_capitals;
    IdVector<PlaceId, Tenure> m_tenures;
    IdVector<FactionId, Realm> m_factions;
    Date m_date;
    std::vector<PlaceId> m_fields; ///< of this turn
    std::map<const Told*, Upheaval> m_upheavals;
};

} // namespace albilande::story
