#include "battle/players_game.h"

#include "core/error.h"
#include "core/say.h"

namespace albilande {

void checkGame(const PlayersGame& game) {
    if (game.units < 0 || game.units > PlayersGame::kMostUnits)
        throw Error(Say::tr("an army has from 1 to %1 units, or 0 for as many as are rolled",
                            PlayersGame::kMostUnits));
    if (game.hits < 0 || game.hits > PlayersGame::kMostHits)
        throw Error(Say::tr("a unit has from 0 to %1 hit boxes", PlayersGame::kMostHits));
    for (const int side : {game.table.width, game.table.depth})
        if (side < TableSize::kShortest || side > TableSize::kLongest)
            throw Error(game.table.metric
                            ? Say::tr("a table is from %1 to %2 cm each way, not %3",
                                      TableSize::kShortest, TableSize::kLongest, side)
                            : Say::tr("a table is from %1 to %2 inches each way, not %3",
                                      TableSize::kShortest, TableSize::kLongest, side));
    if (game.columns < PlayersGame::kFewestColumns || game.columns > PlayersGame::kMostColumns)
        throw Error(Say::tr("a grid has from %1 to %2 columns", PlayersGame::kFewestColumns,
                            PlayersGame::kMostColumns));
}

} // namespace albilande
