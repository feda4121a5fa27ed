#pragma once

#include "rules/war.h"
#include "strategy/quick_dice.h"

namespace albilande {

/// The cards of an imagined war, which go round as those of a BattleBook do.
class ImaginedDeck {
public:
    explicit ImaginedDeck(const War& war);

    /// None if every card is in use.
    std::optional<CardId> draw(QuickDice& dice);
    /// It is out of the deck until `clearTable`.
    void play(CardId card) { m_played.push_back(card); }
    void hire(CardId company, FactionId side);
    /// The longest serving, if the side has any.
    std::optional<CardId> dismiss(FactionId side);
    void keep(LastingCard card) { m_lasting.push_back(card); }
    /// Discards those whose year is over.
    void beginYear(int year);
    void clearTable();

    const std::vector<HiredCompany>& hired() const { return m_hired; }
    const std::vector<LastingCard>& lasting() const { return m_lasting; }
    /// By side.
    const std::array<double, limits::kFactions>& hiredStrengths() const { return m_strengths; }

private:
    int strengthOf(CardId company) const;

    const Scenario* m_scenario;
    std::vector<CardId> m_deck;
    std::vector<CardId> m_played;
    std::vector<CardId> m_discards;
    std::vector<HiredCompany> m_hired;
    std::vector<LastingCard> m_lasting;
    std::array<double, limits::kFactions> m_strengths{};
};

} // namespace albilande
