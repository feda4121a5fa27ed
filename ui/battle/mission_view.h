#pragma once

#include "ui/battle/odds_bar.h"
#include "ui/battle/paragraphs.h"
#include "ui/battle/sheet_page.h"
#include "ui/widgets/button.h"

namespace albilande {

/// What a battle is fought for: its mission, its odds and its stakes, and then its result.
class MissionView : public SheetPage {
    Q_OBJECT

public:
    explicit MissionView(Game& game);

    void present(const std::shared_ptr<const Briefing>& briefing, bool editable) override;

private:
    QLayout* aimOf(std::size_t side);
    void showStakes();

    Game& m_game;
    std::shared_ptr<const Briefing> m_briefing;
    QLabel* m_result = headingLabel({}, 17);
    QLabel* m_name = headingLabel({}, 21);
    QLabel* m_situation = plainLabel({}, Tone::Soft);
    QLabel* m_ending = plainLabel();
    std::array<QLabel*, 2> m_aims{plainLabel(), plainLabel()};
    std::array<QWidget*, 2> m_shields{};
    Paragraphs* m_stakes = new Paragraphs(tr("What is at stake"));
    QWidget* m_mission = new QWidget;
    OddsBar* m_odds;
    Button* m_change;
    Button* m_correct;
};

} // namespace albilande
