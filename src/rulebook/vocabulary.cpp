#include "rulebook/vocabulary.h"

#include "core/say.h"
#include "core/spelling.h"
#include "core/troop.h"

namespace albilande::rulebook {

std::span<const Trait> builtInProperties() {
    const auto group = [](const char* name, Kind owner, Property which, Kind kind) {
        return Trait{name, owner, Op::PropertyOf, static_cast<int>(which), {Type::Group, kind}};
    };
    const auto number = [](const char* name, Kind owner, Op op) {
        return Trait{name, owner, op, 0, {Type::Number}};
    };
    static const std::vector<Trait> all{
        group("side", Kind::Faction, Property::Side, Kind::Faction),
        group("allies", Kind::Faction, Property::Allies, Kind::Faction),
        group("enemies", Kind::Faction, Property::Enemies, Kind::Faction),
        group("places", Kind::Faction, Property::Places, Kind::Place),
        group("homes", Kind::Faction, Property::Homes, Kind::Place),
        group("armies", Kind::Faction, Property::Armies, Kind::Army),
        number("joined", Kind::Faction, Op::Joined),
        number("score", Kind::Faction, Op::Score),
        group("holder", Kind::Place, Property::Holder, Kind::Faction),
        group("home", Kind::Place, Property::Home, Kind::Faction),
        group("neighbours", Kind::Place, Property::Neighbours, Kind::Place),
        group("armies", Kind::Place, Property::ArmiesThere, Kind::Army),
        number("position", Kind::Place, Op::Position),
        group("next", Kind::Place, Property::Next, Kind::Place),
        group("previous", Kind::Place, Property::Previous, Kind::Place),
        group("faction", Kind::Army, Property::Faction, Kind::Faction),
        group("side", Kind::Army, Property::Side, Kind::Faction),
        group("place", Kind::Army, Property::Place, Kind::Place),
        group("units", Kind::Army, Property::Units, Kind::Unit),
        number("strength", Kind::Army, Op::Strength),
        group("army", Kind::Unit, Property::Army, Kind::Army),
        number("strength", Kind::Unit, Op::Strength),
        group("attacker", Kind::Battle, Property::Attacker, Kind::Faction),
        group("defender", Kind::Battle, Property::Defender, Kind::Faction),
        group("winner", Kind::Battle, Property::Winner, Kind::Faction),
        group("loser", Kind::Battle, Property::Loser, Kind::Faction),
        group("attackers", Kind::Battle, Property::Attackers, Kind::Faction),
        group("attacking_army", Kind::Battle, Property::AttackingArmy, Kind::Army),
        group("defending_army", Kind::Battle, Property::DefendingArmy, Kind::Army),
        group("winning_army", Kind::Battle, Property::WinningArmy, Kind::Army),
        group("losing_army", Kind::Battle, Property::LosingArmy, Kind::Army),
        group("field", Kind::Battle, Property::Field, Kind::Place),
        group("origin", Kind::Battle, Property::Origin, Kind::Place),
        number("grade", Kind::Battle, Op::Grade),
        group("attacking_side", Kind::Battle, Property::AttackingSide, Kind::Faction),
        group("defending_side", Kind::Battle, Property::DefendingSide, Kind::Faction),
        group("old_winner", Kind::Battle, Property::OldWinner, Kind::Faction)};
    return all;
}

std::span<const Trait> builtInMarks() {
    static const std::vector<Trait> all = [] {
        std::vector<Trait> marks;
        const auto add = [&](std::string_view name, Kind owner, auto which, Op op = Op::Marked) {
            marks.push_back(
                {std::string(name), owner, op, static_cast<int>(which), {Type::Group, owner}});
        };
        for (const std::string_view name : namesOf(Standing{}))
            add(name, Kind::Faction, *named<Standing>(name));
        add("fighting", Kind::Faction, Mark::Fighting);
        add("unheld", Kind::Place, Mark::Unheld);
        add("vacant", Kind::Place, Mark::Vacant);
        add("coastal", Kind::Place, Mark::Coastal);
        add("fit", Kind::Unit, Mark::Fit);
        add("light", Kind::Unit, Mark::Light);
        add("heavy", Kind::Unit, Mark::Heavy);
        add("cavalry", Kind::Unit, Mark::Cavalry);
        add("drawn", Kind::Battle, Mark::Drawn);
        // Words that the language gains must not break a rulebook that already uses them.
        for (const std::string_view name : namesOf(TroopKind{})) {
            add(name, Kind::Unit, *named<TroopKind>(name), Op::OfTroopKind);
            marks.back().yields = named<TroopKind>(name) > TroopKind::Wonder;
        }
        add("contested", Kind::Place, Mark::Contested);
        marks.back().yields = true;
        add("latest", Kind::Battle, Mark::Latest);
        marks.back().yields = true;
        return marks;
    }();
    return all;
}

std::span<const std::string_view> standingNames() {
    static constexpr auto kAll =
        names("turn", "year", "period", "roll", "passed", "failed", "battle", "yes", "no", "sides",
              "factions", "places", "armies", "units", "battles", "it", "none", "nobody", "empty");
    return kAll;
}

std::span<const std::string_view> verbs() {
    static constexpr auto kAll = names("rolls", "picks", "attacks", "takes", "joins", "submits",
                                       "becomes", "moves", "returns", "recruits", "wins", "draws",
                                       "fields", "sends", "leads", "may", "secretly");
    return kAll;
}

std::span<const std::string_view> stepWords() {
    static constexpr auto kAll =
        names("let", "set", "add", "take", "if", "else", "on", "for", "repeat", "stop", "skip",
              "done", "do", "roll", "dice", "fight", "remove", "advance", "say", "note", "by",
              "the", "brief", "lay", "reveal", "refuse", "drop", "ask");
    return kAll;
}

bool isReserved(std::string_view word) {
    static constexpr auto kAll =
        names("and", "or", "not", "is", "are", "in", "of", "if", "else", "where", "among", "plus",
              "except", "within", "with", "it", "none", "nobody", "empty");
    return isAmong(word, kAll);
}

bool isVerb(const Token& token) {
    return std::ranges::any_of(verbs(), [&](std::string_view verb) {
        return token.is(verb) || (verb.ends_with('s') && token.is(verb.substr(0, verb.size() - 1)));
    });
}

bool isComparison(const Token& token) {
    static constexpr auto kAll = names("is", "are", "=", "!=", "<", "<=", ">", ">=");
    return !token.isQuoted() && isAmong(token.text, kAll);
}

std::string_view pluralOf(Kind kind) {
    return names("factions", "places", "armies", "units",
                 "battles")[static_cast<std::size_t>(kind)];
}

std::string didYouMean(std::string_view words) {
    return Say::tr("; did you mean %1?", inQuotes(words));
}

std::string oneOf(Kind kind) {
    switch (kind) {
    case Kind::Faction: return Say::tr("a faction");
    case Kind::Place: return Say::tr("a place");
    case Kind::Army: return Say::tr("an army");
    case Kind::Unit: return Say::tr("a unit");
    case Kind::Battle: break;
    }
    return Say::tr("a battle");
}

std::string described(const Shape& shape) {
    if (shape.type == Type::Number) return Say::tr("a number");
    if (shape.type == Type::Truth) return Say::tr("a yes or no");
    if (shape.type == Type::Word)
        return Say::tr("a word (%1)", alternatives({shape.words.begin(), shape.words.end()}));
    if (!shape.kind) return Say::tr("an empty group");
    return Say::tr("%1 or a group of them", oneOf(*shape.kind));
}

} // namespace albilande::rulebook
