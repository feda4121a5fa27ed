#pragma once

#include "ui/armies/roster_list.h"
#include "ui/battle/mission_view.h"

namespace albilande {

/// The mission beside both orders of battle, in which the losses are ticked.
class ArmiesPage : public SheetPage {
    Q_OBJECT

public:
    explicit ArmiesPage(Game& game);

    void present(const std::shared_ptr<const Briefing>& briefing, bool editable) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Column {
        QWidget* heading = nullptr;
        Button* edit = nullptr;
        RosterList* units = nullptr;
        Paragraphs* cards = nullptr;
        std::vector<RosterLine> lines;
    };

    QLayout* armyColumn(std::size_t side);
    std::vector<RosterLine> rosterOf(const ArmyBrief& army, bool editable) const;
    void fitRosters();
    void tick(const RosterLine& line);

    Game& m_game;
    std::shared_ptr<const Briefing> m_briefing;
    MissionView* m_mission;
    std::array<Column, 2> m_columns;
    QLabel* m_fit = plainLabel({}, Tone::Soft);
    Paragraphs* m_notes = new Paragraphs({});
    std::array<QScrollArea*, 2> m_panes{};
};

} // namespace albilande
