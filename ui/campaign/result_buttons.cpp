#include "ui/campaign/result_buttons.h"

#include "render/shield.h"
#include "rules/traits.h"
#include "text/battle_words.h"
#include "ui/battle/result_dialogs.h"

namespace albilande {

namespace {

bool lossesLast(const Game& game, const Battle& battle) {
    return !battle.raid && !game.scenario().armies.empty()
           && keepsLosses(game.campaign().now().rulebook());
}

} // namespace

ResultButtons::ResultButtons(Game& game)
    : m_game(game), m_confirm(new Button({}, [this] { record(*std::exchange(m_held, {})); })) {
    QVBoxLayout* column = columnOf({victoriesOf(0), victoriesOf(1)}, 3);
    auto* draw = new Button(tr("A draw"), [this] { give(std::nullopt, Grade::Clear); });
    auto* settle = new Button(tr("Settle by dice…"),
                              [this] { askToSettle(this, m_game, *m_game.battleInHand()); });
    for (Button* button : {draw, m_confirm}) button->ignoreSpace();
    column->addLayout(columnOf({rowOf({draw, settle}, 4), m_toll, m_confirm, m_raids}, 3));
    setLayout(column);
    connect(&game, &Game::changed, this, [this] {
        if (!m_game.battleInHand()) m_held.reset();
    });
}

QLayout* ResultButtons::victoriesOf(std::size_t side) {
    const auto winner = [this, side] { return m_game.battleInHand()->armies()[side]->side; };
    const auto button = [&](const QString& label, Grade grade, Button::Look look) {
        auto* made = new Button(label, [=, this] { give(winner(), grade); }, look);
        made->ignoreSpace();
        return m_victories[side][static_cast<std::size_t>(grade)] = made;
    };
    Button* won = button({}, Grade::Clear, Button::Look::Plain);
    won->setEmblem([this, winner](QPainter& painter, const QRectF& box) {
        if (m_game.battleInHand()) paintShield(painter, box, m_game.scenario(), winner());
    });
    won->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* row = rowOf({won, button(tr("narrowly"), Grade::Narrow, Button::Look::Quiet),
                              button(tr("crushingly"), Grade::Crushing, Button::Look::Quiet)},
                             0);
    row->setStretch(0, 1);
    return row;
}

void ResultButtons::setBattle(const Battle& battle) {
    const Words words(m_game.scenario());
    const bool isGraded = !battle.raid || readsGrade(m_game.campaign().now().rulebook());
    for (std::size_t side = 0; side < 2; ++side) {
        const FactionId winner = battle.armies()[side]->side;
        const auto [narrow, clear, crushing] = m_victories[side];
        clear->setLabel(words.fill(battle.raid ? tr("%1 won the raid") : tr("%1 won"), winner));
        narrow->setAccessibleName(words.fill(tr("A narrow victory for %1"), winner));
        crushing->setAccessibleName(words.fill(tr("A crushing victory for %1"), winner));
        for (Button* graded : {narrow, crushing}) graded->setVisible(isGraded);
    }
    if (m_held && m_held->battle != battle.number) m_held.reset();
    showToll(battle);
    clearLayout(m_raids);
    if (battle.raid)
        m_raids->addWidget(new Button(
            tr("Back to the battle"), [this] { m_game.showSheet(m_game.question()->battle); },
            Button::Look::Quiet));
    if (m_game.campaign().now().rulebook().raids != rulebook::kAbsent) offerRaids();
}

void ResultButtons::offerRaids() {
    for (const auto& [side, challenger] : m_game.campaign().now().armyLists().raiders)
        m_raids->addWidget(new Button(
            Words(m_game.scenario())
                .fill(tr("Raid by %1"),
                      challenger.empty() ? m_game.scenario()[side].name : challenger),
            [this, raid = StartRaid{side}] {
                m_game.play([&](Recorder& recorder) { recorder.play(raid); });
            },
            Button::Look::Quiet));
}

void ResultButtons::showToll(const Battle& battle) {
    const Words words(m_game.scenario());
    const int lost = static_cast<int>(battle.lost.size());
    m_confirm->setVisible(m_held.has_value());
    if (m_held) {
        QString verdict = tr("A draw");
        if (m_held->winner)
            verdict = words.fill(tr("A %1 victory for %2"), BattleWords::gradeOf(m_held->grade),
                                 *m_held->winner);
        showText(m_toll, tr("%1. Now tick each unit that was lost, on either side.").arg(verdict));
        m_confirm->setLabel(lost == 0 ? tr("Record it, with no losses")
                                      : tr("Record it, with %1 lost").arg(Words::units(lost)));
        return;
    }
    QStringList notes;
    if (readsGrade(m_game.campaign().now().rulebook()))
        notes << tr("These rules count how great the victory was.");
    if (lost > 0) notes << tr("Ticked as lost: %1.").arg(Words::units(lost));
    showText(m_toll, notes.join(' '));
}

void ResultButtons::give(std::optional<FactionId> winner, Grade grade) {
    const Battle& battle = *m_game.battleInHand();
    const RecordResult result{.battle = battle.number, .winner = winner, .grade = grade};
    if (!m_held && (!battle.lost.empty() || !lossesLast(m_game, battle))) {
        record(result);
        return;
    }
    m_held = result;
    showToll(battle);
    m_game.showSheet(battle.number);
    emit m_game.armiesRequested();
    if (isAncestorOf(window()->focusWidget())) m_confirm->setFocus();
}

void ResultButtons::record(const RecordResult& result) {
    m_held.reset();
    showToll(*m_game.battleInHand());
    finishBattle(this, m_game, result.battle,
                 [result](Recorder& recorder) { recorder.play(result); });
    emit answered();
}

} // namespace albilande
