#include "tests/support/sandbox.h"

#include "ui/your_game/kept_game.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace albilande {

Sandbox::Sandbox() {
    qputenv("ALBILANDE_FOLDER", path("campaigns").toUtf8());
    qputenv("XDG_CONFIG_HOME", path("settings").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    qputenv("XDG_CACHE_HOME", path("cache").toUtf8());
    qputenv("XDG_RUNTIME_DIR", m_home.path().toUtf8());
#ifdef Q_OS_WIN
    // There no variable moves the data and the cache, so they go to Qt's folder for tests.
    QStandardPaths::setTestModeEnabled(true);
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Albilande")
        .removeRecursively();
#endif
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    noteAskedForGame();
}

} // namespace albilande
