#pragma once

#include "campaign/campaign.h"

#include <map>

namespace albilande {

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    int battles() const { return won + drawn + lost; }
    void count(Verdict verdict, bool attacked);
};

struct FactionRecord {
    Tally attacking; ///< in battles that it led
    Tally defending;
    Tally raids;
    int placesTaken = 0;
    int placesLost = 0;
    std::vector<int> battles; ///< with its raids
};

struct PlaceRecord {
    PlaceId place{};
    std::vector<int> battles{};
    std::map<FactionId, int> wins{}; ///< by side
    int timesTaken = 0;
    int unitsLost = 0;
};

/// What the war has cost one side, in units.
struct Casualties {
    int fielded = 0; ///< each unit once for every battle
    int lost = 0;
    int inflicted = 0;
    int armiesLost = 0;
    std::map<int, int> lostByTurn;
    std::vector<int> battles;
};

/// How things stood at the end of a turn, or stand in the one that is being played.
struct Fortune {
    Date date;
    std::size_t moment = 0;
    std::vector<Score> scores;
};

/// Victories of one side, with no defeat or draw between them.
struct WinningRun {
    FactionId side{};
    std::vector<int> battles{};
};

/// A war in figures. A corrected result counts as corrected, and a battle that was called off not
/// at all. It never changes, so threads may share it.
struct Statistics {
    /// Throws Error if the record is damaged.
    explicit Statistics(Campaign counted, const std::string& name = {});
    Statistics(const Statistics&) = delete;
    Statistics& operator=(const Statistics&) = delete;

    const Scenario& scenario() const { return campaign.scenario(); }
    int turns() const { return static_cast<int>(fortunes.size()) - 1; }

    Campaign campaign;
    std::string title;                        ///< the campaign's name, or else the scenario's
    std::vector<const BattleRecord*> battles; ///< those with a result
    std::vector<const BattleRecord*> raids;
    IdVector<FactionId, FactionRecord> factions;
    std::vector<PlaceRecord> places; ///< those that saw a battle, the most fought over first
    std::map<FactionId, Casualties> casualties; ///< by side
    std::vector<Fortune> fortunes;              ///< by turn, with the eve of war as turn 0
    WinningRun longestRun;
};

/// The side, of a battle that has been made ready.
FactionId sideIn(const BattleRecord& battle, bool attacked);
/// These two are of a battle that has a result.
int unitsIn(const BattleRecord& battle, bool attacked);
int unitsLostIn(const BattleRecord& battle, bool attacked);

} // namespace albilande
