#include "ui/campaign/fitted_scroll.h"

#include <QLayout>
#include <QResizeEvent>
#include <QScrollBar>
#include <algorithm>

namespace albilande {

FittedScroll::FittedScroll(QLayout* content, QWidget* chiefPart, int leastHeight)
    : m_chiefPart(chiefPart), m_leastHeight(leastHeight) {
    auto* inside = new QWidget;
    inside->setLayout(content);
    setWidget(inside);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    inside->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    inside->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &FittedScroll::showChiefPart,
            Qt::QueuedConnection);
}

QSize FittedScroll::sizeHint() const {
    const QLayout* content = widget()->layout();
    return {width(), content->hasHeightForWidth() ? content->totalHeightForWidth(width())
                                                  : content->totalSizeHint().height()};
}

QSize FittedScroll::minimumSizeHint() const {
    return {0, std::min(m_leastHeight, sizeHint().height())};
}

void FittedScroll::refit() {
    widget()->layout()->activate();
    updateGeometry();
    fitBar();
    showChiefPart();
}

/// Words that are nested in the content ask for their room only later.
bool FittedScroll::event(QEvent* event) {
    const bool handled = QScrollArea::event(event);
    if (event->type() == QEvent::LayoutRequest) refit();
    return handled;
}

void FittedScroll::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    fitBar();
    if (event->oldSize().width() != event->size().width()) updateGeometry();
}

/// A bar that came by itself would narrow the words, and so keep itself needed.
void FittedScroll::fitBar() {
    const Qt::ScrollBarPolicy policy =
        sizeHint().height() > height() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
    if (policy != verticalScrollBarPolicy()) setVerticalScrollBarPolicy(policy);
}

void FittedScroll::showChiefPart() {
    // As little as will show it, with a line of what follows.
    const int bottom = m_chiefPart->geometry().bottom() + 3 * fontMetrics().height() / 2;
    verticalScrollBar()->setValue(std::min(m_chiefPart->y(), bottom - viewport()->height()));
}

} // namespace albilande
