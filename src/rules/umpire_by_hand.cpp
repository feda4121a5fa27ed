// The tools that every rulebook has at a `by hand` step. They are told as play, not as rulings.

#include "core/spelling.h"
#include "rulebook/compile.h"
#include "rules/additions.h"
#include "rules/free_roll.h"
#include "rules/umpire.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

std::optional<Kind> counterOwnerTyped(const std::string& typed) {
    const auto kind = named<Kind>(lowered(typed));
    if (lowered(typed) != "war" && (!kind || kind == Kind::Battle))
        throw Error(Say::tr("%1 cannot have a counter%2", inQuotes(typed),
                            hintFor(typed, {"faction", "place", "army", "unit", "war"})));
    return kind;
}

} // namespace

void Umpire::refuseUnlessByHand() const {
    if (machine().waits() != Waits::ByHand)
        throw Error(
            Say::tr("%1 is only for a step that is played by hand", inQuotes(m_ruling.name)));
}

void Umpire::rollDice() {
    refuseUnlessByHand();
    const FreeRoll made = FreeRoll::of(m_ruling);
    Rolled roll{{made.dice.dice}, made.faces};
    if (made.dice.bonus != 0) roll.modifiers.push_back({made.dice.bonus});
    Told told{.headline = Say::tr("The dice give %1", roll.total()), .isNote = true, .roll = roll};
    if (!made.purpose.empty()) {
        told.headline = Say::tr("%1: the dice give %2", capitalised(made.purpose), roll.total());
        told.story = Say::tr("%1: the dice gave %2.", capitalised(made.purpose), roll.total());
        told.isNote = false;
    }
    m_log.facts.emplace_back(Said{{}, std::move(told)});
}

void Umpire::askTheDice() {
    refuseUnlessByHand();
    const YesOrNo asked = YesOrNo::of(m_ruling);
    const Rolled roll{{YesOrNo::kDice}, asked.faces};
    const std::array answers{
        Say::tr("No, and worse"), Say::tr("No"),  Say::tr("No"),
        Say::tr("Yes"),           Say::tr("Yes"), Say::tr("Yes, and more besides")};
    const std::string line =
        capitalised(asked.question) + ' ' + answers.at(static_cast<std::size_t>(roll.total() - 1));
    m_log.facts.emplace_back(Said{{}, {.headline = line, .story = line + '.', .roll = roll}});
}

void Umpire::rewrite(const std::function<std::string(const Rulebook&, int)>& change,
                     std::string headline) {
    refuseUnlessByHand();
    int inUse = 0;
    for (const Frame& frame : state().frames)
        inUse = std::max(
            inUse, at(now().book().blocks, at(now().book().steps, frame.step).block).lastLine);
    const auto checked = [](const std::string& source) {
        const rulebook::Compilation made = rulebook::check(source);
        if (!made.rulebook)
            throw Error(Say::tr("the rulebook would then have a mistake: %1",
                                made.mistakes.front().message));
        return source;
    };
    const std::string source = change(now().book(), inUse);
    if (source == now().book().source)
        throw Error(
            Say::tr("that would change nothing; only what was added by hand can be dropped"));
    Json saved = m_war.saved();
    saved["rulebook"] = checked(source);
    if (saved.contains("next_rulebook"))
        saved["next_rulebook"] = checked(change(m_war.nextRulebook(), 0));
    m_war.restore(JsonCursor(saved));
    m_log.facts.emplace_back(Said{{}, {.headline = std::move(headline), .isNote = true}});
}

void Umpire::addCounter() {
    expectValues(3);
    const std::optional<Kind> owner = counterOwnerTyped(value(0, Say::tr("owner")));
    const std::string label = quotable(value(1, Say::tr("name")));
    const std::string forOne = m_ruling.values.size() > 2 ? quotable(m_ruling.values[2]) : "";
    rewrite([&](const Rulebook& book, int) { return withCounter(book, owner, label, forOne); },
            Say::tr("A count is now kept of %1", label));
}

void Umpire::makeTable() {
    const std::string name = quotable(value(0, Say::tr("name")));
    const DiceExpression dice = parseRoll(value(1, Say::tr("dice")));
    OwnTable table{name, dice.dice, {}, dice.bonus};
    for (std::size_t index = 2; index < m_ruling.values.size(); index += 2)
        if (!table.results.emplace(number(index), quotable(value(index + 1, Say::tr("result"))))
                 .second)
            throw Error(Say::tr("the table has two results for %1", number(index)));
    rewrite([&](const Rulebook& book, int inUse) { return withTable(book, table, inUse); },
            Say::tr("A table is drawn up: %1", name));
}

void Umpire::drop() {
    expectValues(2);
    const std::string& what = value(0, Say::tr("owner"));
    const std::string name = quotable(value(1, Say::tr("name")));
    if (lowered(what) == "table") {
        rewrite([&](const Rulebook& book, int inUse) { return withoutTable(book, name, inUse); },
                Say::tr("A table is put away: %1", name));
        return;
    }
    const std::optional<Kind> owner = counterOwnerTyped(what);
    rewrite(
        [&](const Rulebook& book, int inUse) { return withoutCounter(book, owner, name, inUse); },
        Say::tr("No more count is kept of %1", name));
}

} // namespace albilande
