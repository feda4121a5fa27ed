#pragma once

#include "publish/publication.h"

namespace albilande {

/// An animated GIF, in which each turn's attacks set out and the map then changes.
void writeReplay(QIODevice& file, const Publication& publication, TurnRange turns);

} // namespace albilande
