#pragma once

#include "core/facts/area_facts.h"
#include "core/facts/battle_facts.h"
#include "core/facts/campaign_facts.h"
#include "core/facts/road_facts.h"
#include "core/ruling.h"

#include <variant>

namespace albilande {

/// Something that happened. Saves hold facts, and words are made from them in `text`.
using Fact =
    std::variant<TurnBegan, TurnEnded, WarEnded, RuleChanged, NoTarget, AttackRolled, StayedHome,
                 TargetPicked, JoinRolled, SideRolled, ShireFell, RegionTaken, Mustered,
                 DeckShuffled, CardDrawn, OfferAnswered, CompanyLeft, BattleReady, BattleFought,
                 BattleAmended, CollectionChanged, ResultCorrected, WarResumed, Ruling,
                 ScenarioRevised, Mind, ArmyOrdered, MoveRolled, RunStopped, ArmyMoved, Scouted,
                 RoleChosen, LossTaken, RetreatRolled, ArmyRetreated, ArmyCutOff, ArmyRecovered,
                 PointGained, StartRaid, EditList, NamePlayers>;

/// The rules report a fact as a function that makes it, so a sink that wants none pays nothing.
struct FactLog {
    std::vector<Fact> facts;
    void report(const auto& make) { facts.emplace_back(make()); }
};

struct NoFacts {
    void report(const auto&) {}
};

} // namespace albilande
