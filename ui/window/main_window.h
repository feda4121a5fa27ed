#pragma once

#include <QMainWindow>
#include <functional>

namespace albilande {

class CampaignScreen;
class EditorScreen;
class Game;
class OwnWarScreen;
class SaveStateLabel;

/// Shows one screen at a time, and sees that no campaign is left unsaved between them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// It shows nothing until it is given a screen or a file.
    MainWindow();

    void showStart();
    void showNewCampaign(const QString& scenario);
    /// A campaign, or else a scenario, a rulebook or a map to begin one with. If it cannot be
    /// opened the player is told why, and whatever was shown stays.
    void open(const QString& path);
    void browse();
    void makeScenario(const std::function<void(OwnWarScreen&)>& prepare = {});
    void editScenario(const QString& path);

    /// Null unless a campaign is open.
    CampaignScreen* campaignScreen() const;
    Game* game() const;
    /// Null unless a scenario is being edited.
    EditorScreen* editorScreen() const;

signals:
    /// Whatever the menus depend on.
    void changed();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void openCampaign(const QString& path);
    void setScreen(QWidget* screen);
    /// To the screen that is now shown.
    std::function<void()> wayBack();
    /// Calls `leave` once the open campaign is safe, or the player has said to go on anyway.
    void whenSaved(const std::function<void()>& leave);
    bool isAllSaved() const;
    void showSaveState();
    void takeFiles(const QStringList& paths);

    SaveStateLabel* m_saveState;
    QToolBar* m_unsavedBar;
    bool m_mayClose = false;
};

} // namespace albilande
