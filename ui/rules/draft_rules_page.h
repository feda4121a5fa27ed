#pragma once

#include "ui/editor/drafting.h"

#include <QWidget>

namespace albilande {

/// The scenario editor's page for the rulebook. A text with mistakes is kept in the draft beside
/// the last that had none, and the draft cannot be played until it is mended.
QWidget* draftRulesPage(Drafting& drafting);

} // namespace albilande
