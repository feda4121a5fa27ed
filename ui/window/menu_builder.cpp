#include "ui/window/menu_builder.h"

#include "ui/editor/editor_screen.h"
#include "ui/game.h"
#include "ui/widgets/form.h"
#include "ui/window/main_window.h"

#include <QMenuBar>

namespace albilande {

void MenuBuilder::begin(const QString& title) {
    m_menu = m_window->menuBar()->addMenu(title);
}

void MenuBuilder::beginSubmenu(const QString& title) {
    m_menu = m_menu->addMenu(title);
}

void MenuBuilder::endSubmenu() {
    m_menu = qobject_cast<QMenu*>(m_menu->parent());
}

void MenuBuilder::separator() {
    m_menu->addSeparator();
}

void MenuBuilder::always(const QString& label, const QKeySequence& keys,
                         std::function<void()> act) {
    m_menu->addAction(label, keys, m_window, std::move(act));
}

void MenuBuilder::item(const QString& label, const QKeySequence& keys, Act act, Condition when) {
    QAction* action =
        m_menu->addAction(label, keys, m_window, [window = m_window, label, act = std::move(act)] {
            attempt(window, QString(label).remove('&').remove(u'…'),
                    [&] { act(window->campaignScreen(), *window->game()); });
        });
    QObject::connect(m_window, &MainWindow::changed, action,
                     [window = m_window, action, when = std::move(when)] {
                         action->setEnabled(window->game() && (!when || when(*window->game())));
                     });
}

void MenuBuilder::undoOrRedo(const QString& label, QKeySequence::StandardKey keys) {
    const bool back = keys == QKeySequence::Undo;
    const auto take = [back](auto& subject) { back ? subject.undo() : subject.redo(); };
    const auto can = [back](const auto& history) {
        return back ? history.canUndo() : history.canRedo();
    };
    QAction* action = m_menu->addAction(label, m_window, [window = m_window, take] {
        if (window->game())
            take(*window->game());
        else
            take(window->editorScreen()->drafting());
    });
    action->setShortcuts(keys);
    QObject::connect(m_window, &MainWindow::changed, action, [window = m_window, action, can] {
        action->setEnabled(window->game()
                               ? can(window->game()->campaign())
                               : window->editorScreen() && can(window->editorScreen()->drafting()));
    });
}

} // namespace albilande
