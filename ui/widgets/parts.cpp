#include "ui/widgets/parts.h"

#include "core/overloaded.h"
#include "render/fonts.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace albilande {

namespace {

template <class Layout>
Layout* layoutOf(std::initializer_list<LayoutItem> items, int spacing) {
    auto* layout = new Layout;
    layout->setSpacing(spacing);
    layout->setContentsMargins({});
    for (const LayoutItem& item : items)
        std::visit(Overloaded{[&](QWidget* widget) { layout->addWidget(widget); },
                              [&](QLayout* inner) { layout->addLayout(inner); },
                              [&](Stretch) { layout->addStretch(1); }},
                   item);
    return layout;
}

} // namespace

QLabel* plainLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    if (tone != Tone::Plain)
        label->setForegroundRole(tone == Tone::Soft ? QPalette::PlaceholderText : QPalette::Link);
    return label;
}

QLabel* fieldLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    label->setWordWrap(false);
    label->setMinimumWidth(0);
    return label;
}

QLabel* headingLabel(const QString& text, int pixelSize) {
    QLabel* label = plainLabel(text);
    label->setFont(headingFont(pixelSize));
    return label;
}

void showText(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

QHBoxLayout* rowOf(std::initializer_list<LayoutItem> items, int spacing) {
    return layoutOf<QHBoxLayout>(items, spacing);
}

QVBoxLayout* columnOf(std::initializer_list<LayoutItem> items, int spacing) {
    return layoutOf<QVBoxLayout>(items, spacing);
}

void clearLayout(QLayout* layout) {
    while (layout->count() > 0) {
        QLayoutItem* item = layout->takeAt(0);
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        if (item->layout()) clearLayout(item->layout());
        delete item;
    }
}

void finishTyping(const QWidget& within) {
    if (QWidget* typing = within.focusWidget()) typing->clearFocus();
}

QScrollArea* scrolling(QLayout* content) {
    auto* inside = new QWidget;
    inside->setLayout(content);
    auto* area = new QScrollArea;
    area->setWidget(inside);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

Panel::Panel(QLayout* content, QWidget* parent) : QFrame(parent) {
    content->setContentsMargins(14, 12, 14, 12);
    setLayout(content);
    setAttribute(Qt::WA_NoMousePropagation);
}

void Panel::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme::current().rule);
    painter.setBrush(Theme::current().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
}

void Painted::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    m_paint(painter, rect());
}

QWidget* divider(Qt::Orientation orientation) {
    auto* line = new Painted(
        [](QPainter& painter, const QRectF& box) { painter.fillRect(box, Theme::current().rule); });
    if (orientation == Qt::Horizontal)
        line->setFixedHeight(1);
    else
        line->setFixedWidth(1);
    return line;
}

} // namespace albilande
