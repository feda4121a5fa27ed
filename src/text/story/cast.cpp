#include "text/story/cast.h"

#include <QRegularExpression>

namespace albilande::story {
namespace {

bool isOnePerson(const Faction& faction) {
    return faction.manner.pronoun == Pronoun::He || faction.manner.pronoun == Pronoun::She;
}

} // namespace

Name Cast::otherName(FactionId faction, const std::string& name) const {
    static const QRegularExpression kPeople("^the .*([^siu]s|men|folk|sh|ch)$",
                                            QRegularExpression::CaseInsensitiveOption);
    Manner manner{isOnePerson(scenario()[faction]) ? scenario()[faction].manner.pronoun
                                                   : Pronoun::It};
    if (kPeople.match(of(name)).hasMatch()) manner.pronoun = Pronoun::They;
    return {name.starts_with("the ") ? capitalised(of(name)) : of(name), manner};
}

Name Cast::nextName(const Party& party) {
    if (party.army) return {of(*party.army), mannerOf(scenario(), scenario()[*party.army].name)};
    const std::vector<std::string>& others = scenario()[party.faction].otherNames;
    const std::size_t nth = m_mentions[party.faction]++ % (others.size() + 1);
    return nth == 0 ? fullName(party.faction) : otherName(party.faction, others[nth - 1]);
}

Name Cast::mention(const Party& party, Use use) {
    const bool isOneOfSeveral =
        std::ranges::count(scenario().armies, party.faction, &MapArmy::faction) > 1;
    const Who who{party.faction, isOneOfSeveral ? party.army : std::nullopt};
    if (!m_inUse.contains(who)) m_inUse[who] = nextName({who.first, who.second});
    if (m_inBattle[who]++ % 2 == 0 || party.role.isEmpty() || use == Use::ByName
        || isOnePerson(scenario()[party.faction]))
        return m_inUse[who];
    // Nothing says whether a commander is he or she.
    if (use == Use::Subject && isIntroduced(party) && m_commanderChances++ % 3 != 2)
        return {commanderOf(party)};
    return use == Use::Object ? Name{party.role, {Pronoun::They}} : m_inUse[who];
}

std::optional<Cast::Found> Cast::soleSubjectOf(const QString& line) const {
    std::vector<Found> all;
    const auto lookFor = [&](const Party& party, const std::string& name) {
        const Manner manner = mannerOf(scenario(), name);
        if (line.contains(of(name)))
            all.push_back({party, {capitalised(of(withArticle(name, manner))), manner}});
    };
    for (const ArmyId army : scenario().armies.ids())
        lookFor({scenario()[army].faction, army}, scenario()[army].name);
    for (const FactionId faction : scenario().factions.ids())
        if (all.empty() || all.front().party.faction != faction)
            lookFor({faction}, scenario()[faction].name);
    if (all.size() != 1 || !line.startsWith(all.front().name.text + ' ')) return std::nullopt;
    return all.front();
}

QString Cast::commanderOf(const Party& party) const {
    if (isOnePerson(scenario()[party.faction])) return {};
    const QString name = of(m_war.commanderOf(party.faction, party.army).name);
    return name == of(party.faction) ? QString() : name;
}

void Cast::introduce(const Party& party) {
    if (!commanderOf(party).isEmpty()) m_introduced.insert({party.faction, party.army});
}

bool Cast::isIntroduced(const Party& party) const {
    return m_introduced.contains({party.faction, party.army});
}

} // namespace albilande::story
