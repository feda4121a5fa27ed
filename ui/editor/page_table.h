#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

namespace albilande {

struct EditorPage {
    QString title;
    /// Called when the page is first opened.
    std::function<QWidget*()> make;
    /// The keys of the scenario whose problems are mended here. "factions.flag" is a key of any
    /// entry of a list, and is preferred to "factions".
    std::vector<std::string> mends{};
    /// Absent for a page that every scenario has.
    std::function<bool(const Scenario&)> isWanted{};
    bool takesWholeWidth = false; ///< so the side panel is put away
};

/// Every page but the map, in order. `running` is for a campaign that has begun.
std::vector<EditorPage> pagesOf(Drafting& drafting, bool running);

} // namespace albilande
