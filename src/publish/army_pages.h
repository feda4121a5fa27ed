#pragma once

#include "publish/paper.h"
#include "publish/publication.h"

namespace albilande {

/// Each army as it stands, with its commander, its regiments and their records.
void printArmies(Paper& paper, const Campaign& campaign);
QByteArray armiesHtml(const Campaign& campaign);

/// The map with nothing on it, and then a sheet of markers to cut out.
void printBlankMap(Paper& paper, const Publication& publication);

} // namespace albilande
