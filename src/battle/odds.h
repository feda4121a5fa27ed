#pragma once

#include "battle/battle.h"
#include "core/question.h"

namespace albilande {

/// What troops are worth when dice settle the battle: see "Settling by dice" in docs/battles.md.
double worthOf(const Scenario& scenario, const Contingent& contingent, const Unit& unit);
double moraleOf(Service service);
double shareOfWorth(std::optional<Condition> condition);
double strengthOf(const Scenario& scenario, const Army& army);
/// The defender's strength is multiplied by this.
double groundAdvantage(const Scenario& scenario, const Battle& battle);
double groundAdvantage(Terrain terrain, bool landing);

/// From 0.05 to 0.95, given the two strengths.
double chanceOfWinning(double own, double other);
/// The attacker's chance in a pitched battle, from 5 to 95.
int plainPercent(const Scenario& scenario, const Battle& battle);
/// The same, under the battle's mission.
int attackerPercent(const Scenario& scenario, const Battle& battle);

double meanStrengthOf(const Scenario& scenario, const MusterList& list);

/// How well the d100 was passed or failed.
Grade gradeOfDice(int roll, int needs);
/// The chance that each unit is lost.
int percentLostByDice(bool won, Grade grade);
/// Rolls a d100 against the attacker's chance, and then for losses. There are no draws.
RecordResult settleByDice(const Scenario& scenario, const Battle& battle, Generator& generator);

} // namespace albilande
