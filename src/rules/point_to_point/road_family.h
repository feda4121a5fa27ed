#pragma once

#include "rules/family.h"
#include "rules/point_to_point/theatre.h"

namespace albilande::roads {

/// The point-to-point rules joined to the preparing of battles, as the rest of the program sees
/// them.
class RoadFamily final : public Family {
public:
    static FamilyType type();

    explicit RoadFamily(const Scenario& scenario);

    std::unique_ptr<Family> clone() const override { return std::make_unique<RoadFamily>(*this); }
    void begin(const RuleValues& rules, FactLog& log) override;
    std::optional<Question> question() const override;
    void answer(const Faces& faces, FactLog& log) override;
    void answer(const Option& option, FactLog& log) override;
    void command(const RecordResult& result, FactLog& log) override;
    void command(const RuleSetting& setting, FactLog& log) override;
    /// Only the record changes: the armies have marched on since.
    void command(const ResultCorrected&, FactLog&) override {}
    void command(const Ruling& ruling, FactLog& log) override;
    void command(const ArmyCommand& command, FactLog& log) override;

    int turn() const override { return m_theatre.turn; }
    int lastTurn() const override;
    Date date() const override { return m_theatre.date; }
    std::optional<Outcome> outcome() const override { return m_theatre.outcome; }
    RuleValues rules() const override { return valuesOf(m_theatre.nextRules); }
    Board board() const override;
    std::vector<FactionStanding> standings() const override;
    std::vector<Score> scores() const override;
    int totalScore() const override { return static_cast<int>(m_theatre.armies.size()); }
    std::vector<Stake> stakesIn(const Battle& battle) const override;
    std::optional<Obstacle> obstacleTo(PlaceId place) const override;
    Forces forces() const override;
    void describe(Json& status) const override;

    const Theatre& theatre() const { return m_theatre; }

private:
    Json ownState() const override;
    void restoreOwn(const JsonCursor& state) override;

    bool isPreparing() const;
    std::vector<Option> options() const;
    std::vector<Option> armyOptions() const;
    void countTroops();
    Army muster(ArmyId army) const;
    void openBattle(FactLog& log);
    /// Whose turn it is, of a side's players who are not in the battle; empty if there is nobody.
    std::string challenger(FactionId side) const;
    std::string commander(ArmyId army) const;
    bool mayRaid(FactionId side) const;
    void carryOut(const StartRaid& raid, FactLog& log);
    void carryOut(const EditList& list, FactLog& log);
    void carryOut(const NamePlayers& players, FactLog& log);

    std::shared_ptr<const RoadMap> m_map;
    Theatre m_theatre;
    IdVector<ArmyId, std::vector<UnitCount>> m_lists;
    IdVector<FactionId, std::vector<std::string>> m_players;
    IdVector<FactionId, int> m_challenges{0, 0}; ///< how many raids each side has started
};

} // namespace albilande::roads
