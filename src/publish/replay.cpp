#include "publish/replay.h"

#include "publish/gif_writer.h"
#include "publish/map_export.h"

namespace albilande {

void writeReplay(QIODevice& file, const Publication& publication, TurnRange turns) {
    const Campaign& campaign = publication.campaign;
    MapCameraman cameraman(publication.map, 900);
    std::vector<QImage> samples;
    for (int third = 0; third <= 3; ++third)
        samples.push_back(cameraman.shoot(
            sceneAfter(campaign, turns.first - 1 + (turns.last - turns.first + 1) * third / 3)));
    GifWriter gif(file, samples);

    MapScene shown = sceneAfter(campaign, turns.first - 1);
    shown.board.attacks.clear();
    gif.add(cameraman.shoot(shown), 1500);
    for (int turn = turns.first; turn <= turns.last; ++turn) {
        publication.progress(static_cast<double>(turn - turns.first)
                             / (turns.last - turns.first + 1));
        MapScene after = sceneAfter(campaign, turn);
        shown.date = after.date;
        shown.board.attacks = std::exchange(after.board.attacks, {});
        if (!shown.board.attacks.empty()) {
            gif.add(cameraman.shoot(shown, 0.5), 180);
            gif.add(cameraman.shoot(shown), 600);
        }
        shown = after;
        gif.add(cameraman.shoot(shown), turn == turns.last ? 4000 : 600);
    }
}

} // namespace albilande
