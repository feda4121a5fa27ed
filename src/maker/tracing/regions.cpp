#include "maker/tracing/regions.h"

#include "maker/tracing/open_sea.h"

namespace albilande::tracing {

namespace {

using Piece = Joining::Piece;
using Price = std::optional<float>;

Price under(float limit, float price) {
    return price < limit ? Price(price) : std::nullopt;
}

bool isShore(const Piece& a, const Piece& b) {
    return isWatery(a.tint) != isWatery(b.tint) && a.tint.from(b.tint) > 30;
}

/// One of them is a thick line or a letter, and the other the ground beside it.
bool isLineAndGround(const Piece& a, const Piece& b) {
    return a.isInk != b.isInk || ((isRibbon(a) || isRibbon(b)) && a.tint.from(b.tint) > 40);
}

/// The walls of the pieces that count, with each other and with thick lines.
std::vector<Wall> wallsAmong(const Joining& joining, const auto& counts) {
    std::vector<Wall> walls;
    for (const PatchId id : joining.pieces())
        for (const auto& [other, wall] : joining[id].walls)
            if (wall.seen > 5 && counts(joining[id])
                && (joining[other].isInk || (id < other && counts(joining[other]))))
                walls.push_back(wall);
    return walls;
}

/// How this map draws its borders. The lines that come between the clicks say it best, since those
/// of a grid, a river or the edge of a wood do not.
class BorderStyle {
public:
    explicit BorderStyle(const Joining& joining) {
        Joining shared = joining;
        shared.joinAll([](const Piece& a, const Piece& b, const Wall& wall) {
            return a.isInk == b.isInk && !isShore(a, b)
                       ? Price(wall.strength()
                               + std::log1p(wall.stroke / (wall.seen + wall.length) / 10))
                       : std::nullopt;
        });
        const auto clicked = std::ranges::count_if(
            joining.pieces(), [&](PatchId id) { return joining[id].owner > 0; });
        m_walls = wallsAmong(shared, [](const Piece& piece) { return piece.owner > 0; });
        m_fromClicks = clicked >= 4 && m_walls.size() >= 5;
        if (!m_fromClicks)
            m_walls = wallsAmong(joining, [](const Piece& piece) {
                return piece.room > 8 && !piece.isInk && piece.owner != kOpenSea;
            });
        m_boldness = usual(&Wall::boldness);
        m_stroke = usual([](const Wall& wall) { return wall.stroke / wall.seen; });
        std::ranges::sort(m_walls, std::greater(), &Wall::seen);
        m_walls.resize(std::min<std::size_t>(m_walls.size(), 40));
    }

    float boldness() const { return m_boldness; }
    bool isFromClicks() const { return m_fromClicks; }

    /// Less, if it is plainly something other than a border.
    float strengthOf(const Wall& wall) const {
        if (m_stroke < 40 || wall.seen < 6) return wall.strength();
        const bool noLine = wall.stroke / wall.seen < 0.3F * m_stroke;
        const auto hasItsInk = [&](const Wall& border) {
            return std::hypot(border.ink.red - wall.ink.red, border.ink.blue - wall.ink.blue) < 14;
        };
        const bool otherInk =
            m_fromClicks && wall.boldness() < 1.15F * m_boldness && wall.step < wall.length * 0.8F
            && 8 * std::ranges::count_if(m_walls, hasItsInk) < std::ssize(m_walls);
        if (noLine && (m_fromClicks || wall.step < wall.length * 0.8F))
            return wall.strength() * 0.3F;
        return wall.strength() * (otherInk ? 0.45F : 1);
    }

private:
    float usual(const auto& measure) const {
        std::vector<std::pair<float, float>> values;
        values.reserve(m_walls.size());
        for (const Wall& wall : m_walls)
            values.emplace_back(std::invoke(measure, wall),
                                std::pow(std::min(wall.seen, 100.0F), 1.5F));
        return weightedQuantile(values, m_fromClicks ? 0.3F : 0.6F);
    }

    std::vector<Wall> m_walls;
    bool m_fromClicks = false;
    float m_boldness = 0;
    float m_stroke = 0;
};

float usualArea(const Joining& joining, const auto& counts) {
    std::vector<std::pair<float, float>> areas;
    for (const PatchId id : joining.pieces())
        if (counts(joining[id]))
            areas.emplace_back(joining[id].area, std::min(joining[id].room, 30.0F));
    return weightedQuantile(areas, 0.5);
}

/// As far as the lines alone can tell.
struct Division {
    Joining joining;
    BorderStyle style;
};

void joinAcrossFaintLines(Joining& joining, const BorderStyle& style) {
    joining.joinAll([&](const Piece& a, const Piece& b, const Wall& wall) -> Price {
        if (isLineAndGround(a, b) || (isShore(a, b) && std::min(a.room, b.room) > 6))
            return std::nullopt;
        if (std::min(a.owner, b.owner) != kOpenSea)
            return under(0.55F * style.boldness(), style.strengthOf(wall));
        // Only a scrap is lost to the sea.
        return std::min(a.area, b.area) < 2000 ? under(0.55F * style.boldness(), wall.strength())
                                               : std::nullopt;
    });
}

Division divided(const Patchwork& work, const std::vector<Seed>& seeds) {
    Joining joining = openGround(work, seeds);
    BorderStyle style(joining);
    // With the faintest lines gone, the rest say better what a border is.
    for (int round = 0; round < 2 && !style.isFromClicks(); ++round) {
        joinAcrossFaintLines(joining, style);
        style = BorderStyle(joining);
    }
    joinAcrossFaintLines(joining, style);
    markOpenSea(joining, work); // which a grid may have hidden
    return {std::move(joining), style};
}

/// From 0 while much of the land has no click, and what is left over is likely more regions, to 1
/// once nearly all has one, and it is likely scraps.
float nerveFor(const Joining& joining, float usual) {
    float clicked = 0;
    float all = 1;
    for (const PatchId id : joining.pieces()) {
        const Piece& piece = joining[id];
        const float weight = std::min(piece.area, usual);
        if (piece.owner > 0) clicked += weight;
        if (piece.owner > 0 || (piece.owner == kNobody && !isRibbon(piece))) all += weight;
    }
    return std::clamp((clicked / all - 0.45F) / 0.3F, 0.0F, 1.0F);
}

/// The smaller a piece is beside the regions, the bolder the line that it is taken across.
void joinScraps(Joining& joining, const BorderStyle& style, float usual, float nerve) {
    joining.joinAll([&](const Piece& a, const Piece& b, const Wall& wall) -> Price {
        if (std::max(a.owner, b.owner) <= 0 || std::min(a.owner, b.owner) != kNobody)
            return std::nullopt;
        const Piece& scrap = a.owner == kNobody ? a : b;
        const Piece& region = a.owner == kNobody ? b : a;
        const float strength = style.strengthOf(wall);
        const float price = strength + 10 / wall.length;
        const float size = std::min(scrap.area, region.area * 3) / usual;
        const bool alike = wall.step / wall.length < 0.8F;
        if (scrap.area > 3 * usual || (isRibbon(scrap) && (!alike || isLineAndGround(a, b))))
            return std::nullopt;
        const bool plain = wall.seen > 0.75F * wall.length;
        const float leeway = plain ? nerve * 0.5F : std::max(nerve, 0.4F);
        if (size < std::lerp(0.04F, 0.25F, plain ? nerve : leeway)
            && (alike || scrap.walls.size() == 1))
            return price;
        if (strength
            < style.boldness() * std::lerp(0.55F, 1.1F - 0.3F * std::min(size, 1.0F), leeway))
            return price;
        return std::nullopt;
    });
}

/// Their circles are too far apart and their boxes too near, so this takes the mean.
double gapBetween(const Patch& a, const Patch& b) {
    const Point apart{
        std::max({0.0, a.bounds.low.x - b.bounds.high.x, b.bounds.low.x - a.bounds.high.x}),
        std::max({0.0, a.bounds.low.y - b.bounds.high.y, b.bounds.low.y - a.bounds.high.y})};
    return (distance(a.heart, b.heart) - a.room - b.room + distance(apart, {})) / 2;
}

/// What touches nothing but the sea goes with the nearest region of its colour.
void adoptIslets(Joining& joining, const std::vector<Patch>& patches, float usual, float nerve) {
    const auto isIslet = [&](const Piece& piece) {
        return piece.owner == kNobody && !piece.isInk
               && piece.area < std::lerp(0.06F, 1.0F, nerve) * usual
               && std::ranges::none_of(
                   piece.walls,
                   [&](const auto& entry) {
                       const Piece& other = joining[entry.first];
                       return other.tint.from(piece.tint) < 14
                              && entry.second.seen > std::max(20.0F, entry.second.length / 2)
                              && other.owner != kOpenSea;
                   });
    };
    std::vector<PatchId> owned;
    std::map<PatchId, std::vector<PatchId>> islets;
    for (const PatchId id : joining.pieces())
        if (isIslet(joining[id])) islets[id];
    for (PatchId id = 1; id < patches.size(); ++id) {
        if (joining[id].owner > 0) owned.push_back(id);
        if (islets.contains(joining.pieceOf(id))) islets[joining.pieceOf(id)].push_back(id);
    }
    for (const auto& [islet, parts] : islets) {
        double nearest = 0.6 * std::sqrt(usual);
        const Bounds reach = joining[islet].bounds.grown(nearest);
        for (const PatchId id : owned) {
            if (!reach.meets(patches[id].bounds) || patches[id].tint.from(joining[islet].tint) > 14)
                continue;
            for (const PatchId part : parts) {
                const double gap = gapBetween(patches[id], patches[part]);
                if (gap < nearest) joining[islet].owner = joining[id].owner;
                nearest = std::min(nearest, gap);
            }
        }
    }
}

} // namespace

std::vector<Owner> ownersFrom(const Patchwork& work, const std::vector<Seed>& seeds) {
    auto [joining, style] = divided(work, seeds);
    const auto isRegion = [](const Piece& piece) { return piece.owner > 0; };
    for (int round = 0; round < 2; ++round) {
        const float usual = usualArea(joining, isRegion);
        joinScraps(joining, style, usual, nerveFor(joining, usual));
    }
    const float usual = usualArea(joining, isRegion);
    adoptIslets(joining, work.patches, usual, nerveFor(joining, usual));
    for (const PatchId id : joining.pieces())
        if (Piece& piece = joining[id]; piece.owner == kNobody && isRibbon(piece))
            piece.owner = kShared;
    std::vector<Owner> owners(work.patches.size());
    for (PatchId id = 1; id < owners.size(); ++id) owners[id] = joining[id].owner;
    return owners;
}

std::vector<Point> likelyRegions(const Patchwork& work, const std::vector<Seed>& seeds) {
    Division division = divided(work, seeds);
    markInsets(division.joining);
    const Joining& joining = division.joining;
    const auto isFree = [](const Piece& piece) {
        return piece.owner == kNobody && !isRibbon(piece);
    };
    const float usual =
        usualArea(joining, [&](const Piece& piece) { return piece.owner > 0 || isFree(piece); });
    std::vector<Point> hearts;
    std::vector<PatchId> ids = joining.pieces();
    std::ranges::sort(ids, std::greater(), [&](PatchId id) { return joining[id].area; });
    for (const PatchId id : ids) {
        const Piece& piece = joining[id];
        if (!isFree(piece)) continue;
        const Wall rim = piece.rim();
        const bool plain = piece.room >= 7 && rim.seen > 0.6F * rim.length
                           && rim.strength() > 0.9F * division.style.boldness();
        if (!piece.walls.empty() && ((piece.area > 0.2F * usual && piece.room >= 6) || plain))
            hearts.push_back(piece.heart);
    }
    return hearts;
}

bool areOnOpenGround(const Patchwork& work, PatchId a, PatchId b) {
    const Joining joining = openGround(work, {{a, 1}, {b, 2}});
    const auto wall = joining[a].walls.find(joining.pieceOf(b));
    if (wall == joining[a].walls.end()) return a == b;
    // Lettering must not pass for a faint line.
    const bool plain = wall->second.seen > 0.85 * wall->second.length;
    return wall->second.strength() < (plain ? 0.2 : 0.5);
}

} // namespace albilande::tracing
