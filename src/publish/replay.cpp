#include "publish/replay.h"

#include "publish/gif_writer.h"
#include "publish/map_export.h"

namespace albilande {

void writeReplay(QIODevice& file, const Publication& publication, TurnRange turns) {
    const Campaign& campaign = publication.campaign;
    MapCameraman cameraman(publication.map, 900);
    auto [shown, chapters, dates] = stretchOf(campaign, chaptersOf(campaign), turns);
    std::vector<QImage> samples{cameraman.shoot(shown)};
    for (std::size_t third = 1; third <= 3; ++third)
        if (const std::size_t done = chapters.size() * third / 3; done > 0)
            samples.push_back(cameraman.shoot(sceneAfter(campaign, chapters[done - 1])));
    GifWriter gif(file, samples);

    gif.add(cameraman.shoot(shown), 1500);
    for (std::size_t done = 0; done < chapters.size(); ++done) {
        publication.progress(static_cast<double>(done) / static_cast<double>(chapters.size()));
        MapScene after = sceneAfter(campaign, chapters[done]);
        shown.date = after.date;
        shown.board.attacks = std::exchange(after.board.attacks, {});
        if (!shown.board.attacks.empty()) {
            gif.add(cameraman.shoot(shown, 0.5), 180);
            gif.add(cameraman.shoot(shown), 600);
        }
        shown = after;
        gif.add(cameraman.shoot(shown), done + 1 == chapters.size() ? 4000 : 600);
    }
}

} // namespace albilande
