#include "ui/history/war_chart.h"

#include "render/lettering.h"
#include "render/paths.h"
#include "render/shield.h"
#include "text/subject.h"
#include "text/words.h"
#include "ui/history/score_plot.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>

namespace albilande {

namespace {

Date dateAfter(Date date) {
    ++date.turn;
    date.period = date.period % date.periods + 1;
    if (date.year && date.period == 1) date.year = date.year == -1 ? 1 : *date.year + 1;
    return date;
}

} // namespace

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
    const War& now = m_game.campaign().now();
    // A war with no end in sight gets room as it goes.
    const int played = static_cast<int>(m_game.campaign().annals().turns.size());
    const int last = now.lastTurn().value_or(limits::kTurns);
    return std::max(
        played,
        now.outcome() ? 1 : std::min(last, std::max(last > 60 ? 20 : 60, (played / 10 + 1) * 15)));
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
    const double gap = column(0).width() > 7 ? 1 : 0;
    for (std::size_t turn = 0; std::cmp_less(turn, turnsShown()); ++turn)
        painter.fillRect(column(turn).adjusted(0, 0, -gap, 0),
                         blend(theme.window, theme.rule, 0.42));
    std::vector<std::vector<Score>> scores;
    for (const TurnRecord& turn : campaign.annals().turns) scores.push_back(turn.scores);
    scores.back() = m_game.inPast() ? campaign.now().scores() : m_game.scores();
    paintScores(painter, {plot(), column(0).width(), gap}, campaign.now(), scores);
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
        const auto* changed = std::get_if<StandingChanged>(entry.fact);
        const bool joined = changed && changed->standing == Standing::Ally;
        const auto fallen = fallenIn(m_game.scenario(), *entry.fact);
        if (entry.struck || (!joined && !fallen)) continue;
        const QPointF at(positionOf(entry.moment), 7);
        if (joined)
            painter.fillPath(through({{-5, -4}, {5, -4}, {0, 5}}).translated(at),
                             pigment(changed->faction));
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
    const bool isRegular = !m_game.campaign().now().rulebook().movesTheDate;
    Date date;
    for (std::size_t turn = 0; std::cmp_less(turn, turnsShown()); ++turn) {
        if (turn >= turns.size() && !isRegular) break;
        const Date before =
            std::exchange(date, turn < turns.size() ? turns[turn].date : dateAfter(date));
        if (turn > 0 && date.year && date.year == before.year) continue;
        const QString year = Words(m_game.scenario()).yearOf(date);
        const QRectF box(column(turn).left(), plot().bottom() + 10, lettering.widthOf(year) + 2,
                         18);
        if (box.left() < free || box.right() > width()) continue;
        lettering.line(painter, box, year);
        free = box.right() + 24;
    }
}

} // namespace albilande
