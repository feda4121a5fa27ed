#include "ui/campaign/play_on.h"

#include "core/say.h"
#include "rules/traits.h"
#include "ui/widgets/long_job.h"

#include <QPointer>

namespace albilande {
namespace {

/// An action that is played beside the open campaign, which is untouched until it is finished.
struct PlayOnACopy {
    Campaign campaign;
    std::optional<Recorder> recorder{};
};

} // namespace

std::vector<DiceSpan> diceSpans() {
    return {{Game::tr("To the End of the &Turn"), Until::Turn},
            {Game::tr("To the End of the &Year"), Until::Year},
            {Game::tr("To the End of the &War"), Until::End}};
}

bool canPlayOn(const War& war, Until until) {
    return !war.outcome() && !needsThePlayer(war, Until::Battle)
           && (until == Until::Turn || !onlyThePlayerEnds(war.nextRulebook()));
}

void playOnByDice(QWidget* parent, Game& game, Until until) {
    const auto copy = std::make_shared<PlayOnACopy>(PlayOnACopy{game.campaign()});
    runLongJob(
        parent, Game::tr("Playing on by dice"),
        [copy, until, held = game.heldResult()](const Progress& progress) {
            Recorder& recorder = copy->recorder.emplace(copy->campaign);
            const Date from = recorder.now().date(); // the result may itself end the turn or year
            if (held) recorder.play(*held);
            playUntil(recorder, until, from, progress);
        },
        [copy, open = QPointer(&game)] {
            if (!open) return;
            open->play([&](Recorder& recorder) {
                // The window takes clicks until the progress is shown.
                if (&open->campaign().history().latest() != &copy->campaign.history().latest())
                    throw Error(Say::tr("the war moved on while the dice were playing, so their "
                                        "play was dropped"));
                recorder = std::move(*copy->recorder);
            });
        });
}

} // namespace albilande
