#pragma once

#include "core/scenario.h"
#include "ui/editor/tool_signs.h"

#include <QListWidget>
#include <functional>

namespace albilande {

/// One of a few things to choose from: a tool, or what it paints with.
struct SwatchItem {
    QString name;
    std::function<void(QPainter&, const QRectF&)> paint{};
    QString key{};
};

/// Choices as rows of an icon, a name and a key. It is as tall as they need, where there is room.
class SwatchList : public QListWidget {
public:
    explicit SwatchList(const QString& name);

    /// Keeps the current row as nearly as it can, and sends no signal.
    void setSwatches(std::vector<SwatchItem> swatches);
    const SwatchItem& swatch(int row) const { return m_swatches.at(static_cast<std::size_t>(row)); }
    QSize sizeHint() const override;

private:
    std::vector<SwatchItem> m_swatches;
};

SwatchItem swatchOf(ToolSign sign, const QString& name, const QString& key = {});
/// With their arms, in order.
std::vector<SwatchItem> swatchesOfFactions(const std::shared_ptr<const Scenario>& scenario);

} // namespace albilande
