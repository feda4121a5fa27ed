#pragma once

#include "campaign/annals.h"
#include "campaign/recorder.h"
#include "core/error.h"

#include <functional>

namespace albilande {

/// What is settled when a campaign begins.
struct Origin {
    std::shared_ptr<const Scenario> scenario;
    std::uint64_t seed = 0;
    std::string identity; ///< tells it from every other campaign, even one with the same seed
};

/// What a new campaign does as part of its beginning, which cannot be undone.
struct Prelude {
    std::vector<BookCommand> outfit{}; ///< sets the player's game, with no word in the chronicle
    std::function<void(Recorder&)> then{};
};

/// A campaign's history, the state that it has led to, and the player's notes beside it.
class Campaign {
public:
    /// A new campaign. `rules` go over the scenario's own. Throws Error if one is refused.
    static Campaign begin(std::shared_ptr<const Scenario> scenario,
                          std::span<const RuleSetting> rules = {},
                          std::optional<std::uint64_t> seed = std::nullopt,
                          const Prelude& prelude = {});
    /// A recorded campaign. Throws Error if the record is damaged.
    Campaign(Origin origin, History history, Notebook notebook);

    const Origin& origin() const { return m_origin; }
    /// With every revision that is done. All that the history names is in it, under the same id.
    const Scenario& scenario() const { return *m_scenario; }
    const std::shared_ptr<const Scenario>& sharedScenario() const { return m_scenario; }
    const History& history() const { return m_history; }
    const Annals& annals() const { return m_annals; }
    const War& now() const { return *m_now; }
    /// How many steps are done.
    std::size_t present() const { return m_history.steps().size(); }
    std::uint64_t dicePosition() const;

    /// The state after so many steps. Looking changes nothing.
    std::shared_ptr<const War> at(std::size_t moment) const;
    /// Turn 0 is the start. These throw Error if the turn is not finished.
    std::size_t endOfTurn(int turn) const;
    std::shared_ptr<const War> atEndOfTurn(int turn) const { return at(endOfTurn(turn)); }
    /// The state in which a battle waits, or last waited. Throws Error if there is no such battle.
    std::shared_ptr<const War> atBattle(int number) const;

    /// Makes all that `play` does one action, or none if it throws. False if it did nothing.
    bool act(const std::function<void(Recorder&)>& play);

    bool canUndo() const { return m_history.cursor() > 1; }
    bool canRedo() const { return m_history.cursor() < m_history.actions().size(); }
    /// These throw Error at the ends of the history.
    void undo();
    void redo();

    const Notebook& notebook() const { return *m_notebook; }
    const std::shared_ptr<const Notebook>& sharedNotebook() const { return m_notebook; }
    /// Changes the notebook, and leaves the history alone.
    void annotate(const std::function<void(Notebook&)>& change);
    /// Every battle that was once prepared and is not part of the war now.
    std::vector<UndoneBattle> undoneBattles() const;
    /// Whether playing on would put a result, a note or a photo beyond the reach of redo.
    bool hasUndoneWork() const;

    /// A new campaign with this one's past up to a moment, and dice of its own from there.
    Campaign branchAt(std::size_t moment) const;
    /// With none of the words and photos that were abandoned, erased or never put to use.
    Campaign forSharing() const;

private:
    friend class Recorder;

    explicit Campaign(Origin origin);
    void moveTo(std::size_t cursor);
    std::shared_ptr<const War> restored(std::size_t moment, const Json& state) const;
    const std::shared_ptr<const Scenario>& scenarioAt(std::size_t moment) const;

    Origin m_origin;
    std::shared_ptr<const Scenario> m_scenario;
    History m_history;
    Annals m_annals;
    std::shared_ptr<const War> m_now;
    std::shared_ptr<const Json> m_state; ///< `m_now`, as the history has it
    std::shared_ptr<const Notebook> m_notebook = std::make_shared<const Notebook>();
};

} // namespace albilande
