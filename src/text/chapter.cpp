#include "text/chapter.h"

namespace albilande {

const std::vector<Score>* scoresAfter(const Chapter& chapter) {
    for (const Fact* fact : chapter.facts | std::views::reverse)
        if (const auto* ended = std::get_if<TurnEnded>(fact)) return &ended->scores;
    return nullptr;
}

std::vector<Chapter> chaptersOf(const Campaign& campaign) {
    std::vector<Chapter> chapters;
    bool ended = true;
    for (const Entry& entry : campaign.annals().entries) {
        if (entry.struck) continue;
        if (const auto* began = std::get_if<TurnBegan>(entry.fact)) {
            if (!std::exchange(ended, false)) chapters.back().closed = entry.moment - 1;
            chapters.push_back({began->turn, began->date});
        }
        if (chapters.empty()) continue;
        Chapter& chapter = chapters.back();
        if (const auto* again = std::get_if<TurnRestarted>(entry.fact)) chapter.date = again->date;
        if (std::holds_alternative<WarResumed>(*entry.fact)) ended = false;
        if (std::holds_alternative<TurnEnded>(*entry.fact)) {
            ended = true;
            chapter.closed = entry.moment;
        }
        chapter.facts.push_back(entry.fact);
    }
    if (!ended) chapters.back().closed = campaign.present();
    return chapters;
}

} // namespace albilande
