#pragma once

#include "rules/area/war.h"

namespace albilande::area {

/// The area rules joined to the preparing of battles, as the rest of the program sees them.
class AreaFamily final : public Family {
public:
    static FamilyType type();
    explicit AreaFamily(const Scenario& scenario);

    std::unique_ptr<Family> clone() const override { return std::make_unique<AreaFamily>(*this); }

    void begin(const RuleValues& rules, FactLog& log) override;
    std::optional<Question> question() const override;
    void answer(const Faces& faces, FactLog& log) override;
    void answer(const Option& option, FactLog& log) override;
    void command(const RecordResult& result, FactLog& log) override;
    void command(const RuleSetting& setting, FactLog& log) override;
    void command(const ResultCorrected& correction, FactLog& log) override;
    void command(const Ruling& ruling, FactLog& log) override;

    int turn() const override { return m_war.turn; }
    int lastTurn() const override { return std::max(m_war.turn, m_war.nextRules.lastTurn()); }
    Date date() const override { return m_war.date; }
    std::optional<Outcome> outcome() const override { return m_war.outcome; }
    RuleValues rules() const override { return valuesOf(m_war.nextRules); }
    Board board() const override;
    std::vector<FactionStanding> standings() const override;
    std::vector<Score> scores() const override;
    int totalScore() const override { return static_cast<int>(m_scenario->places.size()); }
    std::vector<Stake> stakesIn(const Battle& battle) const override;
    std::optional<Obstacle> obstacleTo(PlaceId place) const override;
    void describe(Json& status) const override;

    const War<PlaceSet>& war() const { return m_war; }

private:
    using Map = std::shared_ptr<const Geography<PlaceSet>>;

    Json ownState() const override;
    void restoreOwn(const JsonCursor& state) override;
    Map mapFor(const Rules& rules) const;
    void openNewBattles(FactLog& log);
    std::vector<Option> targetOptions() const;

    Map m_map;     ///< for the war's rules
    Map m_nextMap; ///< for those of its next turn
    War<PlaceSet> m_war;
};

} // namespace albilande::area
