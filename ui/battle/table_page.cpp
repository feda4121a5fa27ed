#include "ui/battle/table_page.h"

#include "ui/widgets/button.h"
#include "ui/your_game/your_game.h"

namespace albilande {

TablePage::TablePage(Game& game) : m_table(new TableView(game)) {
    QLabel* hint = plainLabel(tr("Drag to swap"), Tone::Soft);
    hint->setWordWrap(false);
    m_tools->setLayout(rowOf(
        {Stretch(), hint,
         new Button(
             tr("Turn the square"), [this] { m_table->turn(); }, Button::Look::Quiet),
         new Button(
             tr("Redeal it"), [this] { m_table->redeal(); }, Button::Look::Quiet),
         new Button(
             tr("Your game…"), [this, &game] { editYourGame(this, game); }, Button::Look::Quiet),
         Stretch()},
        6));
    QVBoxLayout* plan = columnOf({m_table, m_tools}, 2);
    plan->setStretch(0, 1);
    plan->setContentsMargins(20, 8, 14, 2);
    QVBoxLayout* words = columnOf({m_setUp, m_weather, m_terrain, m_troops, Stretch()}, 10);
    words->setContentsMargins(14, 6, 12, 8);
    QHBoxLayout* row = rowOf({plan, divider(Qt::Vertical), scrolling(words)}, 0);
    row->setStretch(0, 58);
    row->setStretch(2, 42);
    setLayout(row);
}

void TablePage::present(const std::shared_ptr<const Briefing>& briefing, bool editable) {
    m_table->setBriefing(briefing, editable);
    m_tools->setVisible(editable && !briefing->battle->field.squares.empty());
    m_setUp->setTexts(briefing->mission.setUp);
    m_weather->setTexts({briefing->weather});
    m_terrain->setTexts(briefing->mission.terrain);
    m_troops->setTexts(briefing->troopNotes);
}

} // namespace albilande
