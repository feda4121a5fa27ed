#include "text/story/cast.h"

#include <QRegularExpression>

namespace albilande::story {
namespace {

/// How many turns the reader can be trusted to remember whose each is.
constexpr int kArmyRemembered = 6;
constexpr int kAllyRemembered = 8;

bool isOnePerson(const Faction& faction) {
    return faction.manner.pronoun == Pronoun::He || faction.manner.pronoun == Pronoun::She;
}

} // namespace

Name Cast::otherName(FactionId faction, const std::string& name) const {
    static const QRegularExpression kPeople(
        R"(^(the|\S+['’]s) .*([^siu]s|men|folk|sh|ch)( of .*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    Manner manner{isOnePerson(scenario()[faction]) ? scenario()[faction].manner.pronoun
                                                   : Pronoun::It};
    if (kPeople.match(of(name)).hasMatch()) manner.pronoun = Pronoun::They;
    return {name.starts_with("the ") ? capitalised(of(name)) : of(name), manner};
}

Name Cast::nextName(const Party& party) {
    if (party.army) return {of(*party.army), mannerOf(scenario(), scenario()[*party.army].name)};
    const std::vector<std::string>& others = scenario()[party.faction].otherNames;
    // A long name wearies sooner, and comes round half as often.
    const bool isLong =
        !others.empty() && others.front().size() + 4 < scenario()[party.faction].name.size();
    const std::size_t nth = m_mentions[party.faction]++ % (others.size() * (isLong ? 2 : 1) + 1);
    return nth == 0 ? fullName(party.faction)
                    : otherName(party.faction, others[(nth - 1) % others.size()]);
}

Party Cast::asNamed(const Party& party) const {
    const bool isOneOfSeveral =
        std::ranges::count(scenario().armies, party.faction, &MapArmy::faction) > 1;
    return isOneOfSeveral ? party : Party{party.faction};
}

void Cast::setStanding(FactionId faction, Standing standing, std::optional<FactionId> side) {
    m_followers.erase(faction);
    if (!side || side == faction || standing == Standing::Out) return;
    m_followers[faction] = {*side, standing == Standing::Vassal};
    m_rememberedUntil[{faction}] = m_turn + kAllyRemembered;
}

std::optional<Name> Cast::reminderOf(const Party& party) {
    const auto follower = m_followers.find(party.faction);
    int& until = m_rememberedUntil[party];
    const bool isRemembered = until > m_turn;
    // An army that is often heard of stays in mind.
    if (isRemembered && party.army) until = m_turn + kArmyRemembered;
    if (m_hasReminded || isRemembered || (!party.army && follower == m_followers.end()))
        return std::nullopt;
    until = m_turn + (party.army ? kArmyRemembered : kAllyRemembered);
    const std::string& name =
        party.army ? scenario()[*party.army].name : scenario()[party.faction].name;
    if (isDetermined(name) || (party.army && of(name).contains(of(party.faction))))
        return std::nullopt;
    m_hasReminded = true;
    QString words = ownerOf(party.army ? party.faction : follower->second.side);
    if (!party.army) words += follower->second.isVassal ? tr(" vassal") : tr(" ally");
    return Name{words + ' ' + of(name), {mannerOf(scenario(), name).pronoun}};
}

QString Cast::ownerOf(FactionId faction) const {
    for (const std::string& other : scenario()[faction].otherNames)
        if (const Name name = otherName(faction, other);
            name.manner.isPlural() && other.ends_with('s') && name.text.size() < of(faction).size())
            return name.text + '\'';
    return fill(tr("%1's"), faction);
}

Name Cast::shortened(FactionId faction, Name name) const {
    std::vector names{fullName(faction)};
    for (const std::string& other : scenario()[faction].otherNames)
        names.push_back(otherName(faction, other));
    for (const Name& each : names)
        if (each.manner.pronoun == name.manner.pronoun && name.text.contains(each.text))
            name = each;
    return name;
}

Name Cast::mention(const Party& party) {
    const Party who = asNamed(party);
    if (const auto inUse = m_inUse.find(who); inUse != m_inUse.end())
        return who.army ? inUse->second : inUse->second = shortened(who.faction, inUse->second);
    const std::optional<Name> reminder = reminderOf(who);
    m_inUse[who] = reminder && !who.army ? fullName(who.faction) : nextName(who);
    return reminder.value_or(m_inUse[who]);
}

void Cast::adoptNamesIn(const QString& line) {
    for (const FactionId faction : scenario().factions.ids())
        if (line.contains(of(faction))) m_inUse[{faction}] = fullName(faction);
    for (const ArmyId army : scenario().armies.ids())
        if (const Party party = asNamed({scenario()[army].faction, army});
            party.army && line.contains(of(army)))
            m_inUse[party] = nextName(party);
}

bool Cast::beginsWithAName(const QString& sentence) const {
    const auto beginsIt = [&](const auto& thing) { return sentence.startsWith(of(thing.name)); };
    return std::ranges::any_of(scenario().factions, beginsIt)
           || std::ranges::any_of(scenario().armies, beginsIt)
           || std::ranges::any_of(scenario().places, beginsIt);
}

bool Cast::isNamedIn(const QString& words, const Party& party) const {
    const auto inUse = m_inUse.find(asNamed(party));
    return (inUse != m_inUse.end() && words.contains(inUse->second.text, Qt::CaseInsensitive))
           || words.contains(party.army ? of(*party.army) : of(party.faction));
}

std::optional<Cast::Found> Cast::soleSubjectOf(const QString& line) const {
    std::vector<Found> all;
    for (const ArmyId army : scenario().armies.ids())
        if (const Party party{scenario()[army].faction, army}; line.contains(of(army)))
            all.push_back({party, ownName(party)});
    for (const FactionId faction : scenario().factions.ids())
        if ((all.empty() || all.front().party.faction != faction) && line.contains(of(faction)))
            all.push_back({{faction}, ownName({faction})});
    if (all.size() != 1 || !line.startsWith(all.front().name.text + ' ')) return std::nullopt;
    return all.front();
}

Name Cast::ownName(const Party& party) const {
    const std::string& name =
        party.army ? scenario()[*party.army].name : scenario()[party.faction].name;
    const Manner manner = mannerOf(scenario(), name);
    return {capitalised(of(withArticle(name, manner))), manner};
}

QString Cast::commanderOf(const Party& party) const {
    if (isOnePerson(scenario()[party.faction])) return {};
    const QString name = of(m_war.commanderOf(party.faction, party.army).name);
    return name == of(party.faction) ? QString() : name;
}

} // namespace albilande::story
