#pragma once

#include "render/look.h"

#include <QRectF>
#include <QStringList>

namespace albilande {

/// A name that wants to be on the screen.
struct NameWish {
    QString name;
    QString note; ///< a lesser line under it
    QPointF at;
    QRectF emblem; ///< its node or its arms, which it goes under if it can; may be empty
    double room;   ///< about how wide its region is
};

struct PlacedName {
    std::size_t wish = 0;
    QStringList lines;
    double size = 0;
    QRectF box;
    bool isAway = false; ///< so a line must lead to its place
};

inline constexpr double kNameLeading = 1.08;

/// No two touch. A name that has no room in its own place is made smaller, and then moved out. One
/// is left off only if there is no room anywhere near.
std::vector<PlacedName> layOutNames(const std::vector<NameWish>& wishes, const Look& look,
                                    const QRectF& screen);

} // namespace albilande
