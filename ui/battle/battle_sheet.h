#pragma once

#include "text/briefing.h"
#include "ui/game.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

namespace albilande {

class BattleRecordView;
class TableView;

/// One battle's briefing and record, whether it is being prepared, waits, or was fought long ago.
class BattleSheet : public QWidget {
    Q_OBJECT

public:
    explicit BattleSheet(Game& game);

    void addPhotos(const QStringList& paths);

private:
    QLayout* header();
    QLayout* armyColumn(std::size_t side);
    QLayout* tableColumn();
    void refresh();
    void showWhatIsBeingPrepared();
    void showSituation();
    void showOtherBattles();
    void showArmy(std::size_t side, bool editable);
    void showCards(std::size_t side, bool editable);
    int number() const { return m_briefing->battle->number; }

    Game& m_game;
    std::optional<Briefing> m_briefing;
    QLabel* m_title = headingLabel({}, 28);
    QLabel* m_dateline = plainLabel({}, Tone::Soft);
    QLabel* m_result = headingLabel({}, 19);
    QLabel* m_situation = plainLabel();
    QLabel* m_orders = plainLabel({}, Tone::Soft);
    QLabel* m_fit = plainLabel({}, Tone::Soft);
    QHBoxLayout* m_others = rowOf({}, 4);
    std::array<QWidget*, 2> m_rosters{};
    std::array<QVBoxLayout*, 2> m_cards{};
    std::vector<QWidget*> m_whileWaiting;
    std::vector<QWidget*> m_onceReady;
    Button* m_correct;
    TableView* m_table;
    BattleRecordView* m_record;
    QScrollArea* m_page;
};

} // namespace albilande
