#include "maker/tracer.h"

#include "core/limits.h"
#include "maker/label_grid.h"
#include "maker/tracing/regions.h"

namespace albilande {

namespace {

using tracing::Owner;
using tracing::PatchId;

/// The clicks as seeds. Those in one patch have no line between them, and share a seed.
class Sowing {
public:
    Sowing(const tracing::Ground& ground, const Tracer::Clicks& clicks, Point pixel) {
        for (const Line* list : {&clicks.regions, &clicks.sea})
            for (const Point at : *list) m_points.push_back({at.x / pixel.x, at.y / pixel.y});
        m_regions = clicks.regions.size();
        const std::vector<PatchId> patches = ground.patchesMeant(m_points);
        for (std::size_t i = 0; i < patches.size(); ++i) {
            const auto earlier = std::ranges::find(seeds, patches[i], &tracing::Seed::patch);
            if (earlier == seeds.end())
                seeds.push_back({patches[i], ownerOf(i)});
            else if (earlier->owner > 0)
                m_sharers[earlier->owner].push_back(i);
        }
    }

    bool isShared(Owner owner) const { return !m_sharers.empty() && m_sharers.contains(owner); }

    /// Of those that share a region, the nearest.
    Owner nearestTo(Point at, Owner first) const {
        auto best = static_cast<std::size_t>(first - 1);
        for (const std::size_t other : m_sharers.at(first))
            if (distance(at, m_points[other]) < distance(at, m_points[best])) best = other;
        return ownerOf(best);
    }

    std::vector<tracing::Seed> seeds;

private:
    Owner ownerOf(std::size_t click) const {
        return click < m_regions ? static_cast<Owner>(click + 1) : tracing::kOpenSea;
    }

    Line m_points;
    std::size_t m_regions = 0;
    std::map<Owner, std::vector<std::size_t>> m_sharers;
};

} // namespace

Tracer::Tracer(const QImage& picture)
    : m_ground(std::make_shared<const tracing::Ground>(tracing::inkOf(picture))),
      m_pixel{static_cast<double>(picture.width()) / m_ground->work.ids.width,
              static_cast<double>(picture.height()) / m_ground->work.ids.height} {}

std::vector<Shape> Tracer::outlines(const Clicks& clicks) const {
    const Sowing sowing(*m_ground, clicks, m_pixel);
    const std::vector<Owner> owners = ownersFrom(m_ground->work, sowing.seeds);
    tracing::Raster<PatchId> ids = m_ground->work.ids;
    for (PatchId& id : ids.values) id = owners[id] == tracing::kShared ? 0 : id;
    m_ground->work.spread(ids);

    LabelGrid grid(ids.width, ids.height);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        Owner owner = owners[ids[i]];
        if (sowing.isShared(owner)) owner = sowing.nearestTo(grid.pointOf(i), owner);
        grid[i] = static_cast<LabelGrid::Label>(std::max(owner, 0));
    }
    std::vector<Shape> shapes = outlinesIn(grid, clicks.regions.size(), 1.2, 10);
    shapes.erase(shapes.begin());
    for (Shape& shape : shapes)
        shape = moved(std::move(shape),
                      [&](Point at) { return Point{at.x * m_pixel.x, at.y * m_pixel.y}; });
    return shapes;
}

Line Tracer::findRegions(const Clicks& clicks) const {
    Line hearts = likelyRegions(m_ground->work, Sowing(*m_ground, clicks, m_pixel).seeds);
    hearts.resize(std::min(hearts.size(),
                           limits::kPlaces - std::min(limits::kPlaces, clicks.regions.size())));
    const double rowHeight =
        m_ground->work.ids.height / std::sqrt(static_cast<double>(hearts.size() + 1));
    std::ranges::sort(hearts, {},
                      [&](Point at) { return std::pair(std::floor(at.y / rowHeight), at.x); });
    for (Point& at : hearts) at = {at.x * m_pixel.x, at.y * m_pixel.y};
    return hearts;
}

bool Tracer::areApart(Point a, Point b) const {
    const Sowing sowing(*m_ground, {{a, b}, {}}, m_pixel);
    return !areOnOpenGround(m_ground->work, sowing.seeds.front().patch, sowing.seeds.back().patch);
}

} // namespace albilande
