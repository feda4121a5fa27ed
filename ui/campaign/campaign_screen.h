#pragma once

#include "ui/game.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QStackedWidget;
class QTabWidget;

namespace albilande {

class BattleSheet;
class ChronicleView;
class MapPane;
class PromptCard;
class Timeline;

/// The map and the timeline, beside the standings, the question and the chronicle.
class CampaignScreen : public QWidget {
    Q_OBJECT

public:
    /// Opens a save. Throws FileError.
    explicit CampaignScreen(const QString& path);
    ~CampaignScreen() override;

    Game& game() { return m_game; }
    MapPane& mapPane() const { return *m_map; }
    PromptCard& prompt() const { return *m_prompt; }
    Timeline& timeline() const { return *m_timeline; }
    ChronicleView& chronicle() const { return *m_chronicle; }

    /// Adds them to the battle on the sheet, or to the one in hand, or else to the journal.
    void addPhotos(const QStringList& paths);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* sidePanel();
    void refresh();
    void stepBack();

    Game m_game;
    MapPane* m_map;
    BattleSheet* m_sheet = nullptr; ///< made when it is first needed
    QStackedWidget* m_stage;
    Timeline* m_timeline;
    PromptCard* m_prompt;
    ChronicleView* m_chronicle;
    QTabWidget* m_pages = nullptr;
    QLabel* m_date;
    QLabel* m_turn;
    QLabel* m_news;
    QTimer m_newsTimer;
};

} // namespace albilande
