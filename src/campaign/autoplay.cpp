#include "campaign/autoplay.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "rules/traits.h"

namespace albilande {
namespace {

/// None if it cannot be told.
std::optional<int> turnsToPlay(const War& war, Until until) {
    if (until == Until::Year) return std::max(1, war.date().periods - war.date().period + 1);
    if (until != Until::End) return 1;
    const std::optional<int> last = war.lastTurn();
    return last ? std::optional(std::max(1, *last - war.turn() + 1)) : std::nullopt;
}

double shareOf(int played, std::optional<int> turns) {
    constexpr double kUsualTurns = 20;
    return std::min(1.0, played / (turns ? *turns : played + kUsualTurns));
}

} // namespace

bool isHandedOver(const War& war, const Question& question) {
    return question.actor && war.controllers()[*question.actor].control == Control::Program;
}

bool needsThePlayer(const War& war, Until until) {
    const Rulebook& book = war.nextRulebook();
    return war.machine().waits() == Waits::ByHand && !war.outcome() && !war.book().isPreparing()
           && (until == Until::End || (until == Until::Battle && book.attacks.empty()))
           && onlyThePlayerEnds(book);
}

void playUntil(Recorder& recorder, Until until, const std::function<void(double)>& progress) {
    playUntil(recorder, until, recorder.now().date(), progress);
}

void playUntil(Recorder& recorder, Until until, const Date& from,
               const std::function<void(double)>& progress) {
    const std::optional<int> turns = progress ? turnsToPlay(recorder.now(), until) : std::nullopt;
    const std::optional<Question> first = recorder.question();
    if (until == Until::StepDone) recorder.playAuto();
    const auto arrived = [&](const Question& question) {
        if (needsThePlayer(recorder.now(), until)) return true;
        switch (until) {
        case Until::Battle: return question.topic == Topic::Result;
        case Until::Turn: return recorder.now().turn() != from.turn;
        case Until::Year:
            return from.year ? recorder.now().date().year != from.year
                             : recorder.now().turn() != from.turn;
        case Until::Decision:
            return !question.isChance() && !isHandedOver(recorder.now(), question);
        case Until::StepDone: return !question.continues(*first);
        case Until::End: break;
        }
        return false;
    };
    for (int asked = 0; recorder.question() && !arrived(*recorder.question());) {
        const int before = recorder.now().turn();
        if (progress) progress(shareOf(before - from.turn, turns));
        recorder.playAuto();
        asked = recorder.now().turn() == before ? asked + 1 : 0;
        if (asked > limits::kQuestionsInATurn)
            throw Error(Say::tr("turn %1 has not ended after %2 questions", before,
                                limits::kQuestionsInATurn));
    }
}

void playFaces(Recorder& recorder, const Faces& faces) {
    if (!recorder.question() || recorder.question()->topic != Topic::Muster || faces.empty()) {
        recorder.play(faces);
        return;
    }
    for (std::span<const int> rest = faces; !rest.empty();) {
        if (recorder.question()->topic != Topic::Muster)
            throw Error(Say::tr("that is %1 more than the muster needs", rest.size()));
        const auto wanted = static_cast<std::size_t>(recorder.question()->roll->dice.count);
        const std::span<const int> these = rest.first(std::min(wanted, rest.size()));
        recorder.play(Faces(these.begin(), these.end()));
        rest = rest.subspan(these.size());
    }
}

} // namespace albilande
