#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

namespace albilande {

/// The title, the calendar, how battles are won, and the house rules.
QWidget* aboutPage(Drafting& drafting, bool running);

} // namespace albilande
