#pragma once

#include "ui/game.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

namespace albilande {

/// The ways to end the battle in hand, and the raids that may be made from it.
class ResultButtons : public QWidget {
    Q_OBJECT

public:
    explicit ResultButtons(Game& game);

    void setBattle(const Battle& battle);

signals:
    void answered();

private:
    /// One side's buttons, by grade.
    using Victories = std::array<Button*, 3>;

    QLayout* victoriesOf(std::size_t side);
    void give(std::optional<FactionId> winner, Grade grade);
    void record(const RecordResult& result);
    void showToll(const Battle& battle);
    void offerRaids();

    Game& m_game;
    std::array<Victories, 2> m_victories{};
    std::optional<RecordResult>& m_held = m_game.heldResult();
    QLabel* m_toll = plainLabel({}, Tone::Alarm);
    Button* m_confirm;
    QHBoxLayout* m_raids = rowOf({}, 4);
};

} // namespace albilande
