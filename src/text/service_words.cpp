#include "text/service_words.h"

namespace albilande {

ServiceWords::ServiceWords(const Campaign& campaign, std::size_t moment, int mostHonours)
    : Words(campaign.scenario()),
      m_records(serviceRecordsOf(campaign.scenario(), campaign.annals(), moment)),
      m_mostHonours(mostHonours) {}

std::span<const Tour> ServiceWords::toursOf(std::string_view id) const {
    const auto found = m_records.find(id);
    return found == m_records.end() ? std::span<const Tour>() : found->second;
}

QString ServiceWords::honoursIn(std::span<const Tour> tours) const {
    QStringList honours;
    for (const Tour& tour : tours | std::views::filter(&Tour::isHonour)) {
        const std::optional<PlaceId> field = tour.battle->ready->place;
        const QString honour = field ? of(*field) : fill(tr("Battle %1"), tour.battle->number());
        honours.removeAll(honour);
        honours << honour;
    }
    const auto more = static_cast<int>(honours.size()) - m_mostHonours;
    if (more <= 0) return honours.join(", ");
    return fill(tr("%1 and %2 more"), honours.mid(more).join(", "), more);
}

QString ServiceWords::recordOf(std::string_view id) const {
    const std::span<const Tour> tours = toursOf(id);
    if (tours.empty()) return {};
    const auto battles = static_cast<int>(tours.size());
    const auto losses = static_cast<int>(std::ranges::count(tours, true, &Tour::wasLost));
    QString record = battles == 1 ? tr("1 battle") : fill(tr("%1 battles"), battles);
    if (losses > 2)
        record = fill(tr("%1, broken %2 times"), record, losses);
    else if (losses > 0)
        record = fill(losses == 1 ? tr("%1, broken once") : tr("%1, broken twice"), record);
    const QString honours = honoursIn(tours);
    return honours.isEmpty() ? record : fill(tr("%1. Honours: %2"), record, honours);
}

QString ServiceWords::latestLossOf(std::string_view id) const {
    for (const Tour& tour : toursOf(id) | std::views::reverse)
        if (const auto field = tour.battle->ready->place; tour.wasLost)
            return field ? fill(tr("lost at %1"), *field)
                         : fill(tr("lost in battle %1"), tour.battle->number());
    return tr("lost");
}

CommanderBrief ServiceWords::briefOf(const Commander& commander) const {
    CommanderBrief brief{commander.id, of(commander.name)};
    if (commander.trait)
        brief.trait = fill(tr("%1: %2"), commander.trait->name, commander.trait->text);
    const std::span<const Tour> tours = toursOf(commander.id);
    const auto won = static_cast<int>(std::ranges::count_if(tours, &Tour::won));
    if (!tours.empty())
        brief.record = fill(tr("Won %1 of %2"), won, static_cast<int>(tours.size()));
    if (won > 0) brief.record = fill(tr("%1. Honours: %2"), brief.record, honoursIn(tours));
    return brief;
}

} // namespace albilande
