#pragma once

#include <QKeySequence>
#include <functional>

class QMenu;

namespace albilande {

class CampaignScreen;
class Game;
class MainWindow;

/// Adds items to the window's menus, each of which is enabled only while it can be used.
class MenuBuilder {
public:
    using Act = std::function<void(CampaignScreen*, Game&)>;
    using Condition = std::function<bool(const Game&)>;

    explicit MenuBuilder(MainWindow& window) : m_window(&window) {}

    MainWindow* mainWindow() const { return m_window; }
    /// The one that is being filled.
    QMenu* menu() const { return m_menu; }

    void begin(const QString& title);
    void beginSubmenu(const QString& title);
    void endSubmenu();
    void separator();

    void always(const QString& label, const QKeySequence& keys, std::function<void()> act);
    /// An item that needs an open campaign.
    void item(const QString& label, const QKeySequence& keys, Act act, Condition when = {});
    /// Whichever the keys stand for, in the open campaign or else in the draft being edited.
    void undoOrRedo(const QString& label, QKeySequence::StandardKey keys);

private:
    MainWindow* m_window;
    QMenu* m_menu = nullptr;
};

} // namespace albilande
