#include "maker/tracing/patches.h"

#include <numeric>

namespace albilande::tracing {

namespace {

using Clearance = Raster<std::uint16_t>;

/// The open pixels, those farthest from ink first.
std::vector<std::uint32_t> clearestFirst(const Clearance& clearance) {
    std::vector<std::uint32_t> ends(std::size_t{std::ranges::max(clearance.values)} + 1);
    for (const std::uint16_t level : clearance.values) ++ends[level];
    std::exclusive_scan(ends.rbegin(), ends.rend(), ends.rbegin(), 0U);
    const std::size_t open = ends.front();
    std::vector<std::uint32_t> order(clearance.size());
    for (std::uint32_t i = 0; i < clearance.size(); ++i) order[ends[clearance[i]]++] = i;
    order.resize(open);
    return order;
}

/// Each clearing grows outwards from its middle until it meets another at a narrows.
class Clearings {
public:
    explicit Clearings(const Clearance& clearance)
        : m_clearance(clearance), m_ids(clearance.width, clearance.height) {
        for (const std::uint32_t pixel : clearestFirst(clearance)) claim(pixel);
    }

    /// Numbers those that are wide enough to matter, and adds a patch for each.
    Raster<PatchId> numbered(std::vector<Patch>& patches) {
        std::vector<PatchId> numbers(m_parents.size());
        for (PatchId id = 1; id < m_parents.size(); ++id) {
            numbers[id] = numbers[rootOf(id)];
            if (m_parents[id] != id || m_clearance[m_middles[id]] < 10) continue;
            numbers[id] = static_cast<PatchId>(patches.size());
            const auto [y, x] = std::div(static_cast<int>(m_middles[id]), m_ids.width);
            patches.emplace_back().heart = {x + 0.5, y + 0.5};
            patches.back().room = static_cast<float>(m_clearance[m_middles[id]]) / kPixelSteps;
        }
        for (PatchId& id : m_ids.values) id = numbers[id];
        return std::move(m_ids);
    }

private:
    PatchId rootOf(PatchId id) {
        while (m_parents[id] != id) id = m_parents[id] = m_parents[m_parents[id]];
        return id;
    }

    void claim(std::uint32_t pixel) {
        PatchId own = 0;
        int highest = 0;
        m_ids.forEachNeighbour(pixel, [&](std::size_t next) {
            if (m_ids[next] == 0) return;
            if (own != 0 && own != m_ids[next]) joinIfLevel(own, m_ids[next], m_clearance[pixel]);
            if (m_clearance[next] <= highest) return;
            highest = m_clearance[next];
            own = m_ids[next];
        });
        if (own == 0) {
            own = static_cast<PatchId>(m_parents.size());
            m_parents.push_back(own);
            m_middles.push_back(pixel);
        }
        m_ids[pixel] = own;
    }

    /// It is no narrows if it is nearly as wide as the lesser clearing, which is the later one.
    void joinIfLevel(PatchId a, PatchId b, int level) {
        const PatchId first = std::min(rootOf(a), rootOf(b));
        const PatchId last = std::max(rootOf(a), rootOf(b));
        if (m_clearance[m_middles[last]] <= level + 4 + level / 16) m_parents[last] = first;
    }

    const Clearance& m_clearance;
    Raster<PatchId> m_ids;
    std::vector<PatchId> m_parents{0};
    std::vector<std::uint32_t> m_middles{0};
};

/// Twice the contrast counts for much less than twice as much, or bold print would outweigh all.
float boldnessOf(float contrast) {
    return std::log1p(contrast / 10);
}

/// How far a colour lies from every mixture of two others.
float strayFrom(const Tint& own, Tint a, const Tint& b) {
    const float apart = a.from(b);
    const float along =
        (std::pow(own.from(a), 2.0F) - std::pow(own.from(b), 2.0F)) / (2 * apart * apart + 1)
        + 0.5F;
    a.mix(b, std::clamp(along, 0.0F, 1.0F));
    return own.from(a);
}

/// Adds the boldest colour that lies across the wall, where `stride` leads across it.
void measureStroke(Wall& wall, const Patchwork& work, std::size_t pixel, std::size_t stride) {
    constexpr std::size_t kReach = 4;
    const Tint& a = work.patches[work.ids[pixel]].tint;
    const Tint& b = work.patches[work.ids[pixel - stride]].tint;
    float most = 0;
    for (std::size_t i = pixel - std::min(kReach, pixel / stride) * stride;
         i < std::min(work.ids.size(), pixel + kReach * stride); i += stride)
        if (const float stray = strayFrom(work.tints[i], a, b); stray > most) {
            most = stray;
            wall.ink = work.tints[i];
        }
    wall.stroke = wall.seen * most;
}

/// Two patches of one shaded sea differ as wholes, but not where they meet.
float changeAcross(const Patchwork& work, std::size_t pixel, std::size_t stride) {
    const float whole =
        work.patches[work.ids[pixel]].tint.from(work.patches[work.ids[pixel - stride]].tint);
    const std::size_t reach = 8 * stride;
    if (pixel < reach || pixel + reach >= work.ids.size()) return whole;
    return std::min(whole, 1.5F * work.tints[pixel - reach].from(work.tints[pixel + reach]));
}

Wall wallAt(float change, float contrast, float clutter, float opening) {
    Wall wall;
    wall.length = 1;
    wall.seen = 1 - clutter / 255;
    wall.marks = boldnessOf(contrast);
    wall.line = wall.seen * wall.marks;
    wall.step = 0.6F * boldnessOf(std::max(0.0F, change - 10));
    if (contrast > 0) return wall;
    // With no edge to be seen, a change of colour is more likely a change of light.
    wall.step *= 0.1F;
    wall.seen += (1 - wall.seen) * 0.5F;
    wall.opening = opening;
    return wall;
}

void measureWalls(Patchwork& work, const Bytes& contrast, const Bytes& clutter,
                  const Clearance& clearance) {
    const Raster<PatchId>& ids = work.ids;
    const auto meet = [&](std::size_t i, std::size_t j) {
        if (ids[i] == ids[j]) return;
        Patch& a = work.patches[ids[i]];
        Patch& b = work.patches[ids[j]];
        const bool inked = clearance[i] <= 5;
        Wall wall = wallAt(changeAcross(work, i, i - j),
                           inked ? static_cast<float>(std::max(contrast[i], contrast[j])) : 0.0F,
                           clutter[i], static_cast<float>(clearance[i]) / kPixelSteps);
        if (inked) measureStroke(wall, work, i, i - j);
        a.walls[ids[j]].add(wall);
        b.walls[ids[i]].add(wall);
    };
    for (int y = 0; y < ids.height; ++y)
        for (int x = 0; x < ids.width; ++x) {
            const std::size_t i = ids.indexAt(x, y);
            Patch& own = work.patches[ids[i]];
            ++own.area;
            if (x == 0 || x + 1 == ids.width || ids[i - 1] != ids[i] || ids[i + 1] != ids[i])
                own.bounds.include({x + 0.5, y + 0.5});
            if (x > 0) meet(i, i - 1);
            if (y > 0) meet(i, ids.indexAt(x, y - 1));
        }
}

} // namespace

void Wall::add(const Wall& other) {
    length += other.length;
    seen += other.seen;
    line += other.line;
    marks += other.marks;
    stroke += other.stroke;
    if (stroke > 0) ink.mix(other.ink, other.stroke / stroke);
    step += other.step;
    opening = std::max(opening, other.opening);
}

float Wall::boldness() const {
    // Where little can be seen, a short wall is likely a corner, and a long one a word.
    const float hidden = (length - seen) * 0.3F;
    const float doubt = 2.0F;
    return (line + (hidden * 0.25F + doubt) * marks / length) / (seen + hidden + doubt);
}

Patchwork::Patchwork(Ink ink) : tints(std::move(ink.tints)), patches(1) {
    Clearance clearance = distancesFrom(ink.contrast);
    ids = Clearings(clearance).numbered(patches);
    if (patches.size() == 1) { // it is all ink
        patches.emplace_back();
        ids[0] = 1;
    }
    Bytes contrast = mostNear(std::move(ink.contrast), 2);
    const Bytes wider = mostNear(contrast, 2);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (ids[i] != 0) {
            Patch& patch = patches[ids[i]];
            patch.tint.mix(tints[i], 1 / ++patch.openArea);
        } else if (clearance[i] > 0) { // the inside of a line
            clearance[i] = 0;
            contrast[i] = wider[i];
        }
    }
    spread(ids);
    measureWalls(*this, contrast, ink.clutter, clearance);
}

void Patchwork::spread(Raster<PatchId>& over) const {
    constexpr std::size_t kSlowest = 6;
    struct Claim {
        std::uint32_t pixel;
        PatchId patch;
    };
    std::array<std::vector<Claim>, kSlowest + 1> due;
    std::size_t now = 0;
    std::size_t waiting = 0;
    const auto reach = [&](std::size_t pixel, PatchId patch) {
        const auto delay =
            static_cast<std::size_t>(1 + tints[pixel].from(patches[patch].tint) / 10);
        due[(now + std::min(delay, kSlowest)) % due.size()].push_back(
            {static_cast<std::uint32_t>(pixel), patch});
        ++waiting;
    };
    for (std::size_t pixel = 0; pixel < over.size(); ++pixel)
        if (over[pixel] == 0)
            over.forEachNeighbour(pixel, [&](std::size_t next) {
                if (over[next] != 0) reach(pixel, over[next]);
            });
    for (; waiting > 0; ++now) {
        std::vector<Claim>& claims = due[now % due.size()];
        for (const Claim claim : claims) {
            if (over[claim.pixel] != 0) continue;
            over[claim.pixel] = claim.patch;
            over.forEachNeighbour(claim.pixel, [&](std::size_t next) {
                if (over[next] == 0) reach(next, claim.patch);
            });
        }
        waiting -= claims.size();
        claims.clear();
    }
}

} // namespace albilande::tracing
