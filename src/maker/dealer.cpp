#include "maker/dealer.h"

#include "cartography/noise.h"
#include "core/error.h"
#include "core/say.h"

#include <queue>

namespace albilande {

namespace {

template <class Item>
Item anyAmong(const std::vector<Item>& items, QuickDice& dice) {
    return items[static_cast<std::size_t>(dice.below(static_cast<int>(items.size())))];
}

} // namespace

Dealer::Dealer(Scenario scenario, ArmyLists lists, std::uint64_t seed)
    : m_blank(std::move(scenario)),
      m_wants(*m_blank.rulebook),
      m_map(linksAndRoutesOf(m_blank), m_blank.places.size()),
      m_lists(std::move(lists)),
      m_dice(seed) {
    for (const FactionId id : m_blank.factions.ids())
        if (m_blank[id].isMain) m_sides.push_back(id);
    if (m_sides.empty()) throw Error(Say::tr("a war needs a side"));
    if (m_blank.form == MapForm::None) m_wants.places = m_wants.homes = false;
    if (!m_blank.armies.empty()) m_wants.armiesEach = 0;
    const std::size_t places = m_map.size();
    const std::size_t needed = m_wants.homes ? m_blank.factions.size() : m_sides.size();
    // Armies on a line may share a place, but homes cannot.
    if ((m_wants.homes || (m_wants.places && !m_wants.line)) && places < needed)
        throw Error(Say::tr("%1 factions need as many places, and the map has %2", needed, places));

    m_held = places - static_cast<std::size_t>(m_wants.unheld * static_cast<double>(places));
    if (m_held < places) m_held = std::max(needed, m_held - m_held % m_sides.size());
    for (Place& place : m_blank.places) {
        if (m_wants.homes) place.home.reset();
        for (const auto* dealt : {&m_wants.seats, &m_wants.marks, &m_wants.leaps})
            for (const std::string& name : *dealt) place.has.erase(name);
    }
}

Scenario Dealer::deal() {
    Scenario war = m_blank;
    IdVector<FactionId, PlaceId> camps;
    if (m_wants.homes) {
        const Division division = divide();
        for (const PlaceId place : war.places.ids()) war.places[place].home = division.homes[place];
        for (const FactionId side : m_sides)
            for (const std::string& seat : m_wants.seats)
                war.places[division.seats[side]].has[seat] = "true";
        camps = division.seats;
    } else if (m_wants.places && !m_wants.front) {
        camps = chooseCamps();
    }
    raiseArmies(war, camps);
    if (m_wants.places) scatterMarks(war);
    return war;
}

Scenario Dealer::tilted(Scenario war, FactionId weakest, FactionId strongest) {
    if (hasOnlyForces()) reinforce(war, weakest);
    if (!m_wants.homes) return war;
    // Either the weakest gains a place beside its own, or the strongest loses one to a neighbour.
    std::vector<std::pair<PlaceId, std::optional<FactionId>>> gifts;
    for (const PlaceId place : war.places.ids())
        for (const PlaceId next : m_map.neighbours(place)) {
            const auto from = war[place].home;
            const auto to = war[next].home;
            if (from != to && (to == weakest || from == strongest) && mayChangeHands(war, place))
                gifts.emplace_back(place, to);
        }
    if (gifts.empty()) return war;
    const auto [place, to] = anyAmong(gifts, m_dice);
    war.places[place].home = to;
    return war;
}

PlaceId Dealer::anyPlace() {
    return idAt<PlaceId>(static_cast<std::size_t>(m_dice.below(static_cast<int>(m_map.size()))));
}

/// Each is the farthest from the others of a few places picked at random.
IdVector<FactionId, PlaceId> Dealer::chooseSeats() {
    const bool hasMinors = m_blank.factions.size() > m_sides.size();
    // Rules for a line count on the first side to begin at the first place.
    if (m_wants.line && m_blank.factions.size() == 2)
        return {idAt<PlaceId>(0), idAt<PlaceId>(m_map.size() - 1)};
    IdVector<FactionId, PlaceId> seats{anyPlace()};
    while (seats.size() < m_blank.factions.size()) {
        std::pair<int, PlaceId> best{0, {}};
        // The sides should meet, and any minors lie round them.
        for (int look = 0; look < (hasMinors && seats.size() == 1 ? 1 : 5); ++look) {
            const PlaceId place = anyPlace();
            int nearest = Network::kUnreachable;
            for (const PlaceId seat : seats)
                nearest = std::min(nearest, m_map.distance(seat, place));
            if (nearest > best.first) best = {nearest, place};
        }
        if (best.first > 0) seats.push_back(best.second);
    }
    return seats;
}

/// The realms grow from their seats by turns, the sides twice as fast.
Dealer::Homes Dealer::grownFrom(const IdVector<FactionId, PlaceId>& seats) {
    using Claim = std::pair<double, PlaceId>;
    IdVector<FactionId, std::priority_queue<Claim, std::vector<Claim>, std::greater<>>> frontiers(
        seats.size());
    IdVector<FactionId, double> sizes(seats.size());
    Homes homes(m_map.size());
    std::size_t held = 0;
    const auto take = [&](FactionId faction, PlaceId place) {
        homes[place] = faction;
        ++held;
        sizes[faction] += m_blank[faction].isMain ? 1 : 2;
        for (const PlaceId next : m_map.neighbours(place))
            frontiers[faction].emplace(m_map.distance(seats[faction], next) + m_dice.share(), next);
    };
    for (const FactionId faction : seats.ids()) take(faction, seats[faction]);
    while (held < m_held && std::ranges::min(sizes) < kEndless) {
        const auto faction = idAt<FactionId>(
            static_cast<std::size_t>(std::ranges::min_element(sizes) - sizes.begin()));
        auto& frontier = frontiers[faction];
        while (!frontier.empty() && homes[frontier.top().second]) frontier.pop();
        if (frontier.empty())
            sizes[faction] = kEndless;
        else
            take(faction, frontier.top().second);
    }
    if (m_held == m_map.size()) std::ranges::replace(homes, std::optional<FactionId>(), m_sides[0]);
    return homes;
}

/// Lower is better: sides of one size that can get at each other, and no realm stunted.
double Dealer::awkwardness(const Homes& homes) const {
    const double share =
        static_cast<double>(m_held) / static_cast<double>(m_blank.factions.size() + m_sides.size());
    double cost = 0;
    std::vector<double> sides;
    for (const FactionId faction : m_blank.factions.ids()) {
        const auto size = static_cast<double>(std::ranges::count(homes, std::optional(faction)));
        cost += std::abs(size - (m_blank[faction].isMain ? 2 : 1) * share) / 2;
        if (m_blank[faction].isMain) sides.push_back(size);
    }
    cost += 3 * (std::ranges::max(sides) - std::ranges::min(sides));
    const auto isOpen = [&](PlaceId place) {
        return !homes[place] || m_blank[*homes[place]].isMain;
    };
    const bool meet = std::ranges::any_of(m_blank.links, [&](const Link& link) {
        return homes[link.first] != homes[link.second] && isOpen(link.first) && isOpen(link.second);
    });
    return meet ? cost : cost + 1e6;
}

Dealer::Division Dealer::divide() {
    std::pair<double, Division> best{kEndless, {}};
    for (int attempt = 0; attempt < 12; ++attempt) {
        Division division{chooseSeats(), {}};
        division.homes = grownFrom(division.seats);
        if (const double cost = awkwardness(division.homes); cost < best.first)
            best = {cost, std::move(division)};
    }
    return best.second;
}

/// At the beginning of a line, and on any other map within reach of each other.
IdVector<FactionId, PlaceId> Dealer::chooseCamps() {
    IdVector<FactionId, PlaceId> camps(m_blank.factions.size());
    std::vector<PlaceId> free = m_blank.places.idList();
    std::optional<PlaceId> last;
    for (const FactionId side : m_sides) {
        if (m_wants.line) {
            // Whoever moves later may be given a step's start.
            if (side != m_sides.front() && free.size() > 2)
                camps[side] = free[m_dice.below(2) == 0 ? 0 : 1];
            continue;
        }
        const auto strain = [&](PlaceId place) {
            return std::abs(m_map.distance(*last, place) - 4)
                   + std::abs(jitter(indexOf(place), indexOf(*last)));
        };
        last = camps[side] = last ? std::ranges::min(free, {}, strain) : anyPlace();
        std::erase(free, *last);
    }
    return camps;
}

/// With no camps, they stand on no place.
void Dealer::raiseArmies(Scenario& war, const IdVector<FactionId, PlaceId>& camps) const {
    const bool spread = !camps.empty() && !m_wants.line;
    auto each = std::min(static_cast<std::size_t>(m_wants.armiesEach), m_lists.size());
    if (spread) each = std::min(each, std::max<std::size_t>(1, m_map.size() / 2 / m_sides.size()));
    std::vector<PlaceId> free = war.places.idList();
    for (std::size_t round = 0; round < each; ++round)
        for (const FactionId side : m_sides) {
            MapArmy army{
                "army-" + std::to_string(war.armies.size() + 1), {}, side, {}, m_lists[round]};
            if (spread) {
                army.place = std::ranges::min(free, {}, [&](PlaceId place) {
                    return std::pair(war[place].home != side, m_map.distance(camps[side], place));
                });
                std::erase(free, *army.place);
            } else if (!camps.empty()) {
                army.place = camps[side];
            }
            war.armies.push_back(std::move(army));
        }
}

/// A mark on every fifth place or so, and leaps of a few steps from some of those between.
void Dealer::scatterMarks(Scenario& war) {
    const int count = static_cast<int>(m_map.size());
    const auto at = [&](int index) -> Place& {
        return war.places[idAt<PlaceId>(static_cast<std::size_t>(index))];
    };
    for (const std::string& mark : m_wants.marks)
        for (int index = std::min(count - 1, 2 + m_dice.face(2)); index < std::max(2, count - 1);
             index += 2 + m_dice.face(3))
            at(std::min(index, count - 1)).has[mark] = "true";
    for (const std::string& leap : m_wants.leaps) {
        bool forward = true;
        for (int low = m_dice.face(2); low < count - 4; ++low) {
            const int high = low + 1 + m_dice.face(2);
            if (!at(low).has.empty() || !at(high).has.empty()) continue;
            at(forward ? low : high).has[leap] = at(forward ? high : low).id;
            forward = !forward;
            low = high;
        }
    }
}

/// Not a seat or a camp, nor one that holds its realm together.
bool Dealer::mayChangeHands(const Scenario& war, PlaceId place) const {
    const auto home = war[place].home;
    if (!war[place].has.empty()
        || std::ranges::count(war.armies, std::optional(place), &MapArmy::place) > 0)
        return false;
    if (!home) return true;
    std::vector<PlaceId> rest;
    for (const PlaceId other : war.places.ids())
        if (other != place && war[other].home == home) rest.push_back(other);
    if (rest.empty()) return false;
    std::vector<PlaceId> reached{rest.back()};
    rest.pop_back();
    for (std::size_t index = 0; index < reached.size(); ++index)
        for (const PlaceId next : m_map.neighbours(reached[index]))
            if (std::erase(rest, next) > 0) reached.push_back(next);
    return rest.empty();
}

/// By one more unit of a type that it has.
void Dealer::reinforce(Scenario& war, FactionId side) {
    std::vector<int*> counts;
    for (MapArmy& army : war.armies)
        for (UnitCount& line : army.units)
            if (army.faction == side) counts.push_back(&line.units);
    if (counts.empty())
        for (MusterLine& line : war.factions[side].muster.full) counts.push_back(&line.units.bonus);
    if (!counts.empty()) ++*anyAmong(counts, m_dice);
}

} // namespace albilande
