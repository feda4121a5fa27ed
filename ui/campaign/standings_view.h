#pragma once

#include "ui/game.h"

#include <QWidget>

namespace albilande {

/// Who is on which side and how much each holds, or where its armies are and what its run needs.
class StandingsView : public QWidget {
    Q_OBJECT

public:
    static constexpr int kRowHeight = 24;

    explicit StandingsView(const Game& game);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        FactionId faction{};
        std::optional<ArmyId> army;
        QString name;
        QString remark;
        QString figure;
        bool leads = false;
        bool gone = false;
    };

    void refresh();
    void addArmies(FactionId side);
    void paintRun(QPainter& painter, const QRectF& line) const;

    const Game& m_game;
    Board m_board;
    std::vector<Row> m_rows;
};

} // namespace albilande
