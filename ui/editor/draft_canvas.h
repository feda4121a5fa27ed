#pragma once

#include "ui/editor/drafting.h"
#include "ui/editor/map_sketch.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace albilande {

class Tool;

/// The draft's map in its own coordinates, for the tools to work on. It is drawn on another
/// thread, and meanwhile the last drawing stands in, with whatever has changed laid over it.
class DraftCanvas : public QWidget {
    Q_OBJECT

public:
    explicit DraftCanvas(Drafting& drafting);
    ~DraftCanvas() override;

    void setTool(Tool* tool);
    void fit();
    void zoom(double steps) { zoomAbout(m_view.rect().center(), steps); }
    void reveal(PlaceId place);
    const Viewport& view() const { return m_view; }
    /// The scenario's picture; null if it has none.
    const QImage& picture() const { return m_picture; }
    Point labelOf(PlaceId place) const { return m_labels[place]; }
    std::optional<PlaceId> placeAt(Point point) const;
    /// Where the latest stroke began. Zooming in the middle of it can put that out of reach.
    std::optional<PlaceId> grabbed() const { return m_grabbed; }
    /// Each once, in the order in which the stroke comes to them.
    std::vector<PlaceId> placesAlong(const Line& stroke) const;
    /// Covers its region or its node.
    void tint(const Canvas& canvas, PlaceId place, const QColor& colour) const;
    /// Null while an earlier one stands in.
    const MapSketch* finishedSketch() const;

signals:
    void removalAsked(albilande::PlaceId place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The middle of an outline, kept to save finding it again.
    struct Heart {
        Shape outline;
        Point at;
    };

    void refresh();
    void findLabels();
    void moveView(const Viewport& view);
    void zoomAbout(QPointF position, double steps);
    /// Starts a stroke if the tool takes it, and says whether it did.
    bool beginStroke(QPointF position);
    void endStroke();
    /// Returns whether the key meant anything to the crosshair.
    bool steer(const QKeyEvent& key);
    SketchOrder order() const;
    void startSketch();
    void paintStandIn(const Canvas& canvas) const;
    void outline(const Canvas& canvas, PlaceId place, const QColor& colour, double width) const;

    Drafting& m_drafting;
    Tool* m_tool = nullptr;
    Viewport m_view;
    bool m_fitted = true;                       ///< the player has not moved the view
    std::shared_ptr<const Scenario> m_scenario; ///< which all that follows is of
    IdVector<PlaceId, Point> m_labels;
    IdVector<PlaceId, Bounds> m_bounds;
    std::map<std::string, Heart> m_hearts;
    std::string m_pictureName;
    QImage m_picture;
    std::optional<MapSketch> m_sketch;
    QFutureWatcher<MapSketch> m_sketcher;
    bool m_isSketching = false;
    QTimer m_afterPainting;
    Line m_stroke;
    std::optional<PlaceId> m_grabbed;
    std::optional<PlaceId> m_hovered;
    std::optional<QPointF> m_panFrom;
    std::optional<QPointF> m_crosshair; ///< the keyboard's stand-in for the mouse
};

} // namespace albilande
