#include "maker/realms.h"

#include "campaign/campaign.h"
#include "cartography/noise.h"
#include "core/lookup.h"
#include "core/say.h"
#include "maker/needs.h"
#include "maker/network.h"
#include "storage/period.h"
#include "storage/scenario_reader.h"
#include "strategy/forecast.h"

#include <cmath>
#include <queue>

namespace albilande {

namespace {

using Homes = IdVector<PlaceId, FactionId>;

constexpr double kFairEnough = 0.02;

/// The imagined wars of one arrangement under one kind of odds, played only until they are clear.
class FairnessTrial {
public:
    FairnessTrial(const War& war, OddsFrom odds, std::int64_t mostRuns, double allowance)
        : m_war(&war),
          m_assumptions(usualAssumptions(war)),
          m_tally(war),
          m_mostRuns(mostRuns),
          m_allowance(allowance) {
        m_assumptions.odds = odds;
    }

    /// Plays up to that share of its runs, and says whether the arrangement may yet be fair.
    bool playTo(double share) {
        if (isSurelyFair()) return true;
        const auto runs = static_cast<std::int64_t>(share * static_cast<double>(m_mostRuns));
        m_tally += forecast(*m_war, m_assumptions, {m_tally.runs, runs - m_tally.runs}, 2);
        return bias() <= kFairEnough + 1.2 * doubt();
    }

    /// How far it is from giving each side half the wars.
    double bias() const {
        const std::int64_t lead = m_tally.wins[FactionId{0}] - m_tally.wins[FactionId{1}];
        return m_tally.shareOf(std::abs(lead)) / 2 - m_allowance;
    }

private:
    /// How much greater the standard error is than it would be after all the runs.
    double doubt() const {
        return 0.5 / std::sqrt(static_cast<double>(m_tally.runs))
               - 0.5 / std::sqrt(static_cast<double>(m_mostRuns));
    }
    bool isSurelyFair() const { return m_tally.runs > 0 && bias() + 2 * doubt() <= kFairEnough; }

    const War* m_war;
    Assumptions m_assumptions;
    ForecastTally m_tally;
    std::int64_t m_mostRuns;
    double m_allowance;
};

/// The worse bias, with odds from strength and with even battles.
double unfairness(const std::shared_ptr<const Scenario>& scenario, std::int64_t runs) {
    const Campaign campaign = Campaign::begin(scenario, {}, 0);
    std::array trials{FairnessTrial(campaign.now(), OddsFrom::Strength, runs, 0),
                      FairnessTrial(campaign.now(), OddsFrom::Flat, runs / 2, 0.005)};
    // Most are plainly unfair, and a few wars of one kind show it.
    for (const double share : {0.025, 0.08})
        if (!trials[0].playTo(share)) return trials[0].bias();
    for (const double share : {0.17, 0.25, 0.35, 0.5, 0.7, 1.0})
        for (FairnessTrial& trial : trials)
            if (!trial.playTo(share)) return trial.bias();
    return std::max(trials[0].bias(), trials[1].bias());
}

/// Tries arrangements until one is fair, or else takes the fairest.
Scenario fairestOf(const std::function<std::optional<Scenario>()>& arrange, std::int64_t runs,
                   int tries) {
    std::pair<double, Scenario> best{kEndless, {}};
    for (int attempt = 0; attempt < tries && best.first > kFairEnough; ++attempt) {
        std::optional<Scenario> arranged = arrange();
        if (!arranged) continue;
        if (isPlayedByHand(*arranged->rulebook)) return *arranged;
        const auto scenario = std::make_shared<const Scenario>(std::move(*arranged));
        const double bias = unfairness(scenario, runs);
        if (bias < best.first) best = {bias, *scenario};
    }
    return best.second;
}

PlaceId anyPlace(const Network& map, QuickDice& dice) {
    return idAt<PlaceId>(static_cast<std::size_t>(dice.below(static_cast<int>(map.size()))));
}

/// Each capital is the farthest from the others of a few places picked at random.
std::vector<PlaceId> capitalsFor(const Network& map, std::size_t realms, QuickDice& dice) {
    std::vector<PlaceId> capitals{anyPlace(map, dice)};
    while (capitals.size() < realms) {
        std::pair<int, PlaceId> best{0, {}};
        // The two sides should meet, and the minors lie round them.
        for (std::size_t i = 0; i < (capitals.size() == 1 ? 1 : 5); ++i) {
            const PlaceId place = anyPlace(map, dice);
            int nearest = Network::kUnreachable;
            for (const PlaceId capital : capitals)
                nearest = std::min(nearest, map.distance(capital, place));
            if (nearest > best.first) best = {nearest, place};
        }
        if (best.first > 0) capitals.push_back(best.second);
    }
    return capitals;
}

/// The realms grow from their capitals by turns, the sides twice as fast.
Homes grownFrom(const Network& map, const std::vector<PlaceId>& capitals, QuickDice& dice) {
    using Claim = std::pair<double, PlaceId>;
    std::vector<std::priority_queue<Claim, std::vector<Claim>, std::greater<>>> frontiers(
        capitals.size());
    std::vector<double> sizes(capitals.size());
    IdVector<PlaceId, std::optional<FactionId>> owners(map.size());
    const auto take = [&](std::size_t realm, PlaceId place) {
        owners[place] = idAt<FactionId>(realm);
        sizes[realm] += realm < 2 ? 1 : 2;
        for (const PlaceId next : map.neighbours(place))
            frontiers[realm].emplace(map.distance(capitals[realm], next) + dice.share(), next);
    };
    for (std::size_t realm = 0; realm < capitals.size(); ++realm) take(realm, capitals[realm]);
    while (std::ranges::min(sizes) < kEndless) {
        const auto realm =
            static_cast<std::size_t>(std::ranges::min_element(sizes) - sizes.begin());
        auto& frontier = frontiers[realm];
        while (!frontier.empty() && owners[frontier.top().second]) frontier.pop();
        if (frontier.empty())
            sizes[realm] = kEndless;
        else
            take(realm, frontier.top().second);
    }
    Homes homes;
    std::ranges::transform(owners, std::back_inserter(homes),
                           [](auto owner) { return owner.value_or(FactionId{}); });
    return homes;
}

/// Lower is better: sides of one size that share a border, and no realm stunted.
double awkwardness(const Scenario& scenario, const Homes& homes, std::size_t realms) {
    const double share = static_cast<double>(homes.size()) / static_cast<double>(realms + 2);
    const auto sizeOf = [&](std::size_t realm) {
        return static_cast<double>(std::ranges::count(homes, idAt<FactionId>(realm)));
    };
    double cost = 3 * std::abs(sizeOf(0) - sizeOf(1));
    for (std::size_t realm = 0; realm < realms; ++realm)
        cost += std::abs(sizeOf(realm) - (realm < 2 ? 2 : 1) * share) / 2;
    const bool meet = std::ranges::any_of(scenario.links, [&](const Link& link) {
        return indexOf(homes[link.first]) + indexOf(homes[link.second]) == 1;
    });
    return meet ? cost : cost + 1e6;
}

/// The rules need nothing that is only drawn, and a scenario is copied many times here.
Scenario bareScenarioOf(const Json& draft) {
    Scenario scenario = inspectScenario(draft).scenario;
    for (Place& place : scenario.places) place.shape.clear();
    scenario.cards.clear();
    scenario.backdrop = {};
    scenario.pictures.clear();
    return scenario;
}

/// A period's usual army, or else the stock troops in lists of one strength that differ in their
/// cavalry.
std::array<std::vector<UnitCount>, 3> armyListsFor(const Scenario& scenario,
                                                   const std::string& period) {
    std::array<std::vector<UnitCount>, 3> lists;
    if (!period.empty()) {
        const Json usual = periodNamed(period)["units"];
        for (const Json& line : usual)
            if (const auto troop = findId<TroopId>(scenario, line["troop"].get<std::string>()))
                for (auto& list : lists) list.push_back({*troop, line["units"].get<int>()});
        return lists;
    }
    const std::array<std::array<int, 5>, 3> counts{
        {{4, 2, 0, 0, 3}, {4, 2, 0, 4, 0}, {5, 3, 1, 0, 1}}};
    for (std::size_t list = 0; list < lists.size(); ++list)
        for (std::size_t troop = 0; troop < counts[list].size(); ++troop)
            if (const int units = counts[list][troop]; units > 0)
                lists[list].push_back({idAt<TroopId>(troop), units});
    return lists;
}

} // namespace

int usualMinors(std::size_t places) {
    return static_cast<int>(
        std::min<std::size_t>(places < 7 ? 0 : places / 7 + 1, places < 30 ? 3 : 4));
}

void divideIntoRealms(Json& draft, int minors, std::uint64_t seed) {
    NameMaker names(seed + 1, draft.value("period", ""));
    QuickDice dice(seed);
    const std::size_t realms =
        std::min(draft["places"].size(), static_cast<std::size_t>(minors) + 2);
    auto& factions = draft["factions"].get_ref<Json::array_t&>();
    factions.resize(std::min(factions.size(), realms));
    for (Json& faction : factions)
        faction["rank"] = &faction - factions.data() < 2 ? "main" : "minor";
    while (factions.size() < realms) {
        const std::string name = names.realm();
        if (std::ranges::any_of(draft["factions"], [&](const Json& other) {
                return draft["factions"].size() < 12
                       && other["name"].get<std::string>().front() == name.front();
            }))
            continue;
        factions.push_back({{"id", freeId(draft["factions"], name)},
                            {"name", name},
                            {"rank", factions.size() < 2 ? "main" : "minor"}});
    }
    for (Json& place : draft["places"]) place["home"] = draft["factions"][0]["id"];

    Scenario scenario = bareScenarioOf(draft);
    const Network map(scenario);
    std::set<Homes> tried;
    const Scenario fairest = fairestOf(
        [&]() -> std::optional<Scenario> {
            std::pair<double, Homes> best{kEndless, {}};
            for (int attempt = 0; attempt < 12; ++attempt) {
                const Homes homes = grownFrom(map, capitalsFor(map, realms, dice), dice);
                best = std::min(best, {awkwardness(scenario, homes, realms), homes});
            }
            if (!tried.insert(best.second).second) return std::nullopt;
            for (const PlaceId place : scenario.places.ids())
                scenario.places[place].home = best.second[place];
            return scenario;
        },
        6000, 150);
    for (const PlaceId place : fairest.places.ids())
        draft["places"][indexOf(place)]["home"] = fairest[*fairest[place].home].id;
}

void deployArmies(Json& draft, std::uint64_t seed) {
    QuickDice dice(seed);
    Scenario scenario = bareScenarioOf(draft);
    const Network map(scenario);
    const std::size_t each = std::clamp<std::size_t>(map.size() / 4, 1, 3);
    const auto lists = armyListsFor(scenario, draft.value("period", ""));
    const Scenario fairest = fairestOf(
        [&] {
            const PlaceId first = anyPlace(map, dice);
            std::vector<PlaceId> places = scenario.places.idList();
            const PlaceId second = std::ranges::min(places, {}, [&](PlaceId place) {
                return place == first ? 1e6
                                      : std::abs(map.distance(first, place) - 4)
                                            + std::abs(jitter(indexOf(place), indexOf(first)));
            });
            scenario.armies.clear();
            for (std::size_t i = 0; i < 2 * each; ++i) {
                const bool ours = i % 2 == 0;
                const auto nearest = std::ranges::min_element(places, {}, [&](PlaceId place) {
                    return map.distance(ours ? first : second, place);
                });
                scenario.armies.push_back(Host{"army-" + std::to_string(i + 1),
                                               Say::tr("Army of %1", scenario[*nearest].name),
                                               idAt<FactionId>(i % 2), *nearest, lists[i / 2]});
                places.erase(nearest);
            }
            return scenario;
        },
        map.size() > 60 ? 500 : 2500, 6);

    draft["armies"] = Json::array();
    for (const Host& army : fairest.armies) {
        Json& entry = draft["armies"].emplace_back(Json{{"id", freeId(draft["armies"], army.name)},
                                                        {"name", army.name},
                                                        {"faction", fairest[army.faction].id},
                                                        {"place", fairest[*army.place].id}});
        for (const auto& [troop, units] : army.units)
            entry["units"].push_back({{"troop", fairest[troop].id}, {"units", units}});
    }
}

} // namespace albilande
