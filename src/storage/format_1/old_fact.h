#pragma once

#include "core/codec.h"
#include "core/fact.h"

namespace albilande::format_1 {

/// A fact of release 1.0, whose words were made when it was shown. Today's carry their own.
class OldFact {
public:
    OldFact(const Scenario& scenario, const JsonCursor& at, int turn)
        : m_scenario(scenario), m_at(at), m_turn(turn) {}

    const Scenario& scenario() const { return m_scenario; }
    const JsonCursor& at() const { return m_at; }

    template <class T>
    T get(std::string_view key) const {
        return Codec(m_scenario).read<T>(m_at[key]);
    }
    /// For what was left out when it was empty, absent or false.
    template <class T>
    T getOrBlank(std::string_view key) const {
        return m_at.find(key) ? get<T>(key) : T();
    }

    /// Of a faction, a place or an army.
    template <Identifier Id>
    const std::string& name(std::string_view key) const {
        return m_scenario[get<Id>(key)].name;
    }
    std::string namesOf(const std::vector<PlaceId>& places) const;

    /// With its roll and the program's reason, if it had them.
    Told told(std::string headline = {}, std::string detail = {}) const;
    /// The same, to be left out of the story.
    Told note(std::string headline, std::string detail = {}) const;
    /// The same, with one of the ways to put it in the story.
    Told story(std::string headline, std::initializer_list<const char*> ways, FactionId whose,
               const std::string& first, const std::string& second = {}) const;

private:
    const Scenario& m_scenario;
    JsonCursor m_at;
    int m_turn;
};

/// By their kinds, the old facts that are made anew.
using Retellings = std::map<std::string_view, std::vector<Fact> (*)(const OldFact&)>;
Retellings shireRetellings();
Retellings roadRetellings();
std::vector<Fact> retoldRuling(const OldFact& old);

} // namespace albilande::format_1
