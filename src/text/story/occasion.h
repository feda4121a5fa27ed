#pragma once

#include "text/story/land.h"
#include "text/story/threads.h"

namespace albilande::story {

/// What an attack followed from, or what hung on it.
struct Occasion {
    /// From the gravest down, as the questions below assume. A second try at a place is always
    /// Again, since what hangs on it has been told.
    enum class Kind : std::uint8_t {
        LastPlace, ///< of its holder
        Capital,
        Relief,    ///< of a place of its own, where the enemy stands
        Clash,     ///< at a place that is neither's
        Opening,   ///< of the war
        Riposte,   ///< for a place that has only just been lost
        Again,     ///< where its last attack failed
        Reclaim,   ///< a home that was lost longer ago
        Newcomer,  ///< an ally's first battle
        AtBay,     ///< by a side that has little left
        Onward,    ///< from a place that has just been won
        Undaunted, ///< by several defeats
        Counter,   ///< by the side that was last attacked
        Plain
    };

    Kind kind = Kind::Plain;
    int attempt = 1;       ///< of that attacker there, in the whole war
    int failures = 0;      ///< of those before it, since any succeeded
    Land::Tenure tenure{}; ///< of the field, beforehand

    /// It is worth more to the story than a rulebook's words for the attack.
    bool isGrave() const { return kind <= Kind::Capital; }
    bool isForThePlace() const { return kind != Kind::Relief && kind != Kind::Clash; }
    /// Its words say what the field was, so they need no other reason and no other past.
    bool isOfTheField() const { return kind <= Kind::Reclaim && kind != Kind::Opening; }
    int weight() const;
};

constexpr auto namesOf(Occasion::Kind) {
    return names("last", "capital", "relief", "clash", "opening", "riposte", "again", "reclaim",
                 "newcomer", "at-bay", "onward", "undaunted", "counter", "plain");
}

/// Of a battle's scene that neither the land nor the ledger has taken in.
Occasion occasionOf(const Scenario& scenario, const Scene& scene, const Land& land,
                    const Ledger& ledger);

/// A scene, with what it meant when it happened.
struct Event {
    Scene scene;
    Occasion occasion{};
    Threads threads{};
    std::optional<FactionId> side{}; ///< that won the battle, or gained the land

    /// Null unless the field has a new owner by it.
    const PlacesTaken* capture() const {
        const auto* taken = std::get_if<PlacesTaken>(scene.capture());
        return taken && taken->to != occasion.tenure.owner ? taken : nullptr;
    }
    /// In battle, from the faction whose home it is.
    bool winsAHome(const Scenario& scenario) const;
    bool winsACapital(const Scenario& scenario) const {
        return occasion.tenure.isCapital && winsAHome(scenario);
    }
    /// A main faction's only town, for the first time: the nearest thing where no capital is
    /// marked.
    bool winsAChiefTown(const Scenario& scenario) const;
};

} // namespace albilande::story
