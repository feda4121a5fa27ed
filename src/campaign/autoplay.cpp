#include "campaign/autoplay.h"

#include "core/error.h"
#include "core/say.h"

namespace albilande {

bool isHandedOver(const Family& family, const Question& question) {
    return question.actor && family.minds()[*question.actor].control == Control::Program;
}

void playUntil(Recorder& recorder, Until until) {
    const int turn = recorder.now().turn();
    const std::optional<Question> first = recorder.question();
    if (until == Until::StepDone) recorder.playAuto();
    const auto arrived = [&](const Question& question) {
        switch (until) {
        case Until::Battle: return question.topic == Topic::Result;
        case Until::Turn: return recorder.now().turn() != turn;
        case Until::Decision:
            return !question.isChance() && !isHandedOver(recorder.now(), question);
        case Until::StepDone: return !question.continues(*first);
        case Until::End: break;
        }
        return false;
    };
    while (recorder.question() && !arrived(*recorder.question())) recorder.playAuto();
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
