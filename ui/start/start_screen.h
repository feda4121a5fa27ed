#pragma once

#include "ui/start/tile.h"

#include <QThreadPool>

class QGridLayout;

namespace albilande {

/// The campaigns to carry on with, and the scenarios to begin.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    StartScreen();
    ~StartScreen() override;

signals:
    void openRequested(const QString& path);
    void browseRequested();
    void newRequested(const QString& scenario);
    void makeRequested();
    void editRequested(const QString& path);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shelf {
        QGridLayout* grid = nullptr;
        std::vector<Tile*> tiles{};
    };

    void addTile(Shelf& shelf, Tile* tile, std::function<TileFace()> load);

    Shelf m_campaigns;
    Shelf m_scenarios;
    QThreadPool m_loaders;
};

} // namespace albilande
