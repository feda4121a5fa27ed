#pragma once

#include "publish/paper.h"
#include "publish/publication.h"

namespace albilande {

/// Each army's list as it stands, or else what each faction rolls at a muster.
void printArmies(Paper& paper, const Campaign& campaign);
QByteArray armiesHtml(const Campaign& campaign);

/// The map with nothing on it, and then a sheet of markers to cut out.
void printBlankMap(Paper& paper, const Publication& publication);

} // namespace albilande
