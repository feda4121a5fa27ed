#pragma once

#include "battle/battle_book.h"
#include "core/stake.h"
#include "rules/input.h"

#include <memory>

namespace albilande {

struct FactionStanding {
    FactionId faction{};
    Standing standing{};
    std::optional<FactionId> side;
    int since = 0;  ///< the turn in which it came to this standing
    int places = 0; ///< or armies on the map
    std::optional<int> points{};
};

/// The armies that are markers, as their lists and players stand. Empty if there are none.
struct Forces {
    struct List {
        std::vector<UnitCount> units;
        std::string commander;
    };
    /// A side that may start a raid now.
    struct Raider {
        FactionId side{};
        std::string challenger;
    };

    IdVector<ArmyId, List> armies{};
    IdVector<FactionId, std::vector<std::string>> players{};
    std::vector<Raider> raiders{};
};

/// Why a place is not among the options for a target.
enum class Obstacle : std::uint8_t {
    OwnPlace,
    FriendHolds,
    Neutral,
    OutOfReach,
    NoArmy,
    HemmedIn,
    FriendThere,
    NoRoad,
    NoRetreat
};

/// A campaign at one moment, under one family of rules. It never rolls, draws or chooses: it asks.
class Family {
public:
    virtual ~Family() = default;
    virtual std::unique_ptr<Family> clone() const = 0;

    /// Sets up the first turn. `rules` may leave any at their defaults.
    virtual void begin(const RuleValues& rules, FactLog& log) = 0;
    /// None once the campaign is over.
    virtual std::optional<Question> question() const = 0;
    /// These two take only what fits the current question.
    virtual void answer(const Faces& faces, FactLog& log) = 0;
    virtual void answer(const Option& option, FactLog& log) = 0;
    /// Commands throw Error if they cannot be carried out now. The state is then of no further use.
    virtual void command(const RecordResult& result, FactLog& log) = 0;
    virtual void command(const RuleSetting& setting, FactLog& log) = 0;
    virtual void command(const ResultCorrected& correction, FactLog& log) = 0;
    virtual void command(const Ruling& ruling, FactLog& log) = 0;
    virtual void command(const ArmyCommand& command, FactLog& log);
    void command(const Mind& mind, FactLog& log);
    void command(const BookCommand& command, FactLog& log) { m_book.command(command, log); }

    virtual int turn() const = 0;
    virtual int lastTurn() const = 0;
    virtual Date date() const = 0;
    virtual std::optional<Outcome> outcome() const = 0;
    /// Every house rule, with any change that waits for the next turn.
    virtual RuleValues rules() const = 0;
    const Scenario& scenario() const { return *m_scenario; }
    const IdVector<FactionId, Mind>& minds() const { return m_minds; }
    virtual Forces forces() const { return {}; }
    const BattleBook& book() const { return m_book; }
    virtual Board board() const = 0;
    /// Each side's leader and then its followers, and last those on no side.
    virtual std::vector<FactionStanding> standings() const = 0;
    virtual std::vector<Score> scores() const = 0;
    /// The most that the scores can add up to.
    virtual int totalScore() const = 0;
    virtual std::vector<Stake> stakesIn(const Battle& battle) const = 0;
    /// None if the place can be picked, or no place is being asked for.
    virtual std::optional<Obstacle> obstacleTo(PlaceId place) const = 0;
    /// Adds the family's own fields to a status.
    virtual void describe(Json& status) const = 0;

    /// The whole state, with no nulls in it, since in a recorded change a null means removal.
    Json state() const;
    /// Throws Error if the rules could not go on from the state.
    void restore(const JsonCursor& state);

protected:
    explicit Family(const Scenario& scenario);
    Family(const Family&) = default;
    Family& operator=(const Family&) = default;

    /// What is the family's own, beside the book and the minds, which are restored first.
    virtual Json ownState() const = 0;
    virtual void restoreOwn(const JsonCursor& state) = 0;

    const Scenario* m_scenario;
    BattleBook m_book;

private:
    IdVector<FactionId, Mind> m_minds;
};

RuleValues ruleValuesIn(const JsonCursor& rules);

struct FamilyType {
    std::string_view name;
    MapForm form;
    std::span<const HouseRule> houseRules;
    std::span<const Decree> decrees; ///< what its umpire can do
    std::vector<std::string> (*problemsWith)(const Scenario&);
    /// The scenario must outlive the family, which is of no use until begun or restored.
    std::unique_ptr<Family> (*create)(const Scenario&);
};

} // namespace albilande
