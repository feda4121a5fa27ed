#pragma once

#include <QTemporaryDir>

namespace albilande {

/// A home folder of its own, so that nothing touches the player's campaigns or settings.
class Sandbox {
public:
    Sandbox();

    QString path(const QString& name) const { return m_home.filePath(name); }

private:
    QTemporaryDir m_home;
};

} // namespace albilande
