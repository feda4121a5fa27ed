#pragma once

#include "core/board.h"
#include "core/scenario.h"
#include "render/map_style.h"

#include <QPainter>
#include <QStringList>

// What stands in for the map in a war that has none.
namespace albilande {

struct SideCard {
    struct Army {
        ArmyId id{};
        ArmyMarker marker{};
        QString remark{};
        std::vector<UnitCount> units{};
    };

    FactionId faction{};
    bool isMinor = false; ///< it gets only its arms and its name, under the cards
    bool isOut = false;
    QString score{};
    QStringList lines{};
    std::vector<Army> armies{};
};

struct PastBattle {
    std::optional<FactionId> winner{};
    QString title{};
    QString result{};
};

struct SideCards {
    static constexpr std::size_t kMostBattles = 6;

    std::vector<SideCard> cards;
    QString caption{};                 ///< under the title
    std::vector<PastBattle> battles{}; ///< the latest, in the order in which they were fought
};

/// With only what a board knows: the factions and their armies, with the units that they began
/// with.
SideCards sideCardsOf(const Scenario& scenario, const Board& board);

/// Fills the box, with the cards as large as will fit.
void paintSideCards(QPainter& painter, const QRectF& box, const MapStyle& style,
                    const Scenario& scenario, const SideCards& sides);

} // namespace albilande
