#include "campaign/campaign.h"

#include <random>

// How a campaign is made: afresh, as a branch of another, or as a copy to share.
namespace albilande {
namespace {

std::uint64_t entropy() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

/// All of an older wording that the newer one still has, or else the parts that both begin with.
std::string whatStillStands(const std::string& older, const std::string& newer,
                            std::string_view gap) {
    if (newer.find(older) != std::string::npos) return older;
    const std::string shared(older.begin(), std::ranges::mismatch(older, newer).in1);
    const std::size_t end = shared.rfind(gap);
    return end == std::string::npos ? std::string() : shared.substr(0, end);
}

/// Keeps of a change only the words that `notebook` still has, and then undoes it there.
NotesChange whatUndoWouldTakeBack(const NotesChange& change, Notebook& notebook) {
    NotesChange kept{change.code, {}, {}};
    const BattleNotes now = notebook.notesOn(change.code);
    for (const auto text : BattleNotes::kTexts)
        if (change.before.*text != change.after.*text && now.*text == change.after.*text) {
            kept.before.*text = whatStillStands(change.before.*text, change.after.*text,
                                                text == &BattleNotes::notes ? "\n\n" : "; ");
            kept.after.*text = change.after.*text;
        }
    notebook.replaceNotes(change.code, kept.after, kept.before);
    return kept;
}

} // namespace

Campaign Campaign::begin(std::shared_ptr<const Scenario> scenario,
                         std::span<const RuleSetting> rules, std::optional<std::uint64_t> seed,
                         const Prelude& prelude) {
    RuleValues values = scenario->houseRules;
    for (const RuleSetting& rule : rules) {
        const RuleSetting checked = checkedSetting(scenario->rulebook->options, rule);
        values[checked.key] = checked.value;
    }
    Campaign campaign({std::move(scenario), seed ? *seed : entropy(), std::to_string(entropy())});
    campaign.act([&](Recorder& recorder) {
        recorder.begin(values, prelude.outfit);
        if (prelude.then) prelude.then(recorder);
    });
    return campaign;
}

Campaign Campaign::branchAt(std::size_t moment) const {
    moment = m_history.askingFrom(moment);
    History history;
    for (std::size_t i = 0; i < m_history.cursor() && m_history.stepsIn(i) < moment; ++i) {
        auto action = std::make_shared<Action>(*m_history.actions()[i]);
        action->steps.resize(std::min(action->steps.size(), moment - m_history.stepsIn(i)));
        history.append(std::move(action));
    }
    Notebook notebook = *m_notebook;
    notebook.undone = undoneBattles();
    // The battles that it leaves behind count as undone, so their rows in a shared sheet are
    // skipped.
    for (const BattleRecord& record : m_annals.battles)
        notebook.undone.push_back({*record.ready, record.turn});
    Campaign branch({m_origin.scenario, entropy(), std::to_string(entropy())}, std::move(history),
                    std::move(notebook));
    branch.annotate([&, undone = branch.undoneBattles()](Notebook& own) {
        own.undone = undone;
        for (const UndoneBattle& battle : undone) own.battles.erase(battle.ready.code);
        for (const Battle& battle : branch.now().book().battles())
            if (const BattleRecord* record = m_annals.battle(battle.number);
                record && record->fought)
                own.battles.erase(record->ready->code);
        own.abandonJournalAfter(branch.now().turn());
        own.abandonedJournal.clear();
        own.unmadeRevision.clear();
        own.unmadeRules.reset();
    });
    return branch;
}

Campaign Campaign::forSharing() const {
    Notebook notebook = *m_notebook;
    std::set<std::string_view> codes;
    for (const BattleRecord& record : m_annals.battles) codes.insert(record.ready->code);
    notebook.undone = undoneBattles();
    std::erase_if(notebook.battles, [&](const auto& each) { return !codes.contains(each.first); });
    notebook.abandonJournalAfter(m_history.furthestTurn());
    notebook.abandonedJournal.clear();
    notebook.unmadeRevision.clear();
    notebook.unmadeRules.reset();

    // An import's record has the notes as they then were, with words that may since be erased.
    History::Actions actions = m_history.actions();
    actions.resize(m_history.cursor());
    Notebook earlier = notebook;
    for (auto& action : actions | std::views::reverse) {
        if (action->notes.empty()) continue;
        auto bare = std::make_shared<Action>(*action);
        for (NotesChange& change : bare->notes | std::views::reverse)
            change = whatUndoWouldTakeBack(change, earlier);
        action = std::move(bare);
    }
    History history;
    for (auto& action : actions) history.append(std::move(action));
    return {m_origin, std::move(history), std::move(notebook)};
}

} // namespace albilande
