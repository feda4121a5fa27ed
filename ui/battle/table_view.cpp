#include "ui/battle/table_view.h"

#include "publish/paper.h"
#include "render/table_painter.h"
#include "text/words.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>
#include <cmath>

namespace albilande {
namespace {

/// A whole frame would be taken for a deployment zone.
void paintCorners(QPainter& painter, const QRectF& box) {
    constexpr double kArm = 12;
    for (const QPointF corner :
         {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
        const QPointF inward = box.center() - corner;
        painter.drawPolyline(
            QPolygonF({corner + QPointF(std::copysign(kArm, inward.x()), 0), corner,
                       corner + QPointF(0, std::copysign(kArm, inward.y()))}));
    }
}

} // namespace

TableView::TableView(Game& game) : m_game(game) {
    setAccessibleName(tr("Table plan"));
    setMinimumWidth(260);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

TableView::~TableView() {
    m_worker.waitForDone();
}

void TableView::setBriefing(std::shared_ptr<const Briefing> briefing, bool editable) {
    m_briefing = std::move(briefing);
    m_stale = true;
    m_editable = editable && !m_briefing->battle->field.squares.empty();
    setFocusPolicy(m_editable ? Qt::StrongFocus : Qt::NoFocus);
    setCursor(m_editable ? Qt::OpenHandCursor : Qt::ArrowCursor);
    select(m_selected);
}

void TableView::turn() {
    m_game.play([&](Recorder& recorder) {
        recorder.play(TurnSquare{m_briefing->battle->number, m_selected});
    });
}

void TableView::redeal() {
    m_game.play([&](Recorder& recorder) {
        recorder.play(RedealSquare{{m_briefing->battle->number, m_selected}});
        recorder.playAuto();
    });
}

QPoint TableView::positionOf(int square) const {
    return TablePainter(m_game.scenario(), *m_briefing, rect()).square(square).center().toPoint();
}

void TableView::drawOnAWorker() {
    m_stale = false;
    m_drawing = true;
    m_worker.start([this, scenario = m_game.campaign().sharedScenario(), briefing = *m_briefing,
                    box = rect(), ratio = devicePixelRatioF(), &theme = Theme::current()] {
        QImage plan = imageOf(box.size(), ratio, [&](QPainter& painter) {
            painter.fillRect(box, theme.window);
            TablePainter(*scenario, briefing, box).paint(painter, theme.map);
        });
        QMetaObject::invokeMethod(
            this,
            [this, plan = std::move(plan), battle = briefing.battle->number] {
                m_plan = plan;
                m_planned = battle;
                m_drawing = false;
                update();
            },
            Qt::QueuedConnection);
    });
}

void TableView::changeEvent(QEvent*) {
    m_stale = true;
}

void TableView::resizeEvent(QResizeEvent*) {
    m_stale = true;
}

void TableView::paintEvent(QPaintEvent*) {
    if (!m_briefing) return;
    if (m_stale && !m_drawing) drawOnAWorker();
    const TablePainter table(m_game.scenario(), *m_briefing, rect());
    QPainter painter(this);
    if (m_planned == m_briefing->battle->number) painter.drawImage(rect(), m_plan);
    if (!m_editable) return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(Theme::current().accent, hasFocus() ? 3.5 : 2.5));
    for (const int square : {m_selected, m_draggedOver.value_or(m_selected)})
        paintCorners(painter, table.square(square).adjusted(3, 3, -3, -3));
}

void TableView::mousePressEvent(QMouseEvent* event) {
    if (const auto square = squareAt(event->position())) select(*square);
}

void TableView::mouseMoveEvent(QMouseEvent* event) {
    m_draggedOver = squareAt(event->position());
    update();
}

void TableView::mouseReleaseEvent(QMouseEvent* event) {
    m_draggedOver.reset();
    if (const auto square = squareAt(event->position())) swapWith(*square);
    update();
}

void TableView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, int> kSteps{{Qt::Key_Left, -1},
                                       {Qt::Key_Right, 1},
                                       {Qt::Key_Up, -Battlefield::kColumns},
                                       {Qt::Key_Down, Battlefield::kColumns}};
    const int next = m_selected + kSteps.value(event->key());
    if (!m_editable || next == m_selected || next < 1 || next > Battlefield::kSquares)
        event->ignore();
    else if (event->modifiers().testFlag(Qt::ShiftModifier))
        swapWith(next);
    else
        select(next);
}

std::optional<int> TableView::squareAt(QPointF position) const {
    for (int square = 1; m_editable && square <= Battlefield::kSquares; ++square)
        if (TablePainter(m_game.scenario(), *m_briefing, rect()).square(square).contains(position))
            return square;
    return std::nullopt;
}

void TableView::select(int square) {
    m_selected = square;
    update();
    for (const Square& dealt : m_briefing->battle->field.squares)
        if (dealt.position == square)
            setAccessibleDescription(Words(m_game.scenario())
                                         .fill(tr("Square %1: %2. Shift and an arrow swaps it."),
                                               square, m_game.scenario()[dealt.card].name));
}

void TableView::swapWith(int square) {
    if (square == m_selected) return;
    const SwapSquares swap{m_briefing->battle->number, std::exchange(m_selected, square), square};
    m_game.play([&](Recorder& recorder) { recorder.play(swap); });
}

} // namespace albilande
