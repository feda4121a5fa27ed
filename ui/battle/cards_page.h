#pragma once

#include "ui/battle/sheet_page.h"
#include "ui/game.h"

class QGridLayout;

namespace albilande {

/// Each army's cards: those drawn for this battle, played or not, and those still in force.
class CardsPage : public SheetPage {
    Q_OBJECT

public:
    explicit CardsPage(Game& game);

    void present(const std::shared_ptr<const Briefing>& briefing, bool editable) override;

private:
    QWidget* faceOf(const DrawnCard& drawn);
    void deal(std::size_t side, bool editable);

    Game& m_game;
    std::shared_ptr<const Briefing> m_briefing;
    std::array<QGridLayout*, 2> m_hands{};
};

} // namespace albilande
