#include "ui/widgets/button.h"

#include "render/lettering.h"
#include "ui/theme/theme.h"

#include <QKeyEvent>

namespace albilande {

namespace {

constexpr int kEmblemSide = 20;
constexpr int kButtonGap = 8;

} // namespace

Button::Button(const QString& text, std::function<void()> press, Look look) : m_look(look) {
    setLabel(text);
    setAttribute(Qt::WA_Hover);
    setAutoDefault(false);
    setCursor(Qt::PointingHandCursor);
    // A click leaves the focus where it was, so that Space goes on meaning "next".
    setFocusPolicy(Qt::TabFocus);
    if (press) connect(this, &QPushButton::clicked, this, std::move(press));
}

void Button::setLabel(const QString& text) {
    setText(text);
    setShortcut({});
    setAccessibleName(text);
}

void Button::setEmblem(Emblem emblem, bool alone) {
    m_emblem = std::move(emblem);
    m_emblemAlone = alone;
    if (alone) setToolTip(text());
    update();
}

void Button::setKeyHint(const QString& key) {
    m_keyHint = key;
    updateGeometry();
}

QFont Button::labelFont() const {
    QFont label = font();
    label.setBold(m_look == Look::Primary);
    return label;
}

double Button::contentWidth() const {
    if (m_emblemAlone) return kEmblemSide;
    return QFontMetricsF(labelFont()).horizontalAdvance(text()) + 2
           + (m_emblem ? kEmblemSide + kButtonGap : 0)
           + (m_keyHint.isEmpty() ? 0
                                  : fontMetrics().horizontalAdvance(m_keyHint) + kButtonGap + 2);
}

QSize Button::sizeHint() const {
    const bool slight = m_look == Look::Quiet;
    return {qRound(contentWidth()) + (slight || m_emblemAlone ? 14 : 28),
            fontMetrics().height() + (slight ? 10 : 19)};
}

QSize Button::minimumSizeHint() const {
    return sizeHint().boundedTo({90, QWIDGETSIZE_MAX});
}

bool Button::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && m_takesSpace
        && static_cast<QKeyEvent*>(event)->keyCombination() == QKeyCombination(Qt::Key_Space)) {
        event->accept();
        return true;
    }
    return QPushButton::event(event);
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else if (event->key() == Qt::Key_Space && !m_takesSpace)
        event->ignore();
    else
        QPushButton::keyPressEvent(event);
}

void Button::paintEvent(QPaintEvent*) {
    const Theme& theme = Theme::current();
    const auto [ground, edge, ink] = [&]() -> std::array<QColor, 3> {
        if (m_look == Look::Primary) return {theme.accent, theme.accent, theme.onAccent};
        if (m_look == Look::Quiet) return {Qt::transparent, Qt::transparent, theme.accent};
        return {isChecked() ? theme.highlight : theme.card, blend(theme.rule, theme.text, 0.2),
                theme.text};
    }();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QRectF box = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    painter.setPen(hasFocus() ? QPen(theme.text, 2) : QPen(edge, 1));
    painter.setBrush(ground);
    painter.drawRoundedRect(box, 6, 6);
    if (isEnabled() && (underMouse() || isDown())) {
        painter.setBrush(faded(ink, isDown() ? 0.2 : 0.09));
        painter.drawRoundedRect(box, 6, 6);
    }

    const double margin = std::max(5.0, (width() - contentWidth()) / 2);
    QRectF room = QRectF(rect()).adjusted(margin, 0, -margin, 0);
    painter.setPen(ink);
    if (m_emblem) {
        m_emblem(painter,
                 {room.left(), room.center().y() - kEmblemSide / 2.0, kEmblemSide, kEmblemSide});
        room.adjust(kEmblemSide + kButtonGap, 0, 0, 0);
    }
    if (m_emblemAlone) return;
    if (const Lettering hint{font(), faded(ink, 0.75)};
        !m_keyHint.isEmpty() && contentWidth() + 10 <= width()) {
        hint.line(painter, room, m_keyHint, Qt::AlignRight);
        room.adjust(0, 0, -hint.widthOf(m_keyHint) - kButtonGap, 0);
    }
    Lettering{labelFont(), ink}.line(painter, room, text(), Qt::AlignHCenter);
}

} // namespace albilande
