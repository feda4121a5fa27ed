#include "battle/battle_book.h"
#include "core/codec.h"
#include "core/say.h"

namespace albilande {
namespace {

Battle readBattle(const Scenario& scenario, const JsonCursor& at) {
    auto battle = Codec(scenario).read<Battle>(at);
    if (battle.place && battle.approach.route.empty()) at["approach"].fail(Say::tr("has no route"));
    for (const Square& square : battle.field.squares)
        if (square.position < 1 || square.position > Battlefield::kSquares || square.turns < 0
            || square.turns > 3)
            at["field"].fail(Say::tr("has a card off the table"));
    for (const Army* army : battle.armies())
        for (const DrawnCard& drawn : army->cards)
            if (drawn.use != CardUse::Played && !scenario[drawn.card].company)
                at.fail(Say::tr("offers a card that is no company"));
    return battle;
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

    m_battles.clear();
    for (const auto& [number, at] : state["battles"].members())
        m_battles.push_back(readBattle(scenario, at));
    std::ranges::sort(m_battles, {}, &Battle::number);
}

} // namespace albilande
