#include "ui/campaign/play_on.h"

#include <QGuiApplication>
#include <QScopeGuard>

namespace albilande {

std::vector<DiceSpan> diceSpans() {
    return {{Game::tr("To the End of the &Turn"), Until::Turn},
            {Game::tr("To the End of the &Year"), Until::Year},
            {Game::tr("To the End of the &War"), Until::End}};
}

void playOnByDice(Game& game, Until until) {
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QGuiApplication::restoreOverrideCursor);
    game.play([until](Recorder& recorder) { playUntil(recorder, until); });
}

} // namespace albilande
