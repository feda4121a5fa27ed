#include "ui/editor/swatch_list.h"

#include "render/lettering.h"
#include "render/shield.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace albilande {

namespace {

int swatchHeight(const QWidget& list) {
    return std::max(31, list.fontMetrics().height() + 12);
}

class SwatchDelegate : public QStyledItemDelegate {
public:
    explicit SwatchDelegate(SwatchList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {100, swatchHeight(*m_list)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const SwatchItem& swatch = m_list->swatch(index.row());
        const bool isChosen = index.row() == m_list->currentRow();
        const QRectF box = QRectF(option.rect).adjusted(0.5, 1.5, -0.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen || option.state.testFlag(QStyle::State_MouseOver)) {
            const QColor edge =
                m_list->hasFocus() ? theme.text : blend(theme.highlight, theme.accent, 0.5);
            painter->setPen(isChosen ? QPen(edge) : QPen(Qt::NoPen));
            painter->setBrush(isChosen ? theme.highlight : theme.bar);
            painter->drawRoundedRect(box, 6, 6);
        }
        Lettering{option.font, theme.text}.line(*painter, box.adjusted(36, 0, -22, 0), swatch.name);
        Lettering{option.font, theme.soft}.line(*painter,
                                                {box.right() - 24, box.top(), 20, box.height()},
                                                swatch.key, Qt::AlignHCenter);
        if (swatch.paint)
            swatch.paint(*painter,
                         {std::floor(box.left()) + 7, std::floor(box.center().y()) - 11, 22, 22});
        painter->restore();
    }

private:
    SwatchList* m_list;
};

} // namespace

SwatchList::SwatchList(const QString& name) {
    setAccessibleName(name);
    setItemDelegate(new SwatchDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    // A click leaves the keyboard with the map.
    setFocusPolicy(Qt::TabFocus);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void SwatchList::setSwatches(std::vector<SwatchItem> swatches) {
    const QSignalBlocker quiet(this);
    const int chosen = currentRow();
    const bool isSame =
        std::ranges::equal(swatches, m_swatches, {}, &SwatchItem::name, &SwatchItem::name);
    m_swatches = std::move(swatches);
    viewport()->update();
    if (isSame) return;
    clear();
    for (const SwatchItem& each : m_swatches) addItem(each.name);
    setCurrentRow(std::min(std::max(chosen, 0), count() - 1));
    updateGeometry();
}

QSize SwatchList::sizeHint() const {
    return {160, count() * swatchHeight(*this)};
}

SwatchItem swatchOf(ToolSign sign, const QString& name, const QString& key) {
    return {name,
            [sign](QPainter& painter, const QRectF& box) {
                const Theme& theme = Theme::current();
                paintToolSign(painter, box, sign, theme.text, faded(theme.accent, 0.5));
            },
            key};
}

std::vector<SwatchItem> swatchesOfFactions(const std::shared_ptr<const Scenario>& scenario) {
    std::vector<SwatchItem> all;
    for (const FactionId id : scenario->factions.ids())
        all.push_back({QString::fromStdString((*scenario)[id].name),
                       [scenario, id](QPainter& painter, const QRectF& box) {
                           paintShield(painter, box, *scenario, id);
                       }});
    return all;
}

} // namespace albilande
