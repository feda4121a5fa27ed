#pragma once

#include "text/briefing.h"
#include "ui/game.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

class QStackedWidget;
class QTabBar;

namespace albilande {

class SheetPage;

/// One battle's briefing and record, whether it is being prepared, waits, or was fought long ago.
class BattleSheet : public QWidget {
    Q_OBJECT

public:
    explicit BattleSheet(Game& game);

    /// Turns to the player's record of the battle, even with none to add.
    void addPhotos(const QStringList& paths);

private:
    enum Page : std::uint8_t { Armies, Table, Cards, Record, PageCount };

    QLayout* header();
    QLayout* tabRow();
    void refresh();
    static Page pageOfPreparation(const Battle& battle);
    void showPage();
    SheetPage* newPage(Page page);
    void showOtherBattles();
    int number() const { return m_briefing->battle->number; }

    Game& m_game;
    std::shared_ptr<const Briefing> m_briefing;
    bool m_stale = true;
    bool m_editable = false;
    QLabel* m_title = headingLabel({}, 25);
    QLabel* m_dateline = plainLabel({}, Tone::Soft);
    QHBoxLayout* m_others = rowOf({}, 2);
    std::vector<std::pair<int, QString>> m_othersShown;
    std::vector<QWidget*> m_onceReady;
    QTabBar* m_tabs;
    QStackedWidget* m_stack;
    /// Each is made, and brought up to date, only when it is turned to.
    std::array<SheetPage*, PageCount> m_pages{};
    std::array<bool, PageCount> m_fresh{};
};

} // namespace albilande
