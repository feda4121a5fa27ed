#include "text/story/turning_point.h"

#include "text/story/standings.h"

namespace albilande::story {
namespace {

/// The last that joined the side in that turn.
std::optional<FactionId> allyIn(const Chapter& chapter, FactionId side) {
    for (const Fact* fact : chapter.facts | std::views::reverse)
        if (const auto* changed = std::get_if<StandingChanged>(fact);
            changed && changed->standing == Standing::Ally && changed->side == side)
            return changed->faction;
    return std::nullopt;
}

} // namespace

std::optional<TurningPoint> turningPointOf(const Campaign& campaign,
                                           std::span<const Chapter> chapters) {
    const std::optional<Outcome>& outcome = campaign.now().outcome();
    if (!outcome || !outcome->winner || chapters.size() < 3) return std::nullopt;
    const FactionId winner = *outcome->winner;
    const int enough = std::max(1, leadOf(winner, campaign.now().scores()) / 3);
    std::size_t first = chapters.size();
    for (; first > 0; --first)
        if (const auto& scores = chapters[first - 1].scores;
            scores && leadOf(winner, *scores) < enough)
            break;
    if (first == 0 || first + 1 >= chapters.size()) return std::nullopt;
    // An ally's weight may not tell until the turn after it has come in.
    for (const std::size_t chapter : {first, first - 1})
        if (const std::optional<FactionId> ally = allyIn(chapters[chapter], winner))
            return TurningPoint{chapter, winner, ally};
    TurningPoint point{first, winner};
    for (const Fact* fact : chapters[first].facts) {
        if (const auto* fought = std::get_if<BattleFought>(fact); fought && !fought->raid)
            if (const BattleRecord* battle = campaign.annals().battle(fought->battle);
                battle->winner() == winner
                && battle->ready->place
                // A victory in attack is more likely to have moved the score.
                && (!point.battle || battle->verdict == Verdict::AttackerWon))
                point.battle = battle;
    }
    return point.battle ? std::optional(point) : std::nullopt;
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
