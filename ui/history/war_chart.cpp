#include "ui/history/war_chart.h"

#include "render/lettering.h"
#include "render/paths.h"
#include "render/shield.h"
#include "text/subject.h"
#include "text/words.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>

namespace albilande {

WarChart::WarChart(Game& game) : m_game(game) {
    setFixedHeight(88);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Timeline"));
    setAccessibleDescription(
        tr("Left and Right step by event, and Page Up and Page Down by turn."));
    setToolTip(tr("Drag to look back. A dot is a battle, in the winner's colour. A triangle is a "
                  "joining, and a cross is a fall."));
    connect(&game, &Game::advanced, this, [this] { m_picture = {}; });
    connect(&game, &Game::changed, this, qOverload<>(&QWidget::update));
}

QRectF WarChart::plot() const {
    return QRectF(rect()).adjusted(6, 14, -6, -28);
}

int WarChart::turnsShown() const {
    const Family& now = m_game.campaign().now();
    // A war with no end in sight gets room as it goes.
    return now.outcome() ? now.turn()
                         : std::min(now.lastTurn(), std::max(now.lastTurn() > 60 ? 20 : 60,
                                                             (now.turn() / 10 + 1) * 15));
}

QRectF WarChart::column(std::size_t turn) const {
    const double width = plot().width() / turnsShown();
    return {plot().left() + width * static_cast<double>(turn), plot().top(), width,
            plot().height()};
}

std::pair<std::size_t, std::size_t> WarChart::spanOf(std::size_t turn) const {
    const auto& turns = m_game.campaign().annals().turns;
    return {turns[turn].began,
            turn + 1 < turns.size() ? turns[turn + 1].began : m_game.campaign().present()};
}

double WarChart::positionOf(std::size_t moment) const {
    const auto& turns = m_game.campaign().annals().turns;
    const auto turn = static_cast<std::size_t>(std::max<std::ptrdiff_t>(
        0, std::ranges::upper_bound(turns, moment, {}, &TurnRecord::began) - turns.begin() - 1));
    const auto [first, next] = spanOf(turn);
    const double share = next > first && moment > first ? static_cast<double>(moment - first)
                                                              / static_cast<double>(next - first)
                                                        : 0;
    return column(turn).left() + share * column(turn).width();
}

void WarChart::changeEvent(QEvent*) {
    m_picture = {};
}

void WarChart::resizeEvent(QResizeEvent*) {
    m_picture = {};
}

void WarChart::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    if (m_picture.isNull() || m_picture.devicePixelRatio() != devicePixelRatioF()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(theme.window);
        QPainter painter(&m_picture);
        paintBars(painter);
        paintYears(painter);
        painter.setRenderHint(QPainter::Antialiasing);
        paintMarks(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    const double x = positionOf(m_game.moment());
    if (m_game.inPast())
        painter.fillRect(QRectF(x, 0, width() - x, plot().bottom() + 11),
                         faded(theme.window, 0.55));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF(x - 1.25, plot().top() - 4, 2.5, plot().height() + 8), theme.accent);
    painter.fillPath(circle({x, plot().center().y()}, 5.5), theme.accent);
    painter.setPen(theme.text);
    if (hasFocus()) painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 4, 4);
}

void WarChart::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void WarChart::mouseMoveEvent(QMouseEvent* event) {
    const double along = std::max(0.0, (event->position().x() - plot().left()) / column(0).width());
    const auto turn = static_cast<std::size_t>(along);
    if (turn >= m_game.campaign().annals().turns.size()) {
        m_game.returnToPresent();
        return;
    }
    const auto [first, next] = spanOf(turn);
    m_game.lookAt(first
                  + static_cast<std::size_t>(std::lround((along - std::floor(along))
                                                         * static_cast<double>(next - first))));
}

void WarChart::paintBars(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const Campaign& campaign = m_game.campaign();
    const auto& turns = campaign.annals().turns;
    const double gap = column(0).width() > 7 ? 1 : 0;
    const double whole = std::max(1, campaign.now().totalScore());
    for (std::size_t turn = 0; std::cmp_less(turn, turnsShown()); ++turn) {
        const QRectF box = column(turn).adjusted(0, 0, -gap, 0);
        painter.fillRect(box, blend(theme.window, theme.rule, 0.42));
        if (turn >= turns.size()) continue;
        const std::vector<Score> scores =
            turn + 1 == turns.size() ? campaign.now().scores() : turns[turn].scores;
        for (std::size_t side = 0; side < scores.size(); ++side) {
            const double height = box.height() * std::clamp(scores[side].places / whole, 0.0, 1.0);
            const double worn =
                std::min(0.8 * height, box.height() * scores[side].losses.value_or(0) / 2 / whole);
            const QColor colour = theme.map.pigment(colourOf(m_game.scenario()[scores[side].side]));
            for (const auto& [length, paint] : {std::pair(height, blend(theme.window, colour, 0.4)),
                                                std::pair(height - worn, colour)})
                painter.fillRect(QRectF(box.left(), side == 0 ? box.top() : box.bottom() - length,
                                        box.width(), length),
                                 paint);
        }
    }
    painter.fillRect(QRectF(plot().left(), plot().center().y(), plot().width(), 1),
                     faded(theme.window, 0.7));
}

void WarChart::paintMarks(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const Annals& annals = m_game.campaign().annals();
    const auto pigment = [&](FactionId faction) {
        return theme.map.pigment(colourOf(m_game.scenario()[faction]));
    };
    const double radius = std::clamp(column(0).width() / 7, 1.0, 3.0);
    for (const BattleRecord& battle : annals.battles)
        if (battle.fought)
            painter.fillPath(circle({positionOf(battle.foughtAt), plot().bottom() + 6}, radius),
                             battle.winner() ? pigment(*battle.winner()) : theme.rule);
    for (const Entry& entry : annals.entries) {
        const auto* joined = std::get_if<SideRolled>(entry.fact);
        const auto fallen = fallenIn(m_game.scenario(), *entry.fact);
        if (entry.struck || (!joined && !fallen)) continue;
        const QPointF at(positionOf(entry.moment), 7);
        if (joined)
            painter.fillPath(through({{-5, -4}, {5, -4}, {0, 5}}).translated(at),
                             pigment(joined->shire));
        if (fallen)
            for (const double lean : {-4.0, 4.0})
                painter.strokePath(through({{-lean, -4}, {lean, 4}}).translated(at),
                                   roundPen(pigment(*fallen), 2.2));
    }
}

void WarChart::paintYears(QPainter& painter) const {
    const auto& turns = m_game.campaign().annals().turns;
    const Lettering lettering{font(), Theme::current().soft};
    double free = 0;
    Date date;
    for (std::size_t turn = 0; std::cmp_less(turn, turnsShown()); ++turn) {
        date = turn < turns.size() ? turns[turn].date : date.next(date.seasons);
        const QString year = Words(m_game.scenario()).yearOf(date);
        const QRectF box(column(turn).left(), plot().bottom() + 10, lettering.widthOf(year) + 2,
                         18);
        if (date.season != 1 || box.left() < free || box.right() > width()) continue;
        lettering.line(painter, box, year);
        free = box.right() + 24;
    }
}

} // namespace albilande
