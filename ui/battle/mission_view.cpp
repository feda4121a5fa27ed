#include "ui/battle/mission_view.h"

#include "render/fonts.h"
#include "render/shield.h"
#include "ui/battle/mission_dialog.h"
#include "ui/battle/result_dialogs.h"

namespace albilande {

MissionView::MissionView(Game& game)
    : m_game(game),
      m_odds(new OddsBar(game)),
      m_change(new Button(
          tr("Change…"), [this] { askForMission(this, m_game, *m_briefing->battle); },
          Button::Look::Quiet)),
      m_correct(new Button(
          tr("Correct the result…"),
          [this] { askToCorrect(this, m_game, m_briefing->battle->number); },
          Button::Look::Quiet)) {
    m_result->setForegroundRole(QPalette::Link);
    m_change->setAccessibleName(tr("Change the mission"));
    QHBoxLayout* title = rowOf({m_name, m_change}, 0);
    title->setStretch(0, 1);
    QLabel* caption = plainLabel(tr("The odds, as dice would settle it"), Tone::Soft);
    caption->setFont(italicFont(14));
    caption->setAlignment(Qt::AlignHCenter);
    m_mission->setLayout(columnOf({columnOf({title, m_situation}, 0), aimOf(0), aimOf(1),
                                   columnOf({m_odds, caption}, 0), m_ending},
                                  8));
    setLayout(columnOf(
        {columnOf({m_result, rowOf({m_correct, Stretch()})}, 0), m_mission, m_stakes, Stretch()},
        6));
    connect(&game, &Game::forkChanged, this, &MissionView::showStakes);
}

QLayout* MissionView::aimOf(std::size_t side) {
    m_shields[side] = new Painted(
        [this, side](QPainter& painter, const QRectF& box) {
            paintShield(painter, box, m_game.scenario(), m_briefing->armies[side].leader);
        },
        {18, 22});
    QHBoxLayout* row = rowOf({m_shields[side], m_aims[side]}, 7);
    row->setAlignment(m_shields[side], Qt::AlignTop);
    return row;
}

void MissionView::present(const std::shared_ptr<const Briefing>& briefing, bool editable) {
    m_briefing = briefing;
    const MissionBrief& mission = briefing->mission;
    showText(m_result, briefing->result);
    const BattleRecord* record = m_game.campaign().annals().battle(briefing->battle->number);
    m_correct->setVisible(record && record->fought
                          && (!record->fought->calledOff || record->fought->raid));
    m_mission->setVisible(!mission.id.empty());
    m_change->setVisible(editable && !m_game.scenario().missions.empty());
    m_name->setText(mission.name);
    showText(m_situation, mission.situation);
    const bool isShared = mission.aims[0] == mission.aims[1];
    const std::array<QString, 2> aims =
        isShared ? std::array{tr("Both sides: %1").arg(mission.aims[0]), QString()} : mission.aims;
    for (std::size_t side = 0; side < 2; ++side) {
        showText(m_aims[side], aims[side]);
        m_aims[side]->setAccessibleDescription(
            isShared ? QString() : tr("The aim of %1").arg(briefing->armies[side].name));
        m_shields[side]->setVisible(!isShared);
        m_shields[side]->update();
    }
    showText(m_ending, mission.ending);
    m_odds->setVisible(briefing->battle->ready);
    if (briefing->battle->ready) m_odds->setBattle(*briefing->battle);
    showStakes();
}

void MissionView::showStakes() {
    if (!m_briefing) return;
    const bool isAskedAbout = !m_briefing->why.isEmpty() && m_game.question()
                              && m_game.question()->battle == m_briefing->battle->number;
    m_stakes->setTexts(
        {m_briefing->why, m_briefing->stakes, isAskedAbout ? m_game.fork() : QString()});
}

} // namespace albilande
