#include "battle/battle_book.h"
#include "core/codec.h"
#include "core/say.h"

namespace albilande {
namespace {

/// Only for saves of release 1.0, whose units had no ids.
void giveMissingIds(const Scenario& scenario, Battle& battle) {
    for (Army* army : battle.armies())
        for (Contingent& contingent : army->contingents)
            for (Unit& unit : contingent.units)
                if (unit.id.empty())
                    unit.id = nextRegiment(scenario, battle, contingent, unit.troop).id;
    for (Army* army : battle.armies())
        for (Contingent& contingent : army->asRolled) {
            std::map<TroopId, int> counts;
            for (Unit& unit : contingent.units)
                if (const int nth = counts[unit.troop]++; unit.id.empty())
                    unit.id = regimentOf(scenario, contingent, unit.troop, nth).id;
        }
}

Battle readBattle(const Scenario& scenario, const JsonCursor& at) {
    auto battle = Codec(scenario).read<Battle>(at);
    if (battle.place && battle.approach.route.empty()) at["approach"].fail(Say::tr("has no route"));
    for (const Square& square : battle.field.squares)
        if (square.position < 1 || square.position > Battlefield::kSquares || square.turns < 0
            || square.turns > 3)
            at["field"].fail(Say::tr("has a card off the table"));
    for (const Army* army : battle.armies())
        for (const DrawnCard& drawn : army->cards)
            if ((drawn.use == CardUse::Offered || drawn.use == CardUse::Hired)
                && !scenario[drawn.card].company)
                at.fail(Say::tr("offers a card that is no company"));
    giveMissingIds(scenario, battle);
    return battle;
}

template <class T>
void storeIfAny(const Codec& codec, Json& state, const char* key, const T& values) {
    if (!values.empty()) state[key] = codec.encode(values);
}

template <class T>
void restoreIfAny(const Codec& codec, const JsonCursor& state, const char* key, T& value) {
    const auto found = state.find(key);
    value = found ? codec.read<T>(*found) : T();
}

} // namespace

// Cards and battles are keyed, not listed, so that a step records only the ones it changed.
void BattleBook::store(Json& state) const {
    const Codec codec(*m_scenario);
    Json& cards = state["cards"] = Json::object();
    for (const CardId card : m_deck.piles.ids())
        if (m_deck.piles[card] != Pile::Deck)
            cards[(*m_scenario)[card].id] = Codec::encode(m_deck.piles[card]);
    state["hired"] = codec.encode(m_deck.hired);
    if (m_collection != Collection()) state["collection"] = codec.encode(m_collection);
    if (m_hasGame) state["game"] = codec.encode(m_game);
    storeIfAny(codec, state, "lasting_cards", m_deck.lasting);
    storeIfAny(codec, state, "names", m_names);
    storeIfAny(codec, state, "resting", m_resting);
    storeIfAny(codec, state, "last_missions", m_lastMissions);
    Json& battles = state["battles"] = Json::object();
    for (const Battle& battle : m_battles)
        battles[std::to_string(battle.number)] = codec.encode(battle);
}

void BattleBook::restore(const JsonCursor& state) {
    const Scenario& scenario = *m_scenario;
    const Codec codec(scenario);
    for (const CardId card : m_deck.piles.ids()) {
        const auto pile = state["cards"].find(scenario[card].id);
        m_deck.piles[card] = pile ? codec.read<Pile>(*pile) : Pile::Deck;
    }
    m_deck.hired = codec.read<std::vector<HiredCompany>>(state["hired"]);
    for (const HiredCompany& company : m_deck.hired)
        if (!scenario[company.card].company)
            state["hired"].fail(Say::tr("names a card that is no company"));

    const auto collection = state.find("collection");
    m_collection = collection ? codec.read<Collection>(*collection) : Collection();
    if (collection)
        (*collection)["scale"].integer(Collection::kSmallestScale, Collection::kLargestScale);

    restoreIfAny(codec, state, "game", m_game);
    m_hasGame = state.find("game").has_value();
    checkGame(m_game);
    restoreIfAny(codec, state, "lasting_cards", m_deck.lasting);
    restoreIfAny(codec, state, "names", m_names);
    restoreIfAny(codec, state, "resting", m_resting);
    restoreIfAny(codec, state, "last_missions", m_lastMissions);

    m_battles.clear();
    for (const auto& [number, at] : state["battles"].members())
        m_battles.push_back(readBattle(scenario, at));
    std::ranges::sort(m_battles, {}, &Battle::number);
}

} // namespace albilande
