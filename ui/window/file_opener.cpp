#include "ui/window/file_opener.h"

#include "ui/window/main_window.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace albilande {

FileOpener::FileOpener(MainWindow& window) : m_window(window) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool FileOpener::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::FileOpen) return QObject::eventFilter(watched, event);
    m_window.open(static_cast<QFileOpenEvent*>(event)->file());
    return true;
}

} // namespace albilande
