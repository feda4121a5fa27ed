#pragma once

#include "rules/changes.h"
#include "rules/war.h"
#include "rules/wording.h"

namespace albilande {

/// Listens to a war's machine for as long as it lives. It reports what happens as facts, and puts
/// battles on the table.
class Narrator final : public Observer {
public:
    Narrator(War& war, FactLog& log);
    ~Narrator() override;
    Narrator(const Narrator&) = delete;
    Narrator& operator=(const Narrator&) = delete;

    /// A roll or a pick, which what follows straight from it will take in.
    void answered(Fact fact, std::optional<Approach> way = {});
    /// The next `say` of a ruling tells this fact.
    void ruled(Ruling ruling);
    /// The turn is about to run from its start.
    void noteOpening();
    /// Once the machine has stopped.
    void finish();

    void turnBegan() override;
    void turnEnded() override;
    void warEnded() override;
    void changing(const rulebook::Step& step) override;
    void changed(const rulebook::Step& step) override;
    void declaring(const rulebook::Step& step, const Declaration& made) override;
    void declared(int clash) override { noteMarch(clash); }
    void tell(const rulebook::Step& step) override;
    void movedOn() override { m_movedOn = true; }
    std::string spell(const rulebook::Text& text) override;
    void ordered(const TableOrder& order) override;
    void layTable(int clash) override;
    void openBattles() override;

    /// Reports how the world differs from `before`, as a step of this kind would be reported.
    void reportChanges(const World& before, const rulebook::Step& step, const Told& told);
    /// Just before it is declared, and then with the clash that it has become part of.
    void reportAttack(const Declaration& made, Approach approach, const Told& told);
    void noteMarch(int clash);

private:
    /// The war as a turn was about to run.
    struct Opening {
        std::size_t facts;
        bool followsATurn;
        War war;
    };

    Whole& now() const { return m_war.m_machine.now; }
    Told toldBy(const rulebook::Step& step, std::optional<FactionId>* faction = nullptr);
    int nextStory(int line, int stories, int faction);
    void report(Fact fact);
    void reveal();
    Battle battleFor(int index);

    War& m_war;
    FactLog& m_log;
    World m_before;
    std::optional<std::size_t> m_answer; ///< the fact of the roll or the pick, while it is the last
    std::optional<Approach> m_way;       ///< to the place that was picked
    bool m_movedOn = false;
    std::optional<std::size_t> m_ruling;
    bool m_turnHasEnded = false;
    std::vector<Opening> m_openings;
};

} // namespace albilande
