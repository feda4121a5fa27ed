#include "text/story/turning_point.h"

#include "text/story/standings.h"

namespace albilande::story {

std::optional<TurningPoint> turningPointOf(const Campaign& campaign,
                                           std::span<const Chapter> chapters) {
    const std::optional<Outcome>& outcome = campaign.now().outcome();
    if (!outcome || !outcome->winner || chapters.size() < 3) return std::nullopt;
    const FactionId winner = *outcome->winner;
    const int enough = std::max(1, leadOf(winner, campaign.now().scores()) / 3);
    std::size_t first = chapters.size();
    for (; first > 0; --first)
        if (const std::vector<Score>* scores = scoresAfter(chapters[first - 1]);
            scores && leadOf(winner, *scores) < enough)
            break;
    if (first == 0 || first + 1 >= chapters.size()) return std::nullopt;
    TurningPoint point{first, winner};
    for (const Fact* fact : chapters[first].facts) {
        if (const auto* changed = std::get_if<StandingChanged>(fact);
            changed && changed->standing == Standing::Ally && changed->side == winner)
            point.ally = changed->faction;
        if (const auto* fought = std::get_if<BattleFought>(fact); fought && !fought->raid)
            if (const BattleRecord* battle = campaign.annals().battle(fought->battle);
                battle->winner() == winner
                && battle->ready->place
                // A victory in attack is more likely to have moved the score.
                && (!point.battle || battle->verdict == Verdict::AttackerWon))
                point.battle = battle;
    }
    return point.ally || point.battle ? std::optional(point) : std::nullopt;
}

Episode hindsight(Speaker& speaker, const TurningPoint& point) {
    speaker.beginTurn();
    const Slot winner{"winner", Party{point.winner}};
    const QString words =
        point.ally
            ? speaker.clause("turning.ally",
                             {winner, {"ally", speaker.cast().fullName(*point.ally)}})
            : speaker.clause("turning", {winner, {"at", speaker.at(point.battle->ready->place)}});
    return {Episode::Kind::Paragraph, Speaker::finished(words),
            "turning-"
                + (point.ally ? Words::of(speaker.scenario()[*point.ally].id)
                              : Words::of(point.battle->ready->code))};
}

} // namespace albilande::story
