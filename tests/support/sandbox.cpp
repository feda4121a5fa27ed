#include "tests/support/sandbox.h"

#include "ui/your_game/kept_game.h"

#include <QSettings>

namespace albilande {

Sandbox::Sandbox() {
    qputenv("ALBILANDE_FOLDER", path("campaigns").toUtf8());
    qputenv("XDG_CONFIG_HOME", path("settings").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    qputenv("XDG_CACHE_HOME", path("cache").toUtf8());
    qputenv("XDG_RUNTIME_DIR", m_home.path().toUtf8());
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, path("settings"));
    noteAskedForGame();
}

} // namespace albilande
