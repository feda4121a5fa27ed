#include "campaign/status.h"

#include "core/codec.h"

namespace albilande {
namespace {

Json optionStatus(const Codec& codec, Topic topic, const Option& option) {
    Json status{{"id", option.id}};
    if (option.approach) status["route"] = codec.encode(option.approach->route);
    if (option.approach && topic == Topic::Target) {
        status["by"] = option.approach->byFleet ? "fleet" : "land";
        status["from"] = codec.encode(option.approach->origin());
    }
    return status;
}

Json questionStatus(const Codec& codec, const Question& question) {
    Json status{{"topic", nameOf(question.topic)}, {"actor", codec.encode(question.actor)}};
    if (question.roll) {
        status.update(codec.encode(*question.roll));
        status["modifier"] = question.roll->modifier();
    }
    for (const Option& option : question.options)
        status["options"].push_back(optionStatus(codec, question.topic, option));
    if (question.battle) status["battle"] = *question.battle;
    if (question.army) status["army"] = codec.encode(question.army);
    if (question.troop) status["troop"] = codec.encode(question.troop);
    if (question.card) status["card"] = codec.encode(question.card);
    return status;
}

Json commonStatus(const Codec& codec, const Family& family, int turn, bool withOutcome) {
    Json status{{"turn", turn},
                {"question", nullptr},
                {"battles", Json::array()},
                {"hired", codec.encode(family.book().deck().hired)},
                {"rules", family.rules()},
                {"outcome", nullptr}};
    for (const Mind& mind : family.minds())
        status["styles"][family.scenario()[mind.faction].id] = {{"style", nameOf(mind.style)},
                                                                {"control", nameOf(mind.control)}};
    family.describe(status);
    if (withOutcome && family.outcome())
        status["outcome"] = {{"winner", codec.encode(family.outcome()->winner)}};
    return status;
}

} // namespace

Json statusOf(const Campaign& campaign) {
    const Codec codec(campaign.scenario());
    const Family& now = campaign.now();
    Json status = commonStatus(codec, now, now.turn(), true);
    if (const auto question = now.question()) status["question"] = questionStatus(codec, *question);
    for (const Battle& battle : now.book().battles()) {
        if (!battle.ready || now.outcome()) continue;
        status["battles"].push_back({{"number", battle.number},
                                     {"code", campaign.annals().battle(battle.number)->ready->code},
                                     {"place", codec.encode(battle.place)},
                                     {"raid", battle.raid},
                                     {"attacker", codec.encode(battle.attacker.leader)},
                                     {"defender", codec.encode(battle.defender.leader)}});
    }
    return status;
}

Json statusAtEndOfTurn(const Campaign& campaign, int turn) {
    const auto then = campaign.atEndOfTurn(turn);
    return commonStatus(Codec(campaign.scenario()), *then, turn, then->turn() == turn);
}

} // namespace albilande
