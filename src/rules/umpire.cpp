// The umpire: reading a ruling, the rulebook's own, and corrections.

#include "rules/umpire.h"

#include "core/spelling.h"
#include "rules/attribute_values.h"
#include "rules/free_roll.h"

namespace albilande {

int rulingNamed(const Rulebook& rulebook, std::string_view name) {
    const auto found = std::ranges::find_if(rulebook.blocks, [&](const rulebook::Block& block) {
        return block.form == rulebook::Block::Form::Ruling && block.name == name;
    });
    return found == rulebook.blocks.end() ? kNone
                                          : static_cast<int>(found - rulebook.blocks.begin());
}

void Umpire::rule(const Ruling& ruling) {
    static const std::map<std::string_view, void (Umpire::*)()> kBuiltIn{
        {"standing", &Umpire::setStanding},
        {"remove", &Umpire::removeArmy},
        {"battle", &Umpire::startBattle},
        {"set", &Umpire::set},
        {"cancel", &Umpire::cancel},
        {"turn", &Umpire::callTurn},
        {Ruling::kSkip, &Umpire::skip},
        {"hire", &Umpire::hire},
        {"end", &Umpire::end},
        {"resume", &Umpire::resume},
        {"extend", &Umpire::extend},
        {FreeRoll::kRuling, &Umpire::rollDice},
        {YesOrNo::kRuling, &Umpire::askTheDice},
        {"counter", &Umpire::addCounter},
        {"table", &Umpire::makeTable},
        {"drop", &Umpire::drop}};
    m_ruling = {lowered(ruling.name), ruling.values};
    if (const int own = rulingNamed(now().book(), m_ruling.name); own != kNone) {
        runOwn(own);
    } else if (const auto found = kBuiltIn.find(m_ruling.name); found != kBuiltIn.end()) {
        (this->*found->second)();
    } else if (m_ruling.name == "holder") {
        expectValues(2);
        const int place = thing(0, Kind::Place);
        setHolder(place, value(1, Say::tr("faction")));
    } else if (m_ruling.name == "place") {
        expectValues(2);
        const int army = thing(0, Kind::Army);
        putArmy(army, value(1, Say::tr("place")));
    } else {
        const std::vector<RulingForm> forms = m_war.rulings();
        std::vector<std::string_view> known;
        for (const RulingForm& form : forms)
            if (std::ranges::count(known, form.name) == 0) known.emplace_back(form.name);
        throw Error(Say::tr("these rules have no ruling %1%2", inQuotes(m_ruling.name),
                            hintFor(m_ruling.name, known)));
    }
    m_narrator.finish();
}

const std::string& Umpire::value(std::size_t index, const std::string& wanted) const {
    if (index >= m_ruling.values.size())
        throw Error(Say::tr("the umpire's %1 needs its %2", m_ruling.name, wanted));
    return m_ruling.values[index];
}

int Umpire::thing(std::size_t index, Kind kind) const {
    return thingWithId(now().scenario(), state().world, kind,
                       value(index, std::string(albilande::nameOf(kind))));
}

int Umpire::number(std::size_t index) const {
    const std::string& word = value(index, Say::tr("number"));
    const auto found = parseInteger(word);
    if (!found || *found != limits::bounded(*found))
        throw Error(Say::tr("%1 is not a whole number in range", inQuotes(word)));
    return *found;
}

int Umpire::side(std::size_t index) const {
    value(index, Say::tr("side"));
    const int faction = thing(index, Kind::Faction);
    if (state().world.factions[faction].standing == Standing::Main) return faction;
    std::vector<std::string_view> sides;
    for (const Score& score : m_war.scores()) sides.emplace_back(now().scenario()[score.side].id);
    throw Error(
        Say::tr("%1 is not a side; use %2", inQuotes(m_ruling.values[index]), alternatives(sides)));
}

std::string Umpire::nameOf(Kind kind, int thing) const {
    return nameOfThing(now().scenario(), state().world, kind, thing);
}

void Umpire::expectValues(std::size_t most) const {
    if (m_ruling.values.size() > most)
        throw Error(Say::tr("%1 is more than that command takes", inQuotes(m_ruling.values[most])));
}

void Umpire::refuseIfOver() const {
    if (state().outcome) throw Error(Say::tr("the war is over; reopen or extend it first"));
}

void Umpire::refuseInABattle() const {
    if (std::ranges::any_of(state().frames, &Frame::fighting))
        throw Error(Say::tr("a battle has been begun; finish it, call it off, or undo, first"));
}

void Umpire::tell(std::string headline, int faction, int place) {
    Ruling told = m_ruling;
    told.faction = idOf<FactionId>(faction);
    told.told.headline = std::move(headline);
    if (place != kNone) told.told.mentions.push_back(static_cast<PlaceId>(place));
    m_narrator.ruled(std::move(told));
}

void Umpire::interrupting(const std::function<void()>& work) {
    const std::optional<Outcome> outcome = state().outcome;
    const std::vector<Score> scores = m_war.scores();
    const int turn = state().turn;
    const std::size_t first = m_log.facts.size();
    if (outcome) m_log.facts.emplace_back(WarResumed{turn});
    machine().interrupt(true);
    work();
    machine().run();
    if (!outcome || !state().outcome || state().turn != turn) return;
    // A war that is over just as it was has not been reopened.
    const bool endedAgain = std::holds_alternative<WarEnded>(m_log.facts.back());
    if (endedAgain && (state().outcome != outcome || m_war.scores() != scores)) return;
    if (endedAgain) m_log.facts.resize(m_log.facts.size() - 2);
    m_log.facts.erase(m_log.facts.begin() + static_cast<std::ptrdiff_t>(first));
}

void Umpire::runOwn(int block) {
    const rulebook::Block& own = at(now().book().blocks, block);
    expectValues(own.parameters);
    if (own.mayFight) {
        refuseIfOver();
        refuseInABattle();
    }
    tell(Say::tr("The umpire rules: %1", own.label.empty() ? inWords(own.name) : own.label));
    interrupting([&] {
        for (std::size_t index = 0; index < own.parameters; ++index) {
            const rulebook::Variable& parameter = own.variables[index];
            if (parameter.type == rulebook::Type::Number) {
                state().memory.numbers[parameter.slot] = number(index);
            } else if (parameter.type == rulebook::Type::Word) {
                state().memory.numbers[parameter.slot] =
                    parseValue(now().scenario(), state().world,
                               {.name = parameter.name,
                                .form = rulebook::Attribute::Form::Words,
                                .words = parameter.words},
                               value(index, parameter.name));
            } else if (!parameter.onlySides) {
                now().variables[parameter.slot] = WideGroup::of(thing(index, parameter.kind));
            } else {
                const bool leftOut = index + 1 == own.parameters && index == m_ruling.values.size();
                now().variables[parameter.slot] = WideGroup::of(leftOut ? kNone : side(index));
            }
        }
        machine().enter(block);
    });
}

void Umpire::correct(const Correction& correction) {
    const BattleReady& battle = correction.battle;
    Clash past{.stage = Clash::Stage::Past,
               .attacker = thingOf(battle.attacker),
               .defender = thingOf(battle.defender),
               .attackingSide = thingOf(battle.attackers.front()),
               .defendingSide = thingOf(battle.defenders.front()),
               .attackers = NarrowGroup::of(thingOf(battle.attacker)),
               .field = thingOf(battle.place),
               .verdict = correction.verdict,
               .oldVerdict = correction.was};
    past.grade = correction.grade;
    if (battle.armies.size() == 2) {
        past.attackingArmies.set(indexOf(battle.armies[0]));
        past.defendingArmy = thingOf(battle.armies[1]);
    }
    if (const int index = m_war.clashNumbered(battle.battle); index != kNone) {
        Clash& clash = state().clashes[index];
        clash.grade = correction.grade;
        clash.verdict = verdictFor(
            now().scenario(),
            idOf<FactionId>(Clash::winnerOf(past.verdict, past.attackingSide, past.defendingSide)),
            static_cast<FactionId>(clash.attackingSide),
            static_cast<FactionId>(clash.defendingSide));
        // Nothing has come of it yet, so the new result simply takes its place.
        if (clash.stage == Clash::Stage::Fought) {
            if (machine().waits() == Waits::ForResults) machine().run();
            m_narrator.finish();
            return;
        }
    }
    const int hook = now().book().hook(rulebook::Hook::AfterCorrection);
    if (hook == rulebook::kAbsent || battle.raid || correction.verdict == correction.was) return;
    past.overtaken = correction.foughtOverSince
                     || thoseMarked(now(), rulebook::Mark::Contested).contains(past.field);
    interrupting([&] { machine().enter(hook, now().addClash(past)); });
    m_narrator.finish();
}

} // namespace albilande
