#include "strategy/imagined_deck.h"

namespace albilande {

ImaginedDeck::ImaginedDeck(const War& war)
    : m_scenario(&war.scenario()), m_lasting(war.book().deck().lasting) {
    const Deck& real = war.book().deck();
    for (const CardId card : real.piles.ids()) {
        if ((*m_scenario)[card].retired) continue;
        if (real.piles[card] == Pile::Deck) m_deck.push_back(card);
        if (real.piles[card] == Pile::InBattle) m_played.push_back(card);
        if (real.piles[card] == Pile::Discards) m_discards.push_back(card);
    }
    for (const auto& [company, side] : real.hired) hire(company, side);
}

std::optional<CardId> ImaginedDeck::draw(QuickDice& dice) {
    if (m_deck.empty()) m_deck.swap(m_discards);
    if (m_deck.empty()) return std::nullopt;
    CardId& drawn = m_deck[static_cast<std::size_t>(dice.below(static_cast<int>(m_deck.size())))];
    const CardId card = std::exchange(drawn, m_deck.back());
    m_deck.pop_back();
    return card;
}

void ImaginedDeck::hire(CardId company, FactionId side) {
    std::erase(m_played, company);
    m_hired.push_back({company, side});
    m_strengths[indexOf(side)] += strengthOf(company);
}

std::optional<CardId> ImaginedDeck::dismiss(FactionId side) {
    const auto eldest = std::ranges::find(m_hired, side, &HiredCompany::side);
    if (eldest == m_hired.end()) return std::nullopt;
    const CardId company = eldest->card;
    m_hired.erase(eldest);
    m_strengths[indexOf(side)] -= strengthOf(company);
    if (!(*m_scenario)[company].retired) m_discards.push_back(company);
    return company;
}

void ImaginedDeck::beginYear(int year) {
    std::erase_if(m_lasting, [&](const LastingCard& each) {
        if (!each.holdsIn(year) && !(*m_scenario)[each.card].retired)
            m_discards.push_back(each.card);
        return !each.holdsIn(year);
    });
}

void ImaginedDeck::clearTable() {
    for (const CardId card : m_played) m_discards.push_back(card);
    m_played.clear();
}

int ImaginedDeck::strengthOf(CardId company) const {
    const auto [troop, units] = *(*m_scenario)[company].company;
    return units * (*m_scenario)[troop].strength;
}

} // namespace albilande
