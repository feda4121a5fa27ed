#include "publish/publication.h"

#include "text/words.h"

namespace albilande {

MapScene sceneOf(const Scenario& scenario, const Family& state) {
    const Words words(scenario);
    return {state.board(), words.of(state.date()), words.of(state.scores())};
}

MapScene sceneAfter(const Campaign& campaign, int turn) {
    const Words words(campaign.scenario());
    const bool underWay = turn == campaign.now().turn() && turn > campaign.annals().finishedTurns();
    MapScene scene =
        sceneOf(campaign.scenario(), underWay ? campaign.now() : *campaign.atEndOfTurn(turn));
    if (turn == 0) {
        scene.date = Words::tr("The eve of war");
    } else {
        const TurnRecord& record = campaign.annals().turns[static_cast<std::size_t>(turn - 1)];
        scene.date = words.of(record.date);
        scene.board.attacks = record.attacks;
        for (const ArmyMoved* move : record.moves)
            scene.board.attacks.push_back({campaign.scenario()[move->army].faction,
                                           {{move->from, move->place}},
                                           !move->enemy});
    }
    return scene;
}

} // namespace albilande
