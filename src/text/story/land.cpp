#include "text/story/land.h"

namespace albilande::story {

Land::Land(const War& outset, QStringList capitals)
    : m_scenario(outset.scenario()),
      m_capitals(std::move(capitals)),
      m_tenures(m_scenario.places.size()),
      m_factions(m_scenario.factions.size()) {
    const Board board = outset.board();
    for (const PlaceId place : m_scenario.places.ids()) give(place, board.holdings[place].holder);
    markCapitals(board);
    for (const FactionStanding& each : outset.standings())
        setStanding(each.faction, each.standing, each.side);
}

void Land::beginTurn(const Date& date) {
    m_date = date;
    m_fields.clear();
    m_upheavals.clear();
}

void Land::endTurn(const Campaign& campaign, const Chapter& chapter) {
    // The fact does not say whether the mark was set or cleared.
    if (std::ranges::any_of(chapter.facts, [this](const Fact* fact) {
            const auto* changed = std::get_if<AttributeChanged>(fact);
            return changed && m_capitals.contains(QString::fromStdString(changed->name));
        }))
        markCapitals(campaign.at(chapter.closed)->board());
}

void Land::markCapitals(const Board& board) {
    for (Tenure& tenure : m_tenures) tenure.isCapital = false;
    for (const PlaceTag& tag : board.tags)
        if (m_capitals.contains(QString::fromStdString(tag.attribute)))
            m_tenures[tag.place].isCapital = true;
}

void Land::takeIn(const Scene& scene) {
    if (scene.wasFought() && scene.field()) m_fields.push_back(*scene.field());
    for (const PlacesTaken* taken : scene.takenRegardless) takeIn(*taken);
    for (const Fact* fact : scene.facts()) {
        if (const auto* taken = std::get_if<PlacesTaken>(fact)) takeIn(*taken);
        if (const auto* changed = std::get_if<StandingChanged>(fact)) takeIn(*changed);
    }
}

void Land::takeIn(const PlacesTaken& taken) {
    if (taken.from) m_upheavals[&taken.told].places = placesOf(*taken.from);
    for (const PlaceId place : taken.places) {
        Tenure& tenure = m_tenures[place];
        if (taken.to && tenure.owner && taken.to != tenure.owner) {
            tenure.before = tenure.owner;
            tenure.since = m_date;
            ++tenure.changes;
        }
        give(place, taken.to);
    }
}

void Land::takeIn(const StandingChanged& changed) {
    setStanding(changed.faction, changed.standing, changed.side);
    Upheaval& upheaval = m_upheavals[&changed.told];
    upheaval = {.places = placesOf(changed.faction), .fightNearby = fightNear(changed.faction)};
    for (const Realm& realm : m_factions) {
        if (realm.isNeutral) ++upheaval.neutrals;
        if (realm.side) ++(realm.side == changed.side ? upheaval.camp : upheaval.rivals);
    }
}

void Land::setStanding(FactionId faction, Standing standing, std::optional<FactionId> side) {
    Realm& realm = m_factions[faction];
    realm.isNeutral = standing == Standing::Neutral;
    realm.side = side.value_or(faction);
    if (realm.isNeutral || standing == Standing::Out) realm.side.reset();
}

void Land::give(PlaceId place, std::optional<FactionId> to) {
    if (const auto from = std::exchange(m_tenures[place].holder, to)) --m_factions[*from].places;
    if (!to) return;
    m_tenures[place].owner = to;
    Realm& realm = m_factions[*to];
    realm.mostPlaces = std::max(realm.mostPlaces, ++realm.places);
}

std::optional<PlaceId> Land::fightNear(FactionId faction) const {
    for (const PlaceId field : m_fields | std::views::reverse)
        for (const auto& [one, other] : m_scenario.links)
            if ((one == field || other == field) && m_tenures[field].holder != faction
                && m_tenures[one == field ? other : one].holder == faction)
                return field;
    return std::nullopt;
}

std::optional<PlaceId> Land::lastPlaceOf(FactionId faction) const {
    if (placesOf(faction) != 1 || m_factions[faction].mostPlaces < 3) return std::nullopt;
    for (const PlaceId place : m_tenures.ids())
        if (m_tenures[place].holder == faction) return place;
    return std::nullopt;
}

int Land::placesOfSide(FactionId side) const {
    int places = 0;
    for (const Realm& realm : m_factions)
        if (realm.side == side) places += realm.places;
    return places;
}

Land::Upheaval Land::upheavalOf(const Told& told) const {
    const auto found = m_upheavals.find(&told);
    return found == m_upheavals.end() ? Upheaval() : found->second;
}

} // namespace albilande::story
