#include "text/story/standings.h"

namespace albilande::story {
namespace {

bool isSpeltOut(int score) {
    return score >= 0 && score <= 20;
}

QString withItsNoun(const Speaker& speaker, int score, bool isInWords) {
    const QString noun = speaker.score(score).mid(Words::of(score).size());
    if (!isInWords) return Words::of(score) + noun;
    return (score == 0 && !noun.isEmpty() ? Speaker::tr("no") : speaker.number(score)) + noun;
}

} // namespace

std::optional<FactionId> leaderOf(std::span<const Score> scores) {
    if (scores.size() < 2) return std::nullopt;
    const Score best = std::ranges::max(scores, {}, &Score::score);
    if (std::ranges::count(scores, best.score, &Score::score) > 1) return std::nullopt;
    return best.side;
}

int scoreOf(FactionId side, std::span<const Score> scores) {
    const auto found = std::ranges::find(scores, side, &Score::side);
    return found == scores.end() ? 0 : found->score;
}

int leadOf(FactionId side, std::span<const Score> scores) {
    std::optional<int> best;
    for (const Score& each : scores)
        if (each.side != side) best = std::max(best.value_or(each.score), each.score);
    return scoreOf(side, scores) - best.value_or(0);
}

QString scoreInWords(const Speaker& speaker, int score) {
    return withItsNoun(speaker, score, isSpeltOut(score));
}

Slots slotsOf(const Speaker& speaker, std::vector<Score> scores) {
    std::ranges::stable_sort(scores, std::greater(), &Score::score);
    const int more = scores[0].score;
    const int less = scores[1].score;
    const bool isInWords = isSpeltOut(more) && isSpeltOut(less);
    const auto bare = [&](int score) {
        return isInWords ? speaker.number(score) : Words::of(score);
    };
    Slot leader{"leader", Party{scores[0].side}};
    // Among several, the plight of the second is no news.
    leader.isNeeded = scores.size() > 2;
    return {leader,
            {"second", Party{scores[1].side}},
            {"score", withItsNoun(speaker, more, isInWords)},
            {"fewer", withItsNoun(speaker, less, isInWords)},
            {"more", bare(more)},
            {"less", bare(less)}};
}

} // namespace albilande::story
