#include "core/say.h"
#include "storage/scenario_draft.h"
namespace albilande {
namespace {

constexpr int kMostUnitsOnACard = 99;
constexpr std::size_t kMostEffectsOnACard = 10;

Effect readEffect(ScenarioDraft& draft, const JsonCursor& at) {
    draft.problems.allowOnly(at, {"do", "army", "count", "troop", "kind"});
    Effect effect{draft.read<EffectKind>(at["do"])};
    draft.optional(at, "army", effect.army);
    draft.optional(at, "kind", effect.troopKind);
    if (const auto count = at.find("count")) effect.count = count->integer(1, kMostUnitsOnACard);
    if (effect.kind == EffectKind::Add || at.find("troop"))
        effect.troop = draft.read<TroopId>(at["troop"]);
    return effect;
}

Company readCompany(ScenarioDraft& draft, const JsonCursor& at) {
    draft.problems.allowOnly(at, {"troop", "units"});
    Company company{draft.read<TroopId>(at["troop"])};
    if (const auto units = at.find("units")) company.units = units->integer(1, kMostUnitsOnACard);
    return company;
}

template <class T>
void readOneOrMore(ScenarioDraft& draft, const JsonCursor& card, std::string_view key,
                   std::vector<T>& values) {
    draft.problems.optional(card, key, [&](const JsonCursor& at) {
        values =
            at.json().is_array() ? draft.read<std::vector<T>>(at) : std::vector{draft.read<T>(at)};
    });
}

} // namespace

void readTroops(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    problems.each(root, "troops", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "name", "kind", "cavalry", "strength", "note", "morale"});
        Troop& troop = draft.add(draft.scenario.troops, at);
        problems.attempt([&] { troop.name = ScenarioDraft::readName(at["name"]); });
        problems.optional(at, "cavalry", [&](const JsonCursor& weight) {
            troop.cavalry = draft.read<Cavalry>(weight);
            troop.kind = TroopKind::Horse;
        });
        draft.optional(at, "kind", troop.kind);
        draft.optional(at, "note", troop.note);
        draft.optional(at, "morale", troop.needsMorale);
        problems.optional(at, "strength",
                          [&](const JsonCursor& worth) { troop.strength = worth.integer(1, 99); });
    });
}

void readCards(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    problems.each(root, "cards", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"id", "title", "flavour", "text", "severe", "edge", "company",
                                "effects", "picture", "retired", "for", "where", "lasts",
                                "unit_name", "morale"});
        Card& card = draft.add(draft.scenario.cards, at);
        problems.attempt([&] { card.title = ScenarioDraft::readName(at["title"]); });
        draft.optional(at, "flavour", card.flavour);
        draft.optional(at, "text", card.text);
        draft.optional(at, "morale", card.needsMorale);
        problems.optional(at, "unit_name", [&](const JsonCursor& name) {
            card.unitName = ScenarioDraft::readName(name);
        });
        draft.optional(at, "severe", card.severe);
        draft.optional(at, "retired", card.retired);
        problems.optional(at, "picture", [&](const JsonCursor& name) {
            card.picture = draft.readPictureName(name);
        });
        problems.optional(at, "edge",
                          [&](const JsonCursor& edge) { card.edge = edge.integer(-99, 99); });
        problems.optional(at, "company", [&](const JsonCursor& company) {
            card.company = readCompany(draft, company);
        });
        readOneOrMore(draft, at, "for", card.factions);
        readOneOrMore(draft, at, "where", card.grounds);
        draft.optional(at, "lasts", card.lasts);
        if (card.company && card.lasts != Lasts::Battle)
            at["lasts"].fail(Say::tr("a company for hire stays until it is dismissed"));
        problems.each(at, "effects", [&](const JsonCursor& effect) {
            if (card.effects.size() == kMostEffectsOnACard)
                at.fail(Say::tr("has more effects than the limit of %1", kMostEffectsOnACard));
            card.effects.push_back(readEffect(draft, effect));
        });
    });
}

} // namespace albilande
