#pragma once

#include "publish/paper.h"
#include "publish/publication.h"
#include "storage/output.h"

namespace albilande {

enum class Exported : std::uint8_t {
    Map,
    Briefing,
    Results,
    Chronicle,
    Post,
    Replay,
    Armies,
    Cards,
    Blank,
    Statistics
};
constexpr auto namesOf(Exported) {
    return names("map", "briefing", "results", "chronicle", "post", "replay", "armies", "cards",
                 "blank", "statistics");
}

struct ExportRequest {
    Exported what{};
    std::optional<int> turn{}; ///< alone, or the first of a range
    std::optional<int> lastTurn{};
    std::optional<int> battle{};         ///< otherwise those of the turn, or else those that wait
    std::optional<std::size_t> moment{}; ///< for a map in the middle of a turn
    QPageSize paper = usualPaper();
    bool dice = false;
    Replace replace = Replace::OwnOutput;
    // What else the chronicle tells of a battle.
    bool cards = true;
    bool armies = false;
    bool plans = false;
};

/// The extensions that it can have, the usual one first.
QStringList formatsOf(Exported what);

constexpr bool needsAMap(Exported what) {
    return what == Exported::Map || what == Exported::Blank || what == Exported::Replay;
}

/// The one that a post is about, if no other is named.
int latestTurnToPost(const Campaign& campaign);

/// In the format of the path's extension. Gives a line for each picture that is not as it should
/// be. Throws Error, and has then changed nothing.
QStringList exportTo(const QString& path, const Publication& publication,
                     const ExportRequest& request);

/// For whatever can be a PDF. Throws Error.
void print(Paper& paper, const Publication& publication, const ExportRequest& request);

} // namespace albilande
