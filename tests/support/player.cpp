#include "tests/support/player.h"

#include "core/lookup.h"
#include "tests/support/eventually.h"
#include "ui/map/map_view.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QWindow>

namespace albilande {

Player::Player(const QString& save, QSize size) {
    if (save.isEmpty())
        m_window.showStart();
    else
        m_window.open(save);
    m_window.resize(size);
    m_window.show();
    if (!eventually([&] { return m_window.windowHandle()->isExposed(); }))
        throw std::runtime_error("the window did not appear");
    settle();
}

QWidget* Player::front() {
    const auto dialogs = m_window.findChildren<QDialog*>();
    const auto last =
        std::ranges::find_if(dialogs.rbegin(), dialogs.rend(),
                             [](const QDialog* dialog) { return dialog->isVisible(); });
    return last == dialogs.rend() ? static_cast<QWidget*>(&m_window) : *last;
}

template <class Widget>
Widget* Player::need(const QString& name) {
    auto* widget = find<Widget>(name);
    if (!widget || !widget->isEnabled())
        throw std::runtime_error("there is no usable " + name.toStdString());
    return widget;
}

void Player::click(const QString& button) {
    QTest::mouseClick(need<QAbstractButton>(button), Qt::LeftButton);
    settle();
}

void Player::choose(const QString& menuItem) {
    for (QAction* action : m_window.findChildren<QAction*>())
        if (!action->menu() && action->isEnabled()
            && action->text().remove('&').startsWith(menuItem)) {
            action->trigger();
            settle();
            return;
        }
    throw std::runtime_error("there is no usable menu item " + menuItem.toStdString());
}

void Player::select(const QString& box, const QString& choice) {
    auto* combo = need<QComboBox>(box);
    const int index = combo->findText(choice, Qt::MatchContains);
    if (index < 0) throw std::runtime_error("there is no choice " + choice.toStdString());
    combo->setCurrentIndex(index);
    emit combo->activated(index);
    settle();
}

void Player::openTab(const QString& tab) {
    for (QTabBar* bar : front()->findChildren<QTabBar*>())
        for (int index = 0; bar->isVisible() && index < bar->count(); ++index)
            if (bar->tabText(index) == tab && bar->isTabEnabled(index)) {
                if (index == bar->currentIndex()) return;
                settle();
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                settle();
                return;
            }
    throw std::runtime_error("there is no usable tab " + tab.toStdString());
}

void Player::fill(const QString& field, const QString& text) {
    auto* widget = need<QWidget>(field);
    widget->setFocus();
    QTest::keyClick(widget, Qt::Key_A, Qt::ControlModifier);
    QKeyEvent typing(QEvent::KeyPress, Qt::Key_unknown, {}, text);
    QApplication::sendEvent(widget, &typing);
    settle();
}

void Player::clickOnMap(const std::string& place) {
    auto* map = need<MapView>({});
    QTest::mouseClick(map, Qt::LeftButton, {},
                      map->positionOf(findId<PlaceId>(map->map()->scenario(), place).value()));
    settle();
}

void Player::giveFile(const QString& path) {
    auto* dialog = qobject_cast<QFileDialog*>(front());
    if (!dialog) throw std::runtime_error("no file is being asked for");
    // On Windows the dialog needs the drive.
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QFileInfo(path).absoluteFilePath());
    static_cast<QDialog*>(dialog)->accept();
    settle();
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    if (QApplication::activeWindow() != front()) {
        front()->activateWindow();
        if (!eventually([&] { return front()->isActiveWindow(); }))
            throw std::runtime_error("the window did not take the keyboard");
    }
    QTest::keyClick(front()->windowHandle(), key, modifiers);
    settle();
}

void Player::type(const QString& text) {
    for (const QChar letter : text)
        press(letter == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(letter.toUpper().unicode()));
}

void Player::drop(const QStringList& paths, QWidget* target) {
    QList<QUrl> urls;
    for (const QString& path : paths) urls << QUrl::fromLocalFile(path);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &data, {}, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &data, {}, {});
    QApplication::sendEvent(target ? target : &m_window, &enter);
    QApplication::sendEvent(target ? target : &m_window, &release);
    settle();
}

bool Player::sees(const QString& words) {
    settle();
    return std::ranges::any_of(front()->findChildren<QLabel*>(), [&](const QLabel* label) {
        return label->isVisible() && label->text().contains(words);
    });
}

void Player::settle() {
    for (int round = 0; round < 2; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

} // namespace albilande
