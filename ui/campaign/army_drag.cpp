#include "ui/campaign/army_drag.h"

#include "core/say.h"
#include "ui/by_hand/acts.h"

namespace albilande {
namespace {

bool standsFor(const Option& option, ArmyId army) {
    return option.army == army && option.approach;
}

bool leadsSomewhere(const Option& option) {
    return option.approach && !option.army;
}

bool asksWhere(const std::optional<Question>& question, ArmyId army) {
    return question && question->topic == Topic::Pick && question->army == army
           && std::ranges::any_of(question->options, leadsSomewhere);
}

bool asksForARoll(const std::optional<Question>& question, ArmyId army) {
    return question && question->topic == Topic::Roll && question->army == army;
}

void pickArmy(Recorder& recorder, ArmyId army) {
    const std::vector<Option> options = recorder.question()->options;
    const auto found =
        std::ranges::find_if(options, [&](const Option& each) { return standsFor(each, army); });
    if (found != options.end()) recorder.play(Pick{found->id});
}

std::optional<Pick> wayTo(const Recorder& recorder, ArmyId army, PlaceId place) {
    if (asksWhere(recorder.question(), army))
        for (const Option& option : recorder.question()->options)
            if (leadsSomewhere(option) && option.approach->target() == place)
                return Pick{option.id};
    return std::nullopt;
}

/// How many rolls come before the place is asked for, found by throwing the best for each.
int rollOut(const Campaign& campaign, ArmyId army, PlaceId place) {
    constexpr int kMostRolls = 8;
    Recorder trial(campaign);
    pickArmy(trial, army);
    int rolls = 0;
    bool isSure = true; // a roll that needs nothing may give a distance, and has no best
    for (; rolls < kMostRolls && asksForARoll(trial.question(), army); ++rolls) {
        const Roll roll = *trial.question()->roll;
        isSure = isSure && roll.needs;
        trial.play(Faces(static_cast<std::size_t>(roll.dice.count), roll.dice.sides));
    }
    if (!asksWhere(trial.question(), army))
        throw Error(Say::tr("the rules do not ask where %1 goes; click it to pick it",
                            campaign.scenario()[army].name));
    if (isSure && !wayTo(trial, army, place)) throw Error(trial.now().obstacleTo(place));
    return rolls;
}

} // namespace

std::vector<ArmyId> draggableArmies(const Question& question, const Board& board) {
    if (question.topic == Topic::ByHand) return board.markers.idList();
    std::vector<ArmyId> armies;
    if (question.topic != Topic::Pick) return armies;
    if (question.army && std::ranges::any_of(question.options, leadsSomewhere))
        armies.push_back(*question.army);
    for (const Option& option : question.options)
        if (option.army && option.approach) armies.push_back(*option.army);
    return armies;
}

void dragArmy(const Campaign& campaign, Recorder& recorder, ArmyId army, PlaceId place) {
    if (recorder.question()->topic == Topic::ByHand) {
        recorder.play(moving(campaign.scenario(), army, place));
        return;
    }
    int rolls = rollOut(campaign, army, place);
    pickArmy(recorder, army);
    while (rolls-- > 0 && asksForARoll(recorder.question(), army)) recorder.playAuto();
    if (const auto pick = wayTo(recorder, army, place)) recorder.play(*pick);
}

} // namespace albilande
