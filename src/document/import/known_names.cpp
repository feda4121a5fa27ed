#include "document/import/known_names.h"

#include "core/lookup.h"
#include "storage/spreadsheet.h"

#include <set>

namespace albilande {

namespace {

template <Identifier Id>
QHash<QString, std::vector<Id>> indexOfNames(const Scenario& scenario) {
    QHash<QString, std::vector<Id>> index;
    for (const Id id : scenario.all<Id>().ids())
        for (const QString& key :
             std::set{folded(scenario[id].id.c_str()), folded(scenario[id].name.c_str())})
            index[key].push_back(id);
    return index;
}

template <Identifier Id>
std::vector<std::string_view> namesIn(const Scenario& scenario) {
    std::vector<std::string_view> names;
    for (const auto& each : scenario.all<Id>()) names.emplace_back(each.name);
    return names;
}

/// The one name that it could be short for, as "Tutts" is for Tuttinghammeshire.
std::optional<std::string_view> nameShortenedTo(const QString& typed,
                                                std::vector<std::string_view> names) {
    QString stem = folded(typed);
    if (stem.endsWith('s')) stem.chop(1);
    std::erase_if(names, [&](std::string_view name) {
        return !folded(QString::fromUtf8(name)).startsWith(stem);
    });
    return stem.size() >= 3 && names.size() == 1 ? std::optional(names[0]) : std::nullopt;
}

} // namespace

KnownNames::KnownNames(const Scenario& scenario, const std::map<std::string, std::string>& aliases)
    : m_scenario(&scenario),
      m_places(indexOfNames<PlaceId>(scenario)),
      m_factions(indexOfNames<FactionId>(scenario)),
      m_armies(indexOfNames<ArmyId>(scenario)),
      m_draws{"draw",       "drawn",        "adraw",       "tie",      "tied",
              "indecisive", "inconclusive", "stalemate",   "standoff", "neither",
              "nobody",     "noone",        "neitherside", "nowinner", "honourseven"} {
    for (const auto& [nickname, meant] : aliases) {
        const QString key = QString::fromStdString(nickname);
        const auto faction = findId<FactionId>(scenario, meant);
        if (m_factions.contains(key) || (!faction && meant != kDrawAlias)) continue;
        m_aliases << key;
        if (faction)
            m_factions[key] = {*faction};
        else
            m_draws << key;
    }
}

template <Identifier Id>
std::vector<Id> KnownNames::lookUp(const Index<Id>& index, const QString& typed) const {
    std::vector<Id> ids = index.value(folded(typed));
    // Two names can differ by an accent alone.
    const auto isInexact = [&](Id id) {
        return typed != scenario()[id].name.c_str() && typed != scenario()[id].id.c_str();
    };
    if (ids.size() > 1 && !std::ranges::all_of(ids, isInexact)) std::erase_if(ids, isInexact);
    return ids;
}

std::vector<PlaceId> KnownNames::places(const QString& typed) const {
    return lookUp(m_places, typed);
}

std::vector<FactionId> KnownNames::factions(const QString& typed) const {
    return lookUp(m_factions, typed);
}

std::vector<ArmyId> KnownNames::armies(const QString& typed) const {
    return lookUp(m_armies, typed);
}

bool KnownNames::meansDraw(const QString& typed) const {
    const QString key = folded(typed);
    return m_draws.contains(key) && !m_factions.contains(key);
}

bool KnownNames::isAlias(const QString& typed) const {
    return m_aliases.contains(folded(typed));
}

template <Identifier Id>
std::string KnownNames::whyUnknown(const QString& typed) const {
    return Say::tr(
        "there is no %1 %2%3", nounFor<Id>(), inQuotes(typed.toStdString()),
        hintFor(nearestTo<Id>(typed).value_or(typed.toStdString()), namesIn<Id>(scenario())));
}

template <Identifier Id>
std::optional<std::string> KnownNames::nearestTo(const QString& typed) const {
    auto close = nearest(typed.toStdString(), namesIn<Id>(scenario()));
    if (!close && std::same_as<Id, FactionId>)
        close = nameShortenedTo(typed, namesIn<Id>(scenario()));
    return close ? std::optional<std::string>(*close) : std::nullopt;
}

template std::string KnownNames::whyUnknown<PlaceId>(const QString&) const;
template std::string KnownNames::whyUnknown<FactionId>(const QString&) const;
template std::optional<std::string> KnownNames::nearestTo<PlaceId>(const QString&) const;
template std::optional<std::string> KnownNames::nearestTo<FactionId>(const QString&) const;

} // namespace albilande
