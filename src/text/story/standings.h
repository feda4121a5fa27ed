#pragma once

#include "text/story/speaker.h"

#include <span>

// How the story reads the scores.
namespace albilande::story {

/// The side that is ahead of all others, if any is.
std::optional<FactionId> leaderOf(std::span<const Score> scores);
/// 0 if it is not among them.
int scoreOf(FactionId side, std::span<const Score> scores);
/// Over the best of the others; below 0 if it is behind.
int leadOf(FactionId side, std::span<const Score> scores);
/// "nine regions", "no towns", "140 gold"
QString scoreInWords(const Speaker& speaker, int score);
/// For the first two of at least two: {leader} has {score}, or the bare number {more}, and
/// {second} has {fewer}, or {less}.
Slots slotsOf(const Speaker& speaker, std::vector<Score> scores);

} // namespace albilande::story
