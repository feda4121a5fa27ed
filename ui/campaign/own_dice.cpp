#include "ui/campaign/own_dice.h"

#include "campaign/autoplay.h"
#include "campaign/play_line.h"
#include "campaign/rolls.h"
#include "core/die_faces.h"

namespace albilande {

OwnDice::OwnDice(Game& game) : m_game(game) {
    setAccessibleName(tr("Your own dice"));
    connect(this, &QLineEdit::returnPressed, this, &OwnDice::enter);
}

void OwnDice::enter() {
    const std::string typed = text().toStdString();
    if (typed.empty()) return;
    const bool accepted = m_game.play([&](Recorder& recorder) {
        const Faces faces = asRead(recorder.question()->roll->dice, parseFaces(typed));
        if (recorder.question()->topic == Topic::Roll)
            playSeries(recorder, faces);
        else
            playFaces(recorder, faces);
    });
    if (accepted)
        emit answered();
    else
        selectAll();
}

} // namespace albilande
