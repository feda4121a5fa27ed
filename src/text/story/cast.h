#pragma once

#include "rules/war.h"
#include "text/words.h"

#include <map>
#include <set>

namespace albilande::story {

struct Name {
    QString text;
    Manner manner{};
};

/// Somebody whom the story may name afresh at each mention.
struct Party {
    FactionId faction{};
    std::optional<ArmyId> army{};
    /// "The attackers", in the telling of one battle, where its commander too can stand for it.
    QString role{};

    bool isSameAs(const Party& other) const {
        return faction == other.faction && (army == other.army || !army || !other.army);
    }
};

/// Goes round the names of each faction and army, so that none wearies. A paragraph keeps to one,
/// so that the reader is not lost.
class Cast : Words {
public:
    explicit Cast(const War& war) : Words(war.scenario()), m_war(war) {}

    /// Where a name stands in its phrase.
    enum class Use : std::uint8_t { Subject, SubjectWithPronoun, Object, ByName };

    Name mention(const Party& party, Use use);
    struct Found {
        Party party;
        Name name;
    };
    /// The faction or army with which a sentence begins, if it names no other.
    std::optional<Found> soleSubjectOf(const QString& line) const;
    Name fullName(FactionId faction) const { return {of(faction), scenario()[faction].manner}; }
    /// Empty if there is none apart from the faction itself.
    QString commanderOf(const Party& party) const;
    /// The reader now knows whose commander it is.
    void introduce(const Party& party);
    bool isIntroduced(const Party& party) const;
    void beginParagraph() { m_inUse.clear(); }
    /// Until the next call, only those who have been named since can go by their roles.
    void beginBattle() { m_inBattle.clear(); }

private:
    using Who = std::pair<FactionId, std::optional<ArmyId>>;

    Name nextName(const Party& party);
    Name otherName(FactionId faction, const std::string& name) const;

    const War& m_war;
    std::map<FactionId, std::size_t> m_mentions;
    std::map<Who, Name> m_inUse;
    std::map<Who, int> m_inBattle; ///< how often each has been mentioned
    int m_commanderChances = 0;
    std::set<Who> m_introduced;
};

} // namespace albilande::story
