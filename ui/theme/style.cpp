#include "ui/theme/style.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace albilande {

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    return metric == PM_ScrollBarExtent ? 11 : QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    if (hint == SH_ItemView_ActivateItemOnSingleClick) return 0; // activating an option takes it
    if (hint == SH_Menu_Scrollable) return 1;
    return QProxyStyle::styleHint(hint, option, widget, result);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox: return usual.expandedTo({0, option->fontMetrics.height() + 13});
    case CT_MenuBarItem: return usual + QSize(6, 6);
    case CT_MenuItem: return usual + QSize(12, 4);
    default: return usual;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? usual.adjusted(3, 0, 0, 0) : usual;
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option,
                          const QWidget* widget) const {
    // Searching the desktop's icons for this one would hold up the launch.
    if (icon != SP_LineEditClearButton) return QProxyStyle::standardIcon(icon, option, widget);
    QPixmap cross(32, 32);
    cross.fill(Qt::transparent);
    QPainter painter(&cross);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0x8C8270), 3, Qt::SolidLine, Qt::RoundCap)); // suits both themes
    painter.drawLine(9, 9, 23, 23);
    painter.drawLine(9, 23, 23, 9);
    painter.end();
    return cross;
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme& theme = Theme::current();
    painter->fillRect(bar->rect, theme.window);
    if (bar->minimum == bar->maximum) return;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(
        blend(theme.rule, theme.soft, bar->state.testFlag(State_MouseOver) ? 0.8 : 0.3));
    painter->drawRoundedRect(
        subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(2, 2, -2, -2), 3, 3);
    painter->restore();
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    if (element != CE_TabBarTabShape) {
        QProxyStyle::drawControl(element, option, painter, widget);
        return;
    }
    const QRect box = option->rect;
    if (option->state.testFlag(State_Selected))
        painter->fillRect(box.left() + 8, box.bottom() - 4, box.width() - 16, 2,
                          Theme::current().accent);
}

} // namespace albilande
