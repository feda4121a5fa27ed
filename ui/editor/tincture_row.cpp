#include "ui/editor/tincture_row.h"

#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/colour_dialog.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace albilande {

namespace {

/// Struck through if it is not valid.
void paintTincture(QPainter& painter, const QRectF& box, const QColor& colour) {
    const QRectF disc = box.adjusted(1, 1, -1, -1);
    painter.setPen(Theme::current().soft);
    painter.setBrush(colour.isValid() ? QBrush(colour) : QBrush());
    painter.drawEllipse(disc);
    if (!colour.isValid())
        painter.drawLine(disc.bottomLeft() + QPointF(3, -3), disc.topRight() + QPointF(-3, 3));
}

} // namespace

TinctureRow::TinctureRow(const QString& part, const std::function<void(const QColor&)>& pick)
    : m_other(new Button(tr("Other…"), [this, pick] { askForColour(this, m_colour, pick); })) {
    const std::vector<std::pair<QString, QColor>> tinctures{
        {tr("as usual"), {}},     {tr("white"), 0xF7F2E4},    {tr("gold"), 0xE8BC3A},
        {tr("orange"), 0xDD7A1E}, {tr("red"), 0xB5382C},      {tr("purple"), 0x6E3A8C},
        {tr("blue"), 0x2F5FA8},   {tr("sky blue"), 0x7FB2DC}, {tr("green"), 0x2E7D4F},
        {tr("black"), 0x26221E}};
    QHBoxLayout* row = rowOf({}, 1);
    for (const auto& [name, colour] : tinctures) {
        auto* button =
            new Button(tr("%1: %2").arg(part, name), [pick, picked = colour] { pick(picked); });
        button->setEmblem(
            [shown = colour](QPainter& painter, const QRectF& box) {
                paintTincture(painter, box, shown);
            },
            true);
        button->setCheckable(true);
        row->addWidget(button);
        m_buttons.emplace_back(colour, button);
    }
    m_other->setCheckable(true);
    m_other->setEmblem([this](QPainter& painter, const QRectF& box) {
        paintTincture(painter, box, m_other->isChecked() ? m_colour : QColor(Qt::transparent));
    });
    row->addWidget(m_other);
    row->addStretch(1);
    setLayout(row);
    // A click that changes nothing must not leave a button in or out.
    for (const QAbstractButton* button : findChildren<QAbstractButton*>())
        connect(button, &QAbstractButton::clicked, this, &TinctureRow::showColour);
}

void TinctureRow::setColour(std::optional<std::uint32_t> colour) {
    m_colour = colour ? QColor::fromRgb(*colour) : QColor();
    showColour();
}

void TinctureRow::showColour() {
    bool isOther = true;
    for (const auto& [colour, button] : m_buttons) {
        button->setChecked(colour == m_colour);
        isOther = isOther && colour != m_colour;
    }
    m_other->setChecked(isOther);
}

} // namespace albilande
