#include "text/story/digest.h"

namespace albilande::story {
namespace {

std::optional<PlaceId> fieldOf(const Event* event) {
    return event->scene.field();
}

bool isACapture(const Event* event) {
    return event->capture() != nullptr;
}

bool isADefence(const Event* event) {
    return event->scene.battle && event->scene.battle->verdict == Verdict::DefenderWon;
}

/// Of one that has a side.
FactionId gainerBy(const Event* event) {
    if (const PlacesTaken* taken = event->capture()) return *taken->to;
    const BattleReady& ready = *event->scene.battle->ready;
    return isADefence(event) ? ready.defender : ready.attacker;
}

} // namespace

std::vector<Digest> Digest::of(std::span<const Event* const> events) {
    std::vector<Digest> digests;
    for (const Event* event : events) {
        const bool sharesItsPlace =
            fieldOf(event) && std::ranges::count(events, fieldOf(event), fieldOf) > 1;
        auto same = std::ranges::find_if(digests, [&](const Digest& digest) {
            const Event* first = digest.m_events.front();
            if (sharesItsPlace) return fieldOf(first) == fieldOf(event);
            return !digest.m_isOfOnePlace && fieldOf(first) && fieldOf(event) && event->side
                   && first->side == event->side;
        });
        if (same == digests.end()) same = digests.emplace(same);
        same->m_events.push_back(event);
        same->m_isOfOnePlace = sharesItsPlace;
    }
    // Two battles with different winners have no sum, and are soon told one by one.
    for (auto each = digests.begin(); each != digests.end(); ++each) {
        if (each->m_events.size() != 2 || each->side()) continue;
        Digest second;
        second.m_events = {each->m_events.back()};
        second.m_isFieldKnown = true;
        each->m_events.pop_back();
        each = digests.insert(each + 1, second);
    }
    return digests;
}

std::optional<FactionId> Digest::side() const {
    for (const Event* event : m_events | std::views::reverse)
        if (isACapture(event)) return event->side;
    for (const Event* event : m_events)
        if (2 * std::ranges::count(m_events, event->side, &Event::side) > std::ssize(m_events))
            return event->side;
    return std::nullopt;
}

Slot Digest::campIn(Speaker& speaker, std::span<const Event* const> events) {
    const FactionId first = gainerBy(events.front());
    if (std::ranges::count(events, first, gainerBy) == std::ssize(events))
        return {"camp", Party{first}};
    return withAllies("camp", speaker, *events.front()->side);
}

QString Digest::tell(Speaker& speaker, Happenings& happenings, bool isOneOfSeveral) const {
    const Event& first = *m_events.front();
    if (m_events.size() == 1)
        return first.scene.battle
                   ? BattleTale(speaker, first)
                         .result({.field = m_isFieldKnown, .isOneOfSeveral = isOneOfSeveral}, true)
                   : happenings.tell(*first.scene.fact);
    if (!m_isOfOnePlace) return tellOfGains(speaker);
    const auto battles = static_cast<int>(std::ranges::count_if(
        m_events, [](const Event* event) { return event->scene.battle != nullptr; }));
    const Slots given{{"place", speaker.of(*fieldOf(&first))},
                      {"at", speaker.at(fieldOf(&first))},
                      {"count", battles > 1 ? speaker.number(battles) : QString()}};
    return std::ranges::any_of(m_events, isACapture) ? tellOfCaptures(speaker, given)
                                                     : tellOfFights(speaker, given);
}

QString Digest::tellOfGains(Speaker& speaker) const {
    std::vector<PlaceId> taken;
    std::vector<PlaceId> others;
    bool isAllDefence = true;
    for (const Event* event : m_events) {
        (isACapture(event) ? taken : others).push_back(*fieldOf(event));
        isAllDefence = isAllDefence && (isACapture(event) || isADefence(event));
    }
    QString key = taken.empty() ? "sweep" : "sweep.took";
    if (!others.empty()) key += isAllDefence ? ".held" : ".won";
    return speaker.clause(
        key, {campIn(speaker, m_events), {"taken", speaker.of(taken)}, {"at", speaker.at(others)}});
}

QString Digest::tellOfCaptures(Speaker& speaker, Slots given) const {
    std::vector<const Event*> captures;
    std::ranges::copy_if(m_events, std::back_inserter(captures), isACapture);
    const Event* last = captures.back();
    given.emplace_back("taker", Party{gainerBy(last)});
    given.emplace_back("first", Party{gainerBy(captures.front())});
    given.emplace_back("often", speaker.often(static_cast<int>(captures.size())));
    const auto others = static_cast<int>(m_events.size()) - 1;
    given.emplace_back("attacks", others == 1
                                      ? Speaker::tr("one attack")
                                      : Speaker::tr("%1 attacks").arg(speaker.number(others)));
    if (captures.size() > 2) return speaker.clause("place.to.and.fro", given);
    if (captures.size() == 2) return speaker.clause("place.swapped", given);
    const auto areTheRestDefences = [&](bool ofTheTaker) {
        return std::ranges::all_of(m_events, [&](const Event* each) {
            return each == last || (isADefence(each) && (each->side == last->side) == ofTheTaker);
        });
    };
    if (last == m_events.back() && last->scene.battle && areTheRestDefences(false))
        return speaker.clause("place.took.late", given);
    const bool isKept = last == m_events.front() && areTheRestDefences(true);
    return speaker.clause(isKept ? "place.took.kept" : "place.took", given);
}

QString Digest::tellOfFights(Speaker& speaker, Slots given) const {
    const std::optional<FactionId> best = side();
    if (!best) return speaker.clause("place.shared", given);
    std::vector<const Event*> wins = m_events;
    std::erase_if(wins, [&](const Event* event) { return event->side != best; });
    given.push_back(campIn(speaker, wins));
    given.emplace_back("wins", speaker.number(static_cast<int>(wins.size())));
    given.emplace_back("often", speaker.often(static_cast<int>(wins.size())));
    if (wins.size() < m_events.size()) return speaker.clause("place.won.most", given);
    return speaker.clause(std::ranges::all_of(wins, isADefence) ? "place.held" : "place.won",
                          given);
}

} // namespace albilande::story
