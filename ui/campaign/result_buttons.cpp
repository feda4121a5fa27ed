#include "ui/campaign/result_buttons.h"

#include "render/shield.h"
#include "text/words.h"
#include "ui/battle/result_dialogs.h"
#include "ui/battle/toll_dialog.h"

namespace albilande {

ResultButtons::ResultButtons(Game& game) : m_game(game) {
    for (std::size_t side = 0; side < 2; ++side) {
        const auto winner = [this, side] { return m_game.battleInHand()->armies()[side]->side; };
        m_winners[side] = new Button({}, [this, winner] { record(winner()); });
        m_winners[side]->setEmblem([this, winner](QPainter& painter, const QRectF& box) {
            if (m_game.battleInHand()) paintShield(painter, box, m_game.scenario(), winner());
        });
    }
    auto* draw = new Button(tr("A draw"), [this] { record(std::nullopt); });
    auto* settle = new Button(tr("Settle by dice…"),
                              [this] { askToSettle(this, m_game, *m_game.battleInHand()); });
    for (Button* button : {m_winners[0], m_winners[1], draw}) button->ignoreSpace();
    setLayout(columnOf({m_winners[0], m_winners[1], rowOf({draw, settle}, 4), m_raids}, 3));
}

void ResultButtons::setBattle(const Battle& battle) {
    for (std::size_t side = 0; side < 2; ++side)
        m_winners[side]->setLabel(Words(m_game.scenario())
                                      .fill(battle.raid ? tr("%1 won the raid") : tr("%1 won"),
                                            battle.armies()[side]->side));
    clearLayout(m_raids);
    if (battle.raid)
        m_raids->addWidget(new Button(
            tr("Back to the battle"), [this] { m_game.showSheet(m_game.question()->battle); },
            Button::Look::Quiet));
    if (m_game.campaign().now().rulebook().raids != rulebook::kAbsent) offerRaids();
}

void ResultButtons::offerRaids() {
    for (const auto& [side, challenger] : m_game.campaign().now().forces().raiders)
        m_raids->addWidget(new Button(
            Words(m_game.scenario())
                .fill(tr("Raid by %1"),
                      challenger.empty() ? m_game.scenario()[side].name : challenger),
            [this, raid = StartRaid{side}] {
                m_game.play([&](Recorder& recorder) { recorder.play(raid); });
            },
            Button::Look::Quiet));
}

void ResultButtons::record(std::optional<FactionId> winner) {
    recordResult(this, m_game, *m_game.battleInHand(), winner);
    emit answered();
}

} // namespace albilande
