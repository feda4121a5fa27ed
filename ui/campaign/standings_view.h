#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Who is on which side and how each stands, where its armies are, and any track that it is on.
class StandingsView : public QWidget {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 24;

    explicit StandingsView(const Game& game);

    /// With a row for each side, and no more.
    int heightOfSides() const;
    /// If a side would then be out of sight, the sides come first and all else after them.
    void setHeightInSight(int height);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        std::optional<FactionId> faction; ///< none for what the war itself has
        std::optional<ArmyId> army;
        QString name;
        QString remark;
        QString figure;
        bool leads = false;
        bool gone = false;
        bool isSide = false;
    };

    void refresh();
    void putSidesFirst();
    Row rowFor(const FactionStanding& standing) const;
    void addArmies(FactionId faction);
    void paintTrack(QPainter& painter, const QRectF& line) const;

    const Game& m_game;

    std::vector<Row> m_rows;
    int m_heightInSight = QWIDGETSIZE_MAX;
    bool m_hasSidesFirst = false;
};

} // namespace albilande
