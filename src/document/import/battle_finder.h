#pragma once

#include "campaign/campaign.h"
#include "document/import/known_names.h"
#include "document/import/result_row.h"

namespace albilande {

/// A battle that a row of results might mean.
struct Candidate {
    BattleReady ready;
    int turn = 0;
    int earlierHere = 0;
    bool undone = false; ///< or called off
    std::string name{};  ///< "battle 3 (BCDFGHJ) at Whiffy in turn 2"
};

/// Works out which battles the names and numbers in a row refer to.
class BattleFinder {
public:
    BattleFinder(const Campaign& campaign, const KnownNames& names);

    /// What a row says of which battle it is. Rows that say the same have equal descriptions.
    struct Description {
        std::optional<std::string> code{};
        std::optional<int> battle{};
        std::optional<int> turn{};
        std::optional<int> earlierHere{}; ///< 1 for "The Second Battle of Whiffy"
        bool raid = false;
        /// "The Battle of Whiffy" is the first there, unless the rest of the sheet says otherwise.
        bool plainTitle = false;
        std::vector<PlaceId> places{}; ///< several if they share a name
        std::vector<FactionId> attackers{};
        std::vector<FactionId> defenders{};

        bool namesOneBattle() const { return code || battle || earlierHere; }
        friend auto operator<=>(const Description&, const Description&) = default;
    };

    /// Throws Error for a name or number that is none.
    Description describe(const ResultRow& row) const;
    /// In order, those that were undone last.
    std::vector<const Candidate*> find(const Description& description) const;
    const std::vector<Candidate>& all() const { return m_candidates; }
    const Candidate* withCode(const QString& typed) const;

    /// What a Battle cell says: a number, a code, a title or a place.
    std::optional<Description> battleCalled(const QString& typed) const;
    /// By its number or its date.
    std::optional<int> turnCalled(const QString& typed) const;

private:
    std::optional<Description> battleTitled(const QString& typed) const;
    Description saidBy(const ResultCell& cell) const;
    std::string whyNoCode(const std::string& code) const;

    const KnownNames& m_names;
    std::vector<Candidate> m_candidates;
    std::map<std::string, const Candidate*> m_byCode;
    std::map<QString, Description> m_titles;
    std::map<QString, int> m_turns;
};

/// "4", "Game 4" or "4.0"
std::optional<int> wholeNumberIn(const QString& typed);

} // namespace albilande
