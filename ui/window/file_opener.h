#pragma once

#include <QObject>

namespace albilande {

class MainWindow;

/// Opens what the desktop hands to the running program, which is how macOS passes a double-click.
class FileOpener : public QObject {
public:
    explicit FileOpener(MainWindow& window);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    MainWindow& m_window;
};

} // namespace albilande
