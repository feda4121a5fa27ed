#include "document/battle_finder.h"

#include "core/lookup.h"
#include "core/say.h"
#include "storage/spreadsheet.h"

#include <QRegularExpression>

namespace albilande {

namespace {

template <Identifier Id>
std::multimap<QString, Id> indexOfNames(const Scenario& scenario) {
    std::multimap<QString, Id> index;
    for (const Id id : scenario.all<Id>().ids())
        for (const QString& key :
             std::set{folded(scenario[id].id.c_str()), folded(scenario[id].name.c_str())})
            index.emplace(key, id);
    return index;
}

std::optional<int> numberIn(const ResultRow& row, Column column) {
    static const QRegularExpression kNumber(
        R"(\A(?:battle|game|raid|turn|no\.?|#|')?\s*(\d{1,7})(?:[.,]0{0,2})?\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (row[column].isEmpty()) return std::nullopt;
    const auto match = kNumber.match(row[column].normalized(QString::NormalizationForm_KC));
    if (!match.hasMatch())
        throw Error(Say::tr("the %1 %2 is not a whole number", nameOf(column),
                            inQuotes(row[column].toStdString())));
    return match.captured(1).toInt();
}

template <class Id>
bool isAmong(Id id, const std::vector<Id>& ids) {
    return std::ranges::count(ids, id) > 0;
}

/// By its army's name, or by its role.
std::optional<FactionId> sideDescribedAs(const Scenario& scenario, const QString& typed,
                                         const BattleReady& battle) {
    const QString word = folded(typed);
    for (const ArmyId id : battle.armies)
        if (const Host& army = scenario[id];
            word == folded(army.id.c_str()) || word == folded(army.name.c_str()))
            return army.faction;
    const qsizetype role =
        QStringList{"attacker", "defender", "attackers", "defenders"}.indexOf(word);
    if (role < 0) return std::nullopt;
    if (!battle.armies.empty())
        throw Error(Say::tr("%1 could mean the army that moved or the one that attacked on the "
                            "table; name the side",
                            inQuotes(typed.toStdString())));
    return (role % 2 == 0 ? battle.attackers : battle.defenders).front();
}

bool fits(const Candidate& candidate, const BattleFinder::Description& said) {
    const BattleReady& battle = candidate.ready;
    const auto attacked = [&](FactionId id) {
        return id == battle.attacker || id == battle.attackers.front();
    };
    const auto tookPart = [&](FactionId id) { return isAmong(id, battle.attackers); };
    const bool named = said.code || said.battle;
    return (named || !battle.raid) && said.battle.value_or(battle.battle) == battle.battle
           && said.turn.value_or(candidate.turn) == candidate.turn
           && (said.places.empty() || isAmong(battle.place, said.places))
           && (said.attackers.empty()
               || (named ? std::ranges::any_of(said.attackers, tookPart)
                         : std::ranges::any_of(said.attackers, attacked)));
}

} // namespace

BattleFinder::BattleFinder(const Campaign& campaign)
    : m_scenario(campaign.scenario()),
      m_places(indexOfNames<PlaceId>(m_scenario)),
      m_factions(indexOfNames<FactionId>(m_scenario)) {
    for (const BattleRecord& record : campaign.annals().battles)
        m_candidates.push_back({*record.ready, record.turn});
    for (const UndoneBattle& battle : campaign.undoneBattles())
        if (!battle.ready.attackers.empty())
            m_candidates.push_back({battle.ready, battle.turn, true});
    for (const Candidate& candidate : m_candidates)
        m_byCode.emplace(candidate.ready.code, &candidate);
}

template <Identifier Id>
std::vector<Id> BattleFinder::lookUp(const std::multimap<QString, Id>& index,
                                     const QString& typed) const {
    std::vector<Id> ids;
    if (typed.isEmpty()) return ids;
    for (auto [each, end] = index.equal_range(folded(typed)); each != end; ++each)
        ids.push_back(each->second);
    // Two names can differ by an accent alone.
    const auto isInexact = [&](Id id) {
        return typed != m_scenario[id].name.c_str() && typed != m_scenario[id].id.c_str();
    };
    if (!std::ranges::all_of(ids, isInexact)) std::erase_if(ids, isInexact);
    if (!ids.empty()) return ids;
    std::vector<std::string_view> known;
    for (const auto& each : m_scenario.all<Id>()) known.emplace_back(each.name);
    throw Error(Say::tr("there is no %1 %2%3", nounFor<Id>(), inQuotes(typed.toStdString()),
                        hintFor(typed.toStdString(), known)));
}

BattleFinder::Description BattleFinder::describe(const ResultRow& row) const {
    Description description{{},
                            numberIn(row, Column::Battle),
                            numberIn(row, Column::Turn),
                            lookUp(m_places, row[Column::Region]),
                            lookUp(m_factions, row[Column::Attacker])};
    if (row[Column::Code].isEmpty()) return description;
    description.code = folded(row[Column::Code]).toUpper().toStdString();
    if (withCode(*description.code)) return description;
    std::vector<std::string_view> codes;
    std::ranges::copy(m_byCode | std::views::keys, std::back_inserter(codes));
    const auto close = nearest(*description.code, codes);
    throw Error(Say::tr("no battle of this campaign has the code %1%2", inQuotes(*description.code),
                        close ? Say::tr("; did you mean %1?", inQuotes(*close)) : ""));
}

std::vector<const Candidate*> BattleFinder::find(const Description& description) const {
    std::vector<const Candidate*> found;
    for (const Candidate& candidate :
         description.code ? std::span(withCode(*description.code), 1) : std::span(m_candidates))
        if (fits(candidate, description)) found.push_back(&candidate);
    return found;
}

const Candidate* BattleFinder::withCode(const std::string& code) const {
    const auto found = m_byCode.find(code);
    return found == m_byCode.end() ? nullptr : found->second;
}

std::optional<FactionId> BattleFinder::winnerOf(const QString& typed,
                                                const BattleReady& battle) const {
    if (const QString word = folded(typed); !m_factions.contains(word)) {
        if (QStringList{"draw", "drawn", "adraw", "tie", "tied"}.contains(word))
            return std::nullopt;
        if (const auto side = sideDescribedAs(m_scenario, typed, battle)) return side;
    }
    std::set<FactionId> sides;
    for (const FactionId id : lookUp(m_factions, typed))
        for (const auto* side : {&battle.attackers, &battle.defenders})
            if (isAmong(id, *side)) sides.insert(side->front());
    if (sides.size() == 1) return *sides.begin();
    throw Error(Say::tr("%1 in battle %2; use %3",
                        sides.empty()
                            ? Say::tr("%1 was on neither side", inQuotes(typed.toStdString()))
                            : Say::tr("%1 names both sides", inQuotes(typed.toStdString())),
                        battle.battle,
                        alternatives({m_scenario[battle.attackers.front()].id,
                                      m_scenario[battle.defenders.front()].id, "draw"})));
}

std::string BattleFinder::nameOf(const Candidate& candidate) const {
    const BattleReady& battle = candidate.ready;
    const std::string name =
        battle.raid ? Say::tr("raid %1", battle.battle) : Say::tr("battle %1", battle.battle);
    return Say::tr("%1 (%2) at %3 in turn %4",
                   candidate.undone ? Say::tr("the undone %1", name) : name, battle.code,
                   m_scenario[battle.place].name, candidate.turn);
}

} // namespace albilande
