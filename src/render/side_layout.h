#pragma once

#include "render/side_cards.h"

#include <algorithm>
#include <cmath>

// Where everything goes on the page of sides.
namespace albilande {

inline constexpr double kSideWidth = 340;
inline constexpr double kSideGap = 18;
inline constexpr double kSideTitleHeight = 104;
inline constexpr double kSideArmsHeight = 98;
inline constexpr double kSideLineHeight = 23;
inline constexpr double kSideArmyHeight = 96;
inline constexpr double kSideTroopHeight = 21;
inline constexpr std::size_t kMostTroopLines = 8;
inline constexpr QSizeF kMinorSize(170, 72);
inline constexpr QSizeF kPastBattleSize(kSideWidth + kSideGap, 48);

using SideCardList = std::vector<const SideCard*>;

/// Cells of one size in rows, each row centred.
struct CardRows {
    QSizeF cell;
    int count = 0;
    int across = 1;

    double width() const { return across * cell.width(); }
    double height() const { return std::ceil(1.0 * count / across) * cell.height(); }
    /// About x = 0, from y = 0 down.
    QRectF at(int index) const {
        const auto [row, column] = std::div(index, across);
        const int inRow = std::min(across, count - row * across);
        return {{(column - inRow / 2.0) * cell.width(), row * cell.height()}, cell};
    }
};

struct SidesLayout {
    CardRows major;
    CardRows minor;
    CardRows battles;

    QSizeF size() const {
        return {std::max(major.width(), 2 * kPastBattleSize.width()) + 50,
                kSideTitleHeight + major.height() + minor.height() + battles.height() + 56};
    }
    double scaleIn(QSizeF room) const {
        return std::min({1.3, room.width() / size().width(), room.height() / size().height()});
    }
};

/// What a side with no lasting army may field.
QStringList troopsOf(const Scenario& scenario, const SideCard& card);
double heightOfMuster(const QStringList& troops);
/// With as many columns as let the cards be largest.
SidesLayout layoutFor(const Scenario& scenario, const SideCardList& major,
                      const SideCardList& minor, std::size_t battles, QSizeF room);

} // namespace albilande
