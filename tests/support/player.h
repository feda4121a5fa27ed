#pragma once

#include "ui/game.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QTest>

namespace albilande {

/// Sits at a real window, and uses only what can be seen in it.
class Player {
public:
    /// At the start screen, or else in a campaign.
    explicit Player(const QString& save = {}, QSize size = {1366, 740});

    MainWindow& window() { return m_window; }
    Game& game() const { return *m_window.game(); }
    /// The dialog in front, or else the window.
    QWidget* front();

    /// The visible widget in front whose accessible name begins so; null if there is none.
    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) {
        settle();
        // Qt itself can tell only the classes that have Q_OBJECT.
        for (QWidget* child : front()->findChildren<QWidget*>())
            if (auto* widget = dynamic_cast<Widget*>(child);
                widget && child->isVisible() && child->accessibleName().startsWith(name))
                return widget;
        return nullptr;
    }

    // These throw if what they need is not there.
    void click(const QString& button);
    void choose(const QString& menuItem);
    void select(const QString& box, const QString& choice);
    void openTab(const QString& tab);
    void fill(const QString& field, const QString& text);
    void clickOnMap(const std::string& place);
    void giveFile(const QString& path);

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Drops files on the window, or on one of its widgets.
    void drop(const QStringList& paths, QWidget* target = nullptr);
    /// Whether any label in front has these words.
    bool sees(const QString& words);
    static void settle();

private:
    template <class Widget>
    Widget* need(const QString& name);

    MainWindow m_window;
};

} // namespace albilande
