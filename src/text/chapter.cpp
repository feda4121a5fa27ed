#include "text/chapter.h"

namespace albilande {
namespace {

void addTo(std::vector<Score>& scores, const std::vector<Score>& others, int times) {
    for (Score& each : scores)
        if (const auto same = std::ranges::find(others, each.side, &Score::side);
            same != others.end())
            each.score += times * same->score;
}

template <class Id, class Thing>
void takeChanges(IdVector<Id, Thing>& things, const IdVector<Id, Thing>& before,
                 const IdVector<Id, Thing>& after) {
    for (const Id id : things.ids())
        if (before[id] != after[id]) things[id] = after[id];
}

Amends amendsAt(const Campaign& campaign, std::size_t moment) {
    const auto before = campaign.at(moment - 1);
    const auto after = campaign.at(moment);
    Amends correction{before->board(), after->board(), after->scores()};
    addTo(correction.gains, before->scores(), -1);
    return correction;
}

void addCorrections(const Campaign& campaign, std::vector<Chapter>& chapters) {
    for (const Entry& entry : campaign.annals().entries) {
        const auto* corrected = std::get_if<ResultCorrected>(entry.fact);
        if (!corrected || entry.struck) continue;
        const std::size_t fought = campaign.annals().battle(corrected->battle)->foughtAt;
        const auto correction = std::make_shared<Amends>(amendsAt(campaign, entry.moment));
        for (Chapter& chapter : chapters)
            if (fought <= chapter.closed && chapter.closed < entry.moment)
                chapter.corrections.push_back(correction);
    }
    for (Chapter& chapter : chapters)
        if (chapter.scores) chapter.scores = chapter.corrected(std::move(*chapter.scores));
}

} // namespace

QString Chapter::key() const {
    return playing == 1 ? QString::number(turn) : QString("%1.%2").arg(turn).arg(playing);
}

std::vector<Score> Chapter::corrected(std::vector<Score> standing) const {
    for (const auto& correction : corrections) addTo(standing, correction->gains, 1);
    return standing;
}

Board Chapter::corrected(Board board) const {
    for (const auto& each : corrections) {
        takeChanges(board.holdings, each->boardBefore.holdings, each->boardAfter.holdings);
        takeChanges(board.markers, each->boardBefore.markers, each->boardAfter.markers);
    }
    return board;
}

std::vector<Chapter> chaptersOf(const Campaign& campaign) {
    std::vector<Chapter> chapters;
    std::map<int, int> playings;
    bool ended = true;
    for (const Entry& entry : campaign.annals().entries) {
        if (entry.struck) continue;
        if (const auto* began = std::get_if<TurnBegan>(entry.fact)) {
            if (!std::exchange(ended, false)) chapters.back().closed = entry.moment - 1;
            chapters.push_back(
                {began->turn, began->date, chapters.size(), ++playings[began->turn]});
        }
        if (chapters.empty()) continue;
        Chapter& chapter = chapters.back();
        if (const auto* again = std::get_if<TurnRestarted>(entry.fact)) chapter.date = again->date;
        if (std::holds_alternative<WarResumed>(*entry.fact)) ended = false;
        if (const auto* end = std::get_if<TurnEnded>(entry.fact)) {
            ended = true;
            chapter.scores = end->scores;
            chapter.closed = entry.moment;
        }
        chapter.facts.push_back(entry.fact);
    }
    if (!ended) chapters.back().closed = campaign.present();
    addCorrections(campaign, chapters);
    return chapters;
}

} // namespace albilande
