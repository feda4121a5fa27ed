#pragma once

#include "ui/start/war_plan.h"

class QLayout;
class QWidget;

// The page for each of the four choices. Each follows the plan, which must outlast it.

namespace albilande {

class ChoiceCard;

QWidget* rulesStep(WarPlan& plan);
QWidget* periodStep(WarPlan& plan);
QWidget* mapStep(WarPlan& plan);
QWidget* sidesStep(WarPlan& plan);

/// What the map has been chosen to be, in a word or two.
QString mapSummary(const WarPlan& plan);

// What the pages share.

QLayout* inTwoColumns(const std::vector<ChoiceCard*>& cards);
/// Calls `show` now, and whenever the choices or their preview change.
void follow(WarPlan& plan, QWidget* page, const std::function<void()>& show);

} // namespace albilande
