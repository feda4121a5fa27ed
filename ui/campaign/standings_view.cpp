#include "ui/campaign/standings_view.h"

#include "render/lettering.h"
#include "render/shield.h"
#include "render/toy_soldier.h"
#include "text/road_words.h"
#include "text/standing_words.h"
#include "ui/theme/theme.h"

namespace albilande {

StandingsView::StandingsView(const Game& game) : m_game(game) {
    setAccessibleName(tr("Standings"));
    connect(&game, &Game::changed, this, &StandingsView::refresh);
    refresh();
}

void StandingsView::refresh() {
    const Words words(m_game.scenario());
    const std::vector<Score> scores = m_game.shown().scores();
    m_board = m_game.shown().board();
    m_rows.clear();
    for (const FactionStanding& row : m_game.shown().standings()) {
        QString remark = StandingWords(words).standing(row);
        if (const auto side = std::ranges::find(scores, row.faction, &Score::side);
            side != scores.end() && side->places != row.places)
            remark = tr("%1 with allies").arg(side->places);
        m_rows.push_back({row.faction,
                          {},
                          words.of(row.faction),
                          remark,
                          row.points ? QString() : Words::of(row.places),
                          !row.side || row.side == row.faction,
                          row.standing == Standing::Out});
        addArmies(row.faction);
    }
    QStringList spoken;
    for (const Row& row : m_rows) spoken << row.name + ' ' + row.remark + ' ' + row.figure;
    setAccessibleDescription(spoken.join(". "));
    setFixedHeight(kRowHeight * static_cast<int>(m_rows.size()));
    update();
}

void StandingsView::addArmies(FactionId side) {
    const Words words(m_game.scenario());
    for (const ArmyId army : m_board.markers.ids()) {
        const Marker& marker = m_board.markers[army];
        if (marker.side != side) continue;
        QString remark = marker.place ? words.of(*marker.place) : tr("destroyed");
        if (marker.place && marker.losses > 0) remark += ", " + RoadWords::lossesOf(marker);
        m_rows.push_back({side, army, words.of(army), remark, {}, false, !marker.place});
    }
}

void StandingsView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    QFont bold = font();
    bold.setBold(true);
    const Lettering soft{font(), theme.soft};
    QPainter painter(this);
    QRectF line(0, 0, width(), kRowHeight);
    for (const Row& row : m_rows) {
        const double indent = row.leads ? 0 : 18;
        const bool isMain =
            row.leads && std::ranges::count(m_game.shown().scores(), row.faction, &Score::side) > 0;
        QRectF room = line.adjusted(indent + 28, 0, row.figure.isEmpty() ? 0 : -34, 0);
        painter.setOpacity(row.gone ? 0.5 : 1);
        if (row.army)
            soft.line(painter, {indent, line.top(), 20, kRowHeight},
                      Words::of(numberOf(m_game.scenario(), *row.army)), Qt::AlignHCenter);
        else
            paintShield(painter, {indent, line.top() + 1.5, 20, kRowHeight - 3}, m_game.scenario(),
                        row.faction);
        if (isMain && m_board.run && m_board.run->side == row.faction)
            paintRun(painter,
                     room.adjusted(0.28 * room.width(), 0, -soft.widthOf(row.remark) - 8, 0));
        soft.line(painter, room, row.remark, Qt::AlignRight);
        room.setWidth(isMain && m_board.run ? 0.28 * room.width()
                                            : room.width() - soft.widthOf(row.remark) - 6);
        Lettering{isMain ? bold : font(), theme.text}.line(painter, room, row.name);
        Lettering{bold, theme.text}.line(painter, line, row.figure, Qt::AlignRight);
        line.translate(0, kRowHeight);
    }
}

void StandingsView::paintRun(QPainter& painter, const QRectF& line) const {
    constexpr int kShown = 5;
    const Theme& theme = Theme::current();
    const Run& run = *m_board.run;
    const int moves = static_cast<int>(run.needs.size());
    const int first = std::clamp(run.made - 2, 0, std::max(0, moves - kShown));
    QRectF box(line.left(), line.top() + 2, std::min(30.0, line.width() / kShown - 3),
               line.height() - 4);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int move = first; move < std::min(moves, first + kShown); ++move) {
        const int needs = run.needs[static_cast<std::size_t>(move)];
        painter.setPen(move == run.made ? theme.accent : theme.rule);
        painter.setBrush(move == run.made ? theme.accent : theme.card);
        painter.drawRoundedRect(box, 4, 4);
        Lettering{font(), move == run.made ? theme.onAccent : theme.soft}.line(
            painter, box, move < run.made ? "✓" : Words::of(needs) + (needs < 6 ? "+" : ""),
            Qt::AlignHCenter);
        box.translate(box.width() + 3, 0);
    }
}

} // namespace albilande
