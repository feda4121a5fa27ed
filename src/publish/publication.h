#pragma once

#include "campaign/campaign.h"
#include "document/picture_folder.h"
#include "render/map_painter.h"
#include "text/chapter.h"

#include <functional>

namespace albilande {

/// Told the share of a long job that is done. It may throw, to cancel.
using Progress = std::function<void(double)>;

/// A campaign with all that its pages are made from. A copy can be handed to another thread.
struct Publication {
    Campaign campaign;
    std::shared_ptr<const MapPainter> map;
    PictureFolder pictures;
    Progress progress = [](double) {};
    QString name{}; ///< the campaign's own, as its save is called
};

struct TurnRange {
    int first = 1;
    int last = 1;
};

/// The map at one moment, and what to write under it.
struct MapScene {
    Board board;
    QString date;
    QString scores;
};

/// With the turn's attacks. Turn 0 is the start, and one that is not finished shows the present.
MapScene sceneAfter(const Campaign& campaign, int turn);
MapScene sceneAfter(const Campaign& campaign, const Chapter& chapter);
MapScene sceneOf(const Scenario& scenario, const War& state);

/// Some turns as they were played, and the map with which they began.
struct TurnStretch {
    MapScene opening;
    std::vector<Chapter> chapters;
    QString dates; ///< "Spring 1354 – Winter 1355"
};

/// From the start to the present is the whole war, with any turns that the umpire went back from.
/// `chapters` are all the campaign's.
TurnStretch stretchOf(const Campaign& campaign, std::vector<Chapter> chapters, TurnRange turns);

} // namespace albilande
