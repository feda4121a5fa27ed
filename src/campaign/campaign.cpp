#include "campaign/campaign.h"

#include "core/error.h"
#include "core/say.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

void forEachUndoneFact(const History& history, const auto& visit) {
    for (const auto& action : history.actions() | std::views::drop(history.cursor()))
        for (const Step& step : action->steps)
            for (const Fact& fact : step.facts) visit(fact);
}

bool hasJournalPastTheCursor(const Notebook& notebook, const Campaign& campaign) {
    const int last = notebook.journal.empty() ? 0 : notebook.journal.back().turn;
    return last > campaign.now().turn() && last > campaign.history().furthestTurn();
}

} // namespace

Campaign::Campaign(Origin origin)
    : m_origin(std::move(origin)),
      m_scenario(m_origin.scenario),
      m_now(std::make_shared<const War>(scenario())),
      m_state(std::make_shared<const Json>(Json::object())) {}

Campaign::Campaign(Origin origin, History history, Notebook notebook)
    : Campaign(std::move(origin)) {
    m_history = std::move(history);
    m_notebook = std::make_shared<const Notebook>(std::move(notebook));
    moveTo(m_history.cursor());
}

std::uint64_t Campaign::dicePosition() const {
    return m_history.cursor() == 0 ? 0 : m_history.latest().dicePosition;
}

std::shared_ptr<const War> Campaign::at(std::size_t moment) const {
    return restored(moment, m_history.stateAfter(moment));
}

std::shared_ptr<const War> Campaign::restored(std::size_t moment, const Json& state) const {
    const Scenario& then = *scenarioAt(moment);
    auto war =
        &then == &m_now->scenario() ? std::make_shared<War>(*m_now) : std::make_shared<War>(then);
    try {
        war->restore(JsonCursor(state));
    } catch (const Error& error) {
        throw Error(Say::tr("the state after step %1 is damaged: %2", moment, error.what()));
    }
    return war;
}

const std::shared_ptr<const Scenario>& Campaign::scenarioAt(std::size_t moment) const {
    for (std::size_t i = m_history.cursor(); i-- > 0;)
        if (const auto& revised = m_history.actions()[i]->scenario;
            revised && m_history.stepsIn(i) < moment)
            return revised;
    return m_origin.scenario;
}

std::size_t Campaign::endOfTurn(int turn) const {
    const int finished = m_annals.finishedTurns();
    if (turn < 0 || turn > finished)
        throw Error(Say::tr("turn %1 is not a finished turn; use 0 for the start%2", turn,
                            finished > 0 ? Say::tr(", or 1 to %1", finished) : ""));
    // A step that ends a turn runs on into the next, unless that changes anything.
    return turn == 0 ? std::size_t{1} : *m_annals.turns[static_cast<std::size_t>(turn - 1)].ended;
}

std::shared_ptr<const War> Campaign::atBattle(int number) const {
    if (m_now->book().find(number)) return m_now;
    const BattleRecord* record = m_annals.battle(number);
    auto then = record && record->fought ? at(record->foughtAt - 1) : nullptr;
    if (!then || !then->book().find(number)) throw Error(Say::tr("there is no battle %1", number));
    return then;
}

bool Campaign::act(const std::function<void(Recorder&)>& play) {
    Recorder recorder(*this);
    play(recorder);
    recorder.endStep();
    Action& action = recorder.m_action;
    if (action.steps.empty() && action.notes.empty()) return false;
    recorder.checkReadable();
    action.dicePosition = recorder.m_generator.position();
    if (hasJournalPastTheCursor(*m_notebook, *this))
        annotate(
            [&](Notebook& notebook) { notebook.abandonJournalAfter(m_history.furthestTurn()); });
    if (canRedo() || !action.notes.empty())
        annotate([&, undone = undoneBattles()](Notebook& notebook) {
            notebook.undone = undone;
            for (const NotesChange& change : action.notes)
                notebook.replaceNotes(change.code, change.before, change.after);
        });
    m_history.append(std::make_shared<const Action>(std::move(action)));
    m_annals = Annals(m_history);
    m_now = std::move(recorder.m_war);
    m_state = std::move(recorder.m_stateBefore);
    m_scenario = scenarioAt(present());
    return true;
}

void Campaign::undo() {
    if (!canUndo()) throw Error(Say::tr("there is nothing to undo"));
    const Action& action = m_history.latest();
    moveTo(m_history.cursor() - 1);
    if (action.notes.empty()) return;
    annotate([&](Notebook& notebook) {
        for (const NotesChange& change : action.notes | std::views::reverse)
            notebook.replaceNotes(change.code, change.after, change.before);
    });
}

void Campaign::redo() {
    if (!canRedo()) throw Error(Say::tr("there is nothing to redo"));
    moveTo(m_history.cursor() + 1);
    if (m_history.latest().notes.empty()) return;
    annotate([&](Notebook& notebook) {
        for (const NotesChange& change : m_history.latest().notes)
            notebook.replaceNotes(change.code, change.before, change.after);
    });
}

void Campaign::annotate(const std::function<void(Notebook&)>& change) {
    auto notebook = std::make_shared<Notebook>(*m_notebook);
    change(*notebook);
    m_notebook = std::move(notebook);
}

std::vector<UndoneBattle> Campaign::undoneBattles() const {
    std::set<std::string_view> known;
    for (const BattleRecord& record : m_annals.battles) known.insert(record.ready->code);
    std::vector<UndoneBattle> undone;
    const auto consider = [&](const BattleReady* ready, int turn) {
        if (!ready || !known.insert(ready->code).second) return;
        undone.push_back({*ready, turn});
        undone.back().ready.weather.reset(); // it may be from a revision that is undone too
    };
    for (const UndoneBattle& battle : m_notebook->undone) consider(&battle.ready, battle.turn);
    for (const Entry& entry : m_annals.entries)
        if (entry.struck) consider(std::get_if<BattleReady>(entry.fact), entry.turn);
    int turn = m_now->turn();
    forEachUndoneFact(m_history, [&](const Fact& fact) {
        if (const auto* began = std::get_if<TurnBegan>(&fact)) turn = began->turn;
        consider(std::get_if<BattleReady>(&fact), turn);
    });
    return undone;
}

bool Campaign::hasUndoneWork() const {
    bool found = std::ranges::any_of(m_history.actions() | std::views::drop(m_history.cursor()),
                                     [](const auto& action) { return !action->notes.empty(); });
    forEachUndoneFact(m_history, [&](const Fact& fact) {
        const auto* ready = std::get_if<BattleReady>(&fact);
        const auto* fought = std::get_if<BattleFought>(&fact);
        found = found || (fought && !fought->dice)
                || (ready && m_notebook->battles.contains(ready->code));
    });
    return found || (canRedo() && hasJournalPastTheCursor(*m_notebook, *this));
}

void Campaign::moveTo(std::size_t cursor) {
    const std::size_t before = m_history.cursor();
    try {
        m_history.moveTo(cursor);
        auto state = std::make_shared<const Json>(m_history.stateAfter(present()));
        auto war = restored(present(), *state);
        Annals annals(m_history);
        if (!war->outcome() && !war->question()) throw Error(Say::tr("nothing is being asked"));
        if (std::ssize(annals.turns) != war->turn())
            throw Error(Say::tr("the turn is not the one in the history"));
        for (const Battle& battle : war->book().battles())
            if (battle.ready && !annals.battle(battle.number))
                throw Error(Say::tr("battle %1 is not in the history", battle.number));
        m_now = std::move(war);
        m_state = std::move(state);
        m_scenario = scenarioAt(present());
        m_annals = std::move(annals);
    } catch (const Error&) {
        m_history.moveTo(before);
        throw;
    }
}

} // namespace albilande
