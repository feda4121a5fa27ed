#include "ui/history/timeline.h"

#include "render/paths.h"
#include "text/subject.h"
#include "ui/history/war_chart.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace albilande {

namespace {

QPainterPath arrowSign(double tip, double direction) {
    return through({{tip, 0}, {tip - 8 * direction, -5}, {tip - 8 * direction, 5}, {tip, 0}});
}

void paintSign(QPainter& painter, const QRectF& box, const QPainterPath& sign) {
    painter.fillPath(sign.translated(box.center()), painter.pen().color());
}

Button* stepButton(const QString& name, double direction, bool whole, std::function<void()> press) {
    QPainterPath sign = arrowSign((whole ? 8 : 3) * direction, direction);
    if (whole)
        sign.addPath(arrowSign(0, direction));
    else
        sign.addRect(4 * direction - 1, -5, 2, 10);
    auto* button = new Button(name, std::move(press));
    button->setEmblem(
        [sign](QPainter& painter, const QRectF& box) { paintSign(painter, box, sign); }, true);
    return button;
}

} // namespace

Timeline::Timeline(Game& game)
    : m_game(game), m_play(new Button(tr("Play the war back"), [this] { togglePlaying(); })) {
    m_play->setEmblem(
        [this](QPainter& painter, const QRectF& box) {
            QPainterPath pause;
            for (const double left : {-5.0, 1.5}) pause.addRect(left, -6, 3.5, 12);
            paintSign(painter, box,
                      m_player.isActive() ? pause
                                          : QTransform::fromScale(1.4, 1.4).map(arrowSign(5, 1)));
        },
        true);
    QHBoxLayout* row =
        rowOf({rowOf({stepButton(tr("Previous turn"), -1, true, [this] { stepTurn(-1); }),
                      stepButton(tr("Previous event"), -1, false, [this] { stepEvent(-1); }),
                      m_play, stepButton(tr("Next event"), 1, false, [this] { stepEvent(1); }),
                      stepButton(tr("Next turn"), 1, true, [this] { stepTurn(1); })},
                     1),
               new WarChart(game)},
              12);
    row->setStretch(1, 1);
    row->setContentsMargins(12, 4, 14, 2);
    setLayout(row);
    m_player.setInterval(800);
    connect(&m_player, &QTimer::timeout, this, &Timeline::playOn);
    connect(&game, &Game::changed, this, [this] {
        if (!m_stepping || !m_game.inPast()) stop();
    });
}

void Timeline::stepEvent(int direction) {
    const std::size_t now = m_game.moment();
    std::size_t earlier = 0;
    std::size_t later = m_game.campaign().present();
    for (const Entry& entry : m_game.campaign().annals().entries) {
        if (entry.struck || !isEvent(*entry.fact)) continue;
        if (entry.moment < now) earlier = entry.moment;
        if (entry.moment > now) later = std::min(later, entry.moment);
    }
    m_game.lookAt(direction < 0 ? earlier : later);
}

void Timeline::stepTurn(int direction) {
    const std::size_t now = m_game.moment();
    std::size_t earlier = 0;
    std::size_t later = m_game.campaign().present();
    for (const TurnRecord& turn : m_game.campaign().annals().turns) {
        if (turn.began < now) earlier = turn.began;
        if (turn.began > now) later = std::min(later, turn.began);
    }
    m_game.lookAt(direction < 0 ? earlier : later);
}

void Timeline::togglePlaying() {
    if (m_player.isActive()) {
        stop();
        return;
    }
    if (m_game.inPast())
        playOn();
    else
        m_game.lookAt(0);
    if (m_game.inPast()) m_player.start();
    m_play->update();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Left: stepEvent(-1); break;
    case Qt::Key_Right: stepEvent(1); break;
    case Qt::Key_PageUp: stepTurn(-1); break;
    case Qt::Key_PageDown: stepTurn(1); break;
    case Qt::Key_Home: m_game.lookAt(0); break;
    case Qt::Key_End: m_game.returnToPresent(); break;
    default: event->ignore();
    }
}

void Timeline::playOn() {
    const QScopedValueRollback stepping(m_stepping, true);
    stepEvent(1);
}

void Timeline::stop() {
    m_player.stop();
    m_play->update();
}

} // namespace albilande
