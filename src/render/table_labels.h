#pragma once

#include "render/canvas.h"
#include "render/table_frame.h"

namespace albilande {

/// Writes on a table plan and round it, keeping one label off another.
class TableLabels {
public:
    TableLabels(const Canvas& canvas, const TableFrame& frame) : m_canvas(canvas), m_frame(frame) {}

    /// Whether the plan is large enough for more than a word to each thing.
    bool hasRoomForDetail() const;
    /// No label covers it, if there is anywhere else.
    void keepOff(const QRectF& box) { m_taken.push_back(box); }
    /// A label had better cover this than what it is kept off.
    void spare(const QRectF& box) { m_spared.push_back(box); }

    /// At the clearest of the places in `area`, nearest to `best`. A small plan has no `detail`.
    void within(const QRectF& area, QPointF best, const QString& name, const QString& detail,
                const QFont& font);
    /// Below, above or beside the box, wherever is clearest.
    void beside(const QRectF& box, const QString& name, const QString& detail, const QFont& font);

    /// Along the top and the left: the measures that matter, then round numbers where they fit.
    void rule(const std::vector<Point>& marks) const;

private:
    QSizeF sizeOf(const QString& name, const QString& detail, const QFont& font) const;
    void write(const std::vector<QPointF>& places, const QString& name, const QString& detail,
               const QFont& font);
    void ruleEdge(std::vector<double> marks, bool down) const;
    QFont smallFont() const;

    const Canvas& m_canvas;
    const TableFrame& m_frame;
    std::vector<QRectF> m_taken;
    std::vector<QRectF> m_spared;
};

} // namespace albilande
