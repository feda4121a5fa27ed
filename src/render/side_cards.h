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
        Marker marker{};
        QString remark{};
    };

    FactionId faction{};
    bool isMinor = false; ///< it gets only its arms and its name, under the cards
    bool isOut = false;
    QString score{};
    QStringList lines{};
    std::vector<Army> armies{};
};

struct SideCards {
    std::vector<SideCard> cards;
    QString caption{}; ///< under the title
};

/// With only what a board knows: the factions and their armies.
SideCards sideCardsOf(const Scenario& scenario, const Board& board);

/// Fills the box, with the cards as large as will fit.
void paintSideCards(QPainter& painter, const QRectF& box, const MapStyle& style,
                    const Scenario& scenario, const SideCards& sides);

} // namespace albilande
