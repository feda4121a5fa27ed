#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

// The editor's pages that are more than one table. `running` is for a campaign that has begun.

namespace albilande {

/// The title, the period, the look, the form of map, the calendar and how battles are won.
QWidget* settingPage(Drafting& drafting, bool running);
QWidget* wordsPage(Drafting& drafting);
/// Of units and commanders, with the commanders' traits.
QWidget* namesPage(Drafting& drafting);
QWidget* flagsPage(Drafting& drafting);
/// What sides, places and armies begin with, of all that the rulebook declares.
QWidget* countersPage(Drafting& drafting);
bool hasCounters(const Scenario& scenario);
QWidget* houseRulesPage(Drafting& drafting);

} // namespace albilande
