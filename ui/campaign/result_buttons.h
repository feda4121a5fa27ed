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
    void record(std::optional<FactionId> winner);
    void offerRaids();

    Game& m_game;
    std::array<Button*, 2> m_winners{};
    QHBoxLayout* m_raids = rowOf({}, 4);
};

} // namespace albilande
