#pragma once

#include "cartography/atlas.h"
#include "core/board.h"
#include "render/canvas.h"
#include "render/labels.h"
#include "render/pieces.h"

#include <QImage>
#include <functional>
#include <future>
#include <memory>

namespace albilande {

/// Below this scale, fine lines would be mush.
inline constexpr double kScaleForHatching = 0.3;

/// Paints a scenario's map on any device. It never changes, so threads may share it.
class MapPainter {
public:
    using AtlasSource = std::function<Atlas(const Scenario&)>;

    /// Returns at once. The map is worked out on another thread, and its first use waits for that.
    explicit MapPainter(std::shared_ptr<const Scenario> scenario, AtlasSource source = drawAtlas);

    const Scenario& scenario() const { return *m_scenario; }
    const Atlas& atlas() const { return m_groundwork.get().atlas; }
    /// With none, `paintMarkers` paints a page of the sides, and the other layers are empty.
    bool hasMap() const { return m_scenario->form != MapForm::None && !m_scenario->places.empty(); }

    /// The whole map, fitted, in its own look. A small picture leaves out what is too small to
    /// read.
    QImage picture(const Board& board, const MapStyle& style, QSize pixels) const;
    /// Every layer, in the order in which they are declared below, with shields before attacks.
    void paint(const Canvas& canvas, const Board& board) const;

    std::vector<MapLabel> labels(const Viewport& view) const;
    const Labeller& labeller() const { return m_groundwork.get().labeller; }
    /// What the board says of a place. One that the board leaves out is at home and at peace.
    Holding holding(const Board& board, PlaceId place) const;

    void paintSea(const Canvas& canvas) const;
    /// Opaque and inside the region's outline, so it can be painted over an earlier holder's.
    void paintRegion(const Canvas& canvas, PlaceId place, const Holding& holding) const;
    /// All that lies over the colours and is the same whoever holds the land.
    void paintInk(const Canvas& canvas, const std::vector<MapLabel>& labels) const;
    /// Round each place that is held, on a map of roads.
    void paintRings(const Canvas& canvas, const Board& board) const;
    void paintAttacks(const Canvas& canvas, const Board& board, double progress = 1) const;

    /// Leaps, fronts, armies, tags and the frame. `displaced` has any that are on their way
    /// somewhere.
    void paintMarkers(const Canvas& canvas, const Board& board,
                      const std::map<ArmyId, Point>& displaced = {}) const;
    /// Of each army that is on the map.
    std::map<ArmyId, Stand> stands(const Board& board) const;
    std::optional<ArmyId> armyAt(const Board& board, Point point) const;

    /// In one flat colour, as a quick stand-in for `paintRegion`.
    void sketchRegion(const Canvas& canvas, PlaceId place, const Holding& holding) const;

private:
    struct Groundwork {
        Groundwork(const Scenario& scenario, Atlas drawn);

        Atlas atlas;
        Labeller labeller;
        QImage picture; ///< the player's own map, if the war is played on that
    };

    const QImage& ownPicture() const { return m_groundwork.get().picture; }
    void paintPicture(const Canvas& canvas) const;
    void tintPicture(const Canvas& canvas, const Region& region, const QColor& tint) const;
    bool hasRoads() const { return hasMap() && m_scenario->form == MapForm::Roads; }
    bool hasRegions() const { return hasMap() && !hasRoads(); }

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_future<Groundwork> m_groundwork;
};

} // namespace albilande
