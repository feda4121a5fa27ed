#include "campaign/status.h"

#include "campaign/game_line.h"
#include "core/codec.h"

namespace albilande {
namespace {

Json optionStatus(const Codec& codec, const Option& option) {
    Json status{{"id", option.id}};
    if (!option.label.empty()) status["label"] = option.label;
    if (option.approach) status["route"] = codec.encode(option.approach->route);
    if (!option.by.empty()) status["by"] = option.by;
    if (!option.by.empty() && option.approach && option.approach->route.size() > 1)
        status["from"] = codec.encode(option.approach->origin());
    return status;
}

Json questionStatus(const Codec& codec, const Question& question) {
    Json status{{"topic", question.topicName()}, {"actor", codec.encode(question.actor)}};
    if (question.roll) {
        status.update(codec.encode(*question.roll));
        status["modifier"] = question.roll->modifier();
    }
    for (const Option& option : question.options)
        status["options"].push_back(optionStatus(codec, option));
    if (question.battle) status["battle"] = *question.battle;
    if (question.army) status["army"] = codec.encode(question.army);
    if (question.troop) status["troop"] = codec.encode(question.troop);
    if (question.card) status["card"] = codec.encode(question.card);
    if (!question.title.empty()) status["text"] = question.title;
    if (question.line > 0) status["line"] = question.line;
    return status;
}

Json commonStatus(const Codec& codec, const War& war, int turn, bool withOutcome) {
    Json status{{"turn", turn},
                {"question", nullptr},
                {"battles", Json::array()},
                {"hired", codec.encode(war.book().deck().hired)},
                {"rules", war.rules()},
                {"outcome", nullptr}};
    for (const Controller& controller : war.controllers())
        status["styles"][war.scenario()[controller.faction].id] = {
            {"style", nameOf(controller.style)}, {"control", nameOf(controller.control)}};
    const PlayersGame& game = war.book().game();
    status["game"] = jsonOf(SetGame{game.units, game.hits, game.table, game.grid, game.columns,
                                    !game.noMorale, !game.plain});
    war.describe(status);
    if (withOutcome && war.outcome())
        status["outcome"] = {{"winner", codec.encode(war.outcome()->winner)}};
    return status;
}

} // namespace

Json statusOf(const Campaign& campaign) {
    const Codec codec(campaign.scenario());
    const War& now = campaign.now();
    Json status = commonStatus(codec, now, now.turn(), true);
    status["date"] = codec.encode(now.date());
    if (const auto question = now.question()) status["question"] = questionStatus(codec, *question);
    for (const Battle& battle : now.book().battles()) {
        if (!battle.ready || now.outcome()) continue;
        status["battles"].push_back({{"number", battle.number},
                                     {"code", campaign.annals().battle(battle.number)->ready->code},
                                     {"place", codec.encode(battle.place)},
                                     {"raid", battle.raid},
                                     {"attacker", codec.encode(battle.attacker.leader)},
                                     {"defender", codec.encode(battle.defender.leader)}});
        if (!battle.mission.empty()) status["battles"].back()["mission"] = battle.mission;
        if (!battle.lost.empty()) status["battles"].back()["lost"] = battle.lost;
    }
    return status;
}

Json statusAtEndOfTurn(const Campaign& campaign, int turn) {
    const auto then = campaign.atEndOfTurn(turn);
    return commonStatus(Codec(campaign.scenario()), *then, turn, then->turn() == turn);
}

} // namespace albilande
