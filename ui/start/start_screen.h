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
    /// One of the player's own has been renamed or deleted.
    void scenariosChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shelf {
        QGridLayout* grid = nullptr;
        std::vector<Tile*> tiles{};
    };

    void addDraft(const QString& path);
    void addTile(Shelf& shelf, Tile* tile, std::function<TileFace()> load);

    Shelf m_campaigns;
    Shelf m_drafts;
    Shelf m_scenarios;
    QThreadPool m_loaders;
};

} // namespace albilande
