#pragma once

#include "rules/war.h"
#include "text/story/party.h"
#include "text/words.h"

#include <map>

namespace albilande::story {

struct Name {
    QString text;
    Manner manner{};
};

/// Goes round the names of each faction, so that none wearies. A paragraph keeps to one, and now
/// and then says whose an army or an ally is, so that the reader is not lost.
class Cast : Words {
    Q_DECLARE_TR_FUNCTIONS(Cast)

public:
    explicit Cast(const War& war) : Words(war.scenario()), m_war(war) {}

    void beginTurn() { ++m_turn; }
    void beginParagraph() {
        m_inUse.clear();
        m_hasReminded = false;
    }
    void setStanding(FactionId faction, Standing standing, std::optional<FactionId> side);

    bool isOfTwoSides() const {
        return std::ranges::count_if(scenario().factions, &Faction::isMain) <= 2;
    }

    Name mention(const Party& party);
    /// A rulebook's sentence has its own names, which the paragraph then keeps to.
    void adoptNamesIn(const QString& line);
    /// That of a faction, a place or an army.
    bool beginsWithAName(const QString& sentence) const;
    bool isNamedIn(const QString& words, const Party& party) const;

    struct Found {
        Party party;
        Name name;
    };
    /// The faction or army with which a sentence begins, if it names no other.
    std::optional<Found> soleSubjectOf(const QString& line) const;
    Name fullName(FactionId faction) const { return {of(faction), scenario()[faction].manner}; }
    /// As a rulebook's sentence has it, with any "the".
    Name ownName(const Party& party) const;
    /// Empty if there is none apart from the faction itself.
    QString commanderOf(const Party& party) const;
    /// An army goes by its faction's name, unless that has several.
    Party asNamed(const Party& party) const;

private:
    struct Follower {
        FactionId side{};
        bool isVassal = false;
    };

    Name nextName(const Party& party);
    Name otherName(FactionId faction, const std::string& name) const;
    /// "Ysolde" for "Ysolde the Pale": a part of it that the faction also goes by, or else itself.
    Name shortened(FactionId faction, Name name) const;
    /// "Akkad's Army of Kish", "Crivenshire's ally Lamavic"; none if the reader should remember.
    std::optional<Name> reminderOf(const Party& party);
    /// "Akkad's", or "The Tutts'" where that is shorter.
    QString ownerOf(FactionId faction) const;

    const War& m_war;
    int m_turn = 0;
    bool m_hasReminded = false; ///< in this paragraph; the enemy is then plain enough
    std::map<FactionId, std::size_t> m_mentions;
    std::map<Party, Name> m_inUse;
    std::map<FactionId, Follower> m_followers;
    std::map<Party, int> m_rememberedUntil; ///< a turn
};

} // namespace albilande::story
