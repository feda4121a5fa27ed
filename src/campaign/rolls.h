#pragma once

#include "campaign/recorder.h"

// Sparing the player rolls: those that cannot matter, and those that come by the dozen.
namespace albilande {

/// Whether it passes, or fails, whatever the dice show; or they have only one side.
bool isForegone(const Roll& roll);
/// Whether the rules ask for a foregone roll, and make no other use of its number.
bool isNeedless(const War& war, const Question& question);
/// Makes such rolls for as long as they come, but never for a whole turn at a time.
void playNeedlessRolls(Recorder& recorder);

/// One of a series: the same roll, asked for each of several units or armies in a row.
struct SeriesRoll {
    std::string name; ///< of the unit or the army
    Roll roll;
};

/// From the roll that is asked for, as far as can be told by passing each. Empty unless there are
/// two or more.
std::vector<SeriesRoll> seriesAhead(const War& war);
/// The program makes the roll that is asked for, and the rest of its series.
void playSeries(Recorder& recorder);
/// Plays real dice, which go on from one roll of a series to the next. Throws Error if there are
/// too many.
void playSeries(Recorder& recorder, const Faces& faces);

} // namespace albilande
