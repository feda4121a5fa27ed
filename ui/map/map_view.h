#pragma once

#include "render/map_painter.h"
#include "render/side_cards.h"
#include "ui/map/callout.h"
#include "ui/map/map_cache.h"
#include "ui/map/map_camera.h"
#include "ui/map/map_overlay.h"
#include "ui/map/map_transition.h"
#include "ui/map/prospects.h"

#include <QWidget>
#include <functional>

namespace albilande {

/// The map on the screen, to be pointed at, dragged, zoomed and walked with the arrow keys.
class MapView : public QWidget {
    Q_OBJECT

public:
    explicit MapView(QWidget* parent = nullptr);

    /// Forgets the board, the targets, the prospects and the zoom of the map before.
    void setMap(std::shared_ptr<const MapPainter> map);
    const std::shared_ptr<const MapPainter>& map() const { return m_map; }
    void setMapStyle(const MapStyle& style);
    /// A band round the edge, to show that this is not the present.
    void setFramed(bool framed);
    /// While it is on the screen, new attacks set out and old colours fade.
    void setBoard(const Board& board);
    /// Marks the legal targets. Pointing at one shows the way to it.
    void setTargets(std::vector<Approach> targets);
    void setSelectedTarget(std::optional<PlaceId> target);
    /// The markers that may be dragged.
    void setMovable(std::vector<ArmyId> armies) { m_movable = std::move(armies); }
    /// What is shown if the war has no map.
    void setSides(SideCards sides);
    void setProspects(const Prospects& prospects);
    /// Gives the words for the card beside a region. They are asked for again after each change.
    void setDescriber(std::function<MapCallout(PlaceId)> describer);

    /// Forgets the region that was last clicked.
    void clearMark() { mark(std::nullopt); }

    void zoomIn();
    void zoomOut();
    void zoomToFit();

    /// A point in the widget at which a click picks the place.
    QPoint positionOf(PlaceId place) const;
    /// False while a stretched or sketched picture stands in for the one being drawn.
    bool isSharp() const;

signals:
    void placeClicked(albilande::PlaceId place);
    /// By a double click or Enter.
    void placeActivated(albilande::PlaceId place);
    void markerDropped(albilande::ArmyId army, albilande::PlaceId place);
    void sharpened();

protected:
    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    static constexpr double kZoomStep = 1.5;

    struct Drag {
        QPointF last;
        bool moving = false;
        std::optional<ArmyId> marker{}; ///< what is dragged, if it is not the map
    };

    Viewport viewport() const { return m_camera.viewport(size()); }
    MapShot shot() const;
    bool hasMap() const { return m_map && m_map->hasMap(); }
    void paintFrame(QPainter& painter) const;
    /// Returns whether the key meant anything to the map.
    bool obey(int key);
    std::optional<PlaceId> placeAt(QPointF position) const;
    std::optional<ArmyId> markerAt(QPointF position) const;
    void zoomAbout(QPointF position, double factor);
    void hover(std::optional<PlaceId> place);
    void mark(std::optional<PlaceId> place);
    void moveMark(Point direction);
    void describe();

    std::shared_ptr<const MapPainter> m_map;
    MapStyle m_style = MapStyle::light();
    Board m_board;
    MapCamera m_camera;
    MapCache m_cache;
    MapOverlay m_overlay;
    MapTransition m_transition;
    Prospects m_prospects;
    SideCards m_sides;
    std::vector<ArmyId> m_movable;
    bool m_framed = false;
    std::function<MapCallout(PlaceId)> m_describer;
    MapCallout m_callout;
    std::optional<Drag> m_drag;
};

} // namespace albilande
