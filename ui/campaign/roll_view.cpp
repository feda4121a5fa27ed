#include "ui/campaign/roll_view.h"

#include "core/die_faces.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/paths.h"
#include "render/shield.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace albilande {

namespace {

constexpr int kDieSide = 46;

void paintDie(QPainter& painter, const QRectF& box, int sides, int face, const QColor& colour) {
    const QColor ink = isPale(colour) ? Qt::black : Qt::white;
    const auto at = [&](double x, double y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.setPen(QPen(blend(colour, Theme::current().text, 0.45), 1));
    painter.setBrush(colour);
    if (sides > 6 && sides != kD66) {
        painter.drawPath(through({at(0.5, 0), at(1, 0.42), at(1, 0.62), at(0.5, 1), at(0, 0.62),
                                  at(0, 0.42), at(0.5, 0)}));
        painter.setBrush(blend(colour, Qt::white, 0.14));
        painter.drawPath(
            through({at(0.5, 0), at(0.85, 0.6), at(0.5, 0.82), at(0.15, 0.6), at(0.5, 0)}));
    } else {
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), box.width() / 6, box.width() / 6);
    }
    Lettering{bodyFont(box.height() * (sides > 6 ? 0.42 : 0.6), QFont::Bold), ink}.line(
        painter, box, QString::number(face), Qt::AlignHCenter);
}

} // namespace

RollView::RollView(const Game& game)
    : m_game(game),
      m_dice(new Painted([this](QPainter& painter, const QRectF& box) { paintDice(painter, box); },
                         {kDieSide, kDieSide})),
      m_series(
          new Painted([this](QPainter& painter, const QRectF& box) { paintSeries(painter, box); })),
      m_headline(plainLabel()),
      m_detail(plainLabel({}, Tone::Soft)) {
    QFont bold = font();
    bold.setBold(true);
    m_headline->setFont(bold);
    m_series->setFixedHeight(26);
    setLayout(columnOf(
        {rowOf({m_dice, columnOf({Stretch(), m_headline, m_series, m_detail, Stretch()}, 1)}, 12),
         divider(Qt::Horizontal)}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(&game, &Game::advanced, this, [this] { m_moment.reset(); });
    connect(&game, &Game::changed, this, &RollView::refresh);
    refresh();
}

void RollView::refresh() {
    // Choosing an option or turning to the sheet changes no news.
    if (std::exchange(m_moment, m_game.moment()) == m_game.moment()) return;
    m_news = newsAt(m_game.campaign(), m_game.moment());
    if (m_news.headline.isEmpty() || parentWidget()) setVisible(!m_news.headline.isEmpty());
    m_headline->setText(m_news.headline);
    showText(m_detail, m_news.lines.join('\n'));
    m_dice->setVisible(m_news.rolls.size() == 1 || (m_news.rolls.empty() && m_news.faction));
    m_series->setVisible(m_news.rolls.size() > 1);
    update();
}

void RollView::paintDice(QPainter& painter, const QRectF& box) const {
    const std::optional<FactionId> roller = m_news.faction;
    if (m_news.rolls.empty()) {
        if (roller) paintShield(painter, box.adjusted(5, 5, -5, -5), m_game.scenario(), *roller);
        return;
    }
    const Rolled& roll = m_news.rolls.front();
    const QColor colour = roller ? colourOf(m_game.scenario()[*roller]) : Theme::current().accent;
    const int across = static_cast<int>(std::ceil(std::sqrt(roll.faces.size())));
    const double side = (box.width() - 1) / std::max(1, across);
    int index = 0;
    for (const int face : roll.faces) {
        const auto [row, column] = std::div(index++, across);
        paintDie(painter, {0.5 + column * side, 0.5 + row * side, side, side}, roll.dice.sides,
                 face, colour);
    }
}

/// A die for each roll with what its faces came to, and pale if it failed.
void RollView::paintSeries(QPainter& painter, const QRectF& box) const {
    const double side =
        std::min(box.height() - 1, box.width() / static_cast<double>(m_news.rolls.size()));
    QRectF die(0.5, 0.5, side, side);
    for (const Rolled& roll : m_news.rolls) {
        paintDie(painter, die, roll.dice.sides, roll.total() - roll.modifier(),
                 roll.needs && !roll.passed() ? Theme::current().bar : Theme::current().accent);
        die.translate(side, 0);
    }
}

} // namespace albilande
