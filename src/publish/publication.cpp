#include "publish/publication.h"

#include "text/words.h"

namespace albilande {
namespace {

MapScene eveOfWar(const Campaign& campaign) {
    MapScene scene = sceneOf(campaign.scenario(), *campaign.atEndOfTurn(0));
    scene.date = Words::tr("The eve of war");
    return scene;
}

QString datesOf(const Words& words, const std::vector<Chapter>& chapters) {
    if (chapters.empty()) return {};
    const QString first = words.of(chapters.front().date);
    const QString last = words.of(chapters.back().date);
    return first == last ? first : Words::tr("%1 – %2").arg(first, last);
}

} // namespace

MapScene sceneOf(const Scenario& scenario, const War& state) {
    const Words words(scenario);
    return {state.board(), words.of(state.date()), words.of(state.scores())};
}

MapScene sceneAfter(const Campaign& campaign, const Chapter& chapter) {
    const Words words(campaign.scenario());
    const auto then = campaign.at(chapter.closed);
    MapScene scene{chapter.corrected(then->board()), words.of(chapter.date),
                   words.of(chapter.corrected(then->scores()))};
    scene.board.attacks.clear();
    for (const Fact* fact : chapter.facts) {
        if (const auto* declared = std::get_if<AttackDeclared>(fact);
            declared && !declared->attack.approach.route.empty())
            scene.board.attacks.push_back(declared->attack);
        if (const auto* move = std::get_if<ArmyMoved>(fact);
            move && move->from && move->place && move->from != move->place && !move->fallsBack)
            scene.board.attacks.push_back({.attacker = campaign.scenario()[move->army].faction,
                                           .approach = {{*move->from, *move->place}},
                                           .unopposed = true});
    }
    return scene;
}

MapScene sceneAfter(const Campaign& campaign, int turn) {
    const std::vector<Chapter> chapters = chaptersOf(campaign);
    for (const Chapter& chapter : chapters | std::views::reverse)
        if (chapter.turn == turn) return sceneAfter(campaign, chapter);
    return eveOfWar(campaign);
}

TurnStretch stretchOf(const Campaign& campaign, std::vector<Chapter> chapters, TurnRange turns) {
    const bool isWhole = turns.first == 1 && turns.last >= campaign.now().turn();
    const auto isWanted = [&](const Chapter& chapter) {
        return isWhole || (chapter.turn >= turns.first && chapter.turn <= turns.last);
    };
    const auto first = std::ranges::find_if(chapters, isWanted);
    MapScene opening =
        first == chapters.begin() ? eveOfWar(campaign) : sceneAfter(campaign, *std::prev(first));
    opening.board.attacks.clear();
    std::erase_if(chapters, std::not_fn(isWanted));
    QString dates = datesOf(Words(campaign.scenario()), chapters);
    return {std::move(opening), std::move(chapters), std::move(dates)};
}

} // namespace albilande
