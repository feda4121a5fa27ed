#include "ui/campaign/standings_view.h"

#include "render/lettering.h"
#include "render/shield.h"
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
    m_rows = m_game.shown().standings();
    QStringList spoken;
    for (const FactionStanding& row : m_rows)
        spoken << words.fill("%1 %2: %3", row.faction, StandingWords(words).standing(row),
                             row.places);
    setAccessibleDescription(spoken.join(". "));
    setFixedHeight(kRowHeight * static_cast<int>(m_rows.size()));
    update();
}

void StandingsView::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const Words words(m_game.scenario());
    const std::vector<Score> scores = m_game.shown().scores();
    QFont bold = font();
    bold.setBold(true);
    QPainter painter(this);
    QRectF line(0, 0, width(), kRowHeight);
    for (const FactionStanding& row : m_rows) {
        const bool leads = row.side == row.faction;
        const double indent = row.side && !leads ? 18 : 0;
        QString remark = StandingWords(words).standing(row);
        if (const auto side = std::ranges::find(scores, row.faction, &Score::side);
            side != scores.end() && side->places != row.places)
            remark = tr("%1 with allies").arg(side->places);
        const Lettering soft{font(), theme.soft};
        const QRectF room = line.adjusted(indent + 28, 0, -34, 0);
        painter.setOpacity(row.standing == Standing::Out ? 0.55 : 1);
        paintShield(painter, {indent, line.top() + 1.5, 20, kRowHeight - 3}, m_game.scenario(),
                    row.faction);
        Lettering{leads ? bold : font(), theme.text}.line(
            painter, room.adjusted(0, 0, -soft.widthOf(remark) - 6, 0), words.of(row.faction));
        soft.line(painter, room, remark, Qt::AlignRight);
        Lettering{bold, theme.text}.line(painter, line, Words::of(row.places), Qt::AlignRight);
        line.translate(0, kRowHeight);
    }
}

} // namespace albilande
