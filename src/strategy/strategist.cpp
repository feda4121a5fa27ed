#include "strategy/strategist.h"

#include "rules/questions.h"
#include "rules/wording.h"
#include "strategy/chooser.h"
#include "strategy/imagined_deck.h"

namespace albilande {
namespace {

using WideChooser = Chooser<WideGroup>;

/// Of the lines that add to the option, the one that lifts it farthest above the worst. Failing
/// those, one that counts more against others.
Reasoning reasonFromLines(Machine<WideGroup>& machine, PlayStyle style, int chosen) {
    const rulebook::PickStep& pick = at(machine.now.book().picks, machine.step().n);
    const rulebook::Preference* best = nullptr;
    std::tuple<bool, int, int> hardest;
    for (const rulebook::Preference& line : pick.preferences) {
        if (!line.isFor(style) || line.motive.empty()) continue;
        std::vector<int> weights;
        for (const Choice choice : machine.choices()) {
            assume(machine.now, pick, choice);
            weights.push_back(WideChooser::weightOf(Evaluator(machine.now), line));
        }
        const int own = at(weights, chosen);
        const auto [lowest, highest] = std::ranges::minmax(weights);
        if (own <= 0 && (own < highest || own == lowest)) continue;
        if (const std::tuple pull(own > 0, own - lowest, own); pull > hardest) {
            hardest = pull;
            best = &line;
        }
    }
    if (!best) return {style, Say::tr("on a whim"), true};
    assume(machine.now, pick, at(machine.choices(), chosen));
    return {style, spell(machine.now, best->motive)};
}

Reasoning reasonFrom(Leaning leaning, PlayStyle style, const Option& option,
                     const Scenario& scenario) {
    const std::string place =
        option.approach && !option.army ? scenario[option.approach->target()].name : "";
    switch (leaning) {
    case Leaning::Victory: return {style, Say::tr("with the end of the war in sight")};
    case Leaning::Score: return {style, Say::tr("to get ahead")};
    case Leaning::Home: return {style, Say::tr("for the sake of its homeland")};
    case Leaning::Odds: return {style, Say::tr("to fight only at the best odds")};
    case Leaning::Battle:
        return {style, place.empty() ? Say::tr("to bring on a battle")
                                     : Say::tr("to fight for %1", place)};
    case Leaning::Nearness: break;
    }
    return {style, Say::tr("to close on the enemy")};
}

} // namespace

Decision decide(const War& war, const Question& question, std::uint64_t seed) {
    // Every company is hired, and what is to be done by hand is left undone.
    if (question.topic != Topic::Pick) return {question.options.front().id};
    const PlayStyle style = war.controllers()[*question.actor].style;
    if (question.options.size() == 1)
        return {question.options.front().id,
                Reasoning{style, Say::tr("for want of any other choice"), true}};

    Machine<WideGroup> machine = war.machine();
    machine.now.hired = ImaginedDeck(war).hiredStrengths();
    WideChooser chooser;
    QuickDice dice(seed);
    const int chosen = chooser.choose(machine, style, dice);
    const Option option = question.options.size() == machine.choices().size()
                              ? at(question.options, chosen)
                              : at(questionOf(war.machine()).options, chosen);
    // It has leanings only where it has no lines.
    const std::optional<Leaning> leaning = chooser.leanings().strongestFor(chosen);
    return {option.id, leaning ? reasonFrom(*leaning, style, option, war.scenario())
                               : reasonFromLines(machine, style, chosen)};
}

} // namespace albilande
