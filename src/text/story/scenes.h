#pragma once

#include "text/chapter.h"

#include <map>
#include <set>

namespace albilande::story {

/// A faction is out of the war by it, or a vassal.
bool isAFall(const Fact& fact);

/// One thing that happened in a turn, with the facts that belong to it.
struct Scene {
    const Fact* fact = nullptr;
    const BattleRecord* battle = nullptr;     ///< if the fact is its result, or that it waits
    const AttackDeclared* declared = nullptr; ///< that led to the battle
    std::vector<const Fact*> before{};        ///< between that and the result
    std::vector<const Fact*> after{};         ///< what came of it
    /// By a result that was corrected too late to change the map.
    std::vector<const PlacesTaken*> takenRegardless{};

    std::vector<const Fact*> facts() const;
    bool wasFought() const { return battle && battle->fought && !battle->fought->calledOff; }
    /// It was not the enemy that attacked, when the armies met.
    bool isAsDeclared() const {
        return !declared || declared->attack.attacker == battle->ready->attacker;
    }
    /// Of its battle, or the one place whose taking it is.
    std::optional<PlaceId> field() const;
    /// That by which the field, and no more, was taken: by the winner, if it has a battle. Or null.
    const Fact* capture() const;
    /// Whether a faction or an army fell by it, or much land changed hands.
    bool isFateful() const;
};

/// Sorts facts into scenes. What a correction changed is put with the battle that it corrects.
class SceneSetter {
public:
    explicit SceneSetter(const Campaign& campaign);

    std::vector<Scene> scenesOf(const Chapter& chapter) const;

private:
    void correct(Scene& scene) const;

    const Campaign& m_campaign;
    std::map<int, std::vector<const Fact*>> m_corrections; ///< the last of each battle
    std::set<const Fact*> m_ofCorrections;
};

} // namespace albilande::story
