#pragma once

#include "campaign/campaign.h"
#include "storage/result_file.h"

namespace albilande {

/// A battle that a row of results might mean.
struct Candidate {
    BattleReady ready;
    int turn = 0;
    bool undone = false;
};

/// Works out what the names and numbers in a row refer to.
class BattleFinder {
public:
    explicit BattleFinder(const Campaign& campaign);

    /// What a row says of which battle it is. Rows that say the same have equal descriptions.
    struct Description {
        std::optional<std::string> code;
        std::optional<int> battle;
        std::optional<int> turn;
        std::vector<PlaceId> places; ///< several if they share a name
        std::vector<FactionId> attackers;

        friend auto operator<=>(const Description&, const Description&) = default;
    };

    /// Throws Error for a name or number that is none.
    Description describe(const ResultRow& row) const;
    /// In order, those that were undone last.
    std::vector<const Candidate*> find(const Description& description) const;
    const Candidate* withCode(const std::string& code) const;
    /// The winning side, or none for a draw. Throws Error for somebody who was not there.
    std::optional<FactionId> winnerOf(const QString& typed, const BattleReady& battle) const;

    /// "battle 3 (BCDFGHJ) at Whiffy in turn 2"
    std::string nameOf(const Candidate& candidate) const;

private:
    template <Identifier Id>
    std::vector<Id> lookUp(const std::multimap<QString, Id>& index, const QString& typed) const;

    const Scenario& m_scenario;
    std::vector<Candidate> m_candidates;
    std::map<std::string, const Candidate*> m_byCode;
    std::multimap<QString, PlaceId> m_places;
    std::multimap<QString, FactionId> m_factions;
};

} // namespace albilande
