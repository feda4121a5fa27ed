#pragma once

#include "campaign/recorder.h"

#include <functional>

namespace albilande {

enum class Until : std::uint8_t { Battle, Turn, Year, End, Decision, StepDone };
constexpr auto namesOf(Until) {
    return names("battle", "turn", "year", "end", "decision", "step");
}

/// Whether the faction that is asked is played by the program.
bool isHandedOver(const War& war, const Question& question);

/// Whether the war waits at a step by hand, from which the dice alone would never get that far.
bool needsThePlayer(const War& war, Until until);

/// Answers for everyone until a battle waits, the turn or the war ends, the player has a choice to
/// make, or the roll, muster or deal in hand is done. `progress` is given a guess at the share that
/// is done before each answer, and may throw. It stops short if it needs the player.
void playUntil(Recorder& recorder, Until until, const std::function<void(double)>& progress = {});
/// Where the turn or year to end is that of `from`, which may be over already.
void playUntil(Recorder& recorder, Until until, const Date& from,
               const std::function<void(double)>& progress = {});

/// Plays real dice. More faces than the question asks for go on to the next lines of the muster.
void playFaces(Recorder& recorder, const Faces& faces);

} // namespace albilande
