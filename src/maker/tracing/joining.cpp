#include "maker/tracing/joining.h"

#include <numeric>
#include <queue>
#include <utility>

namespace albilande::tracing {

Wall Joining::Piece::rim() const {
    Wall all;
    for (const auto& entry : walls) all.add(entry.second);
    return all;
}

Joining::Joining(const std::vector<Patch>& patches) : m_parents(patches.size()) {
    m_pieces.reserve(patches.size());
    for (const Patch& patch : patches) m_pieces.push_back({patch, kNobody});
    std::iota(m_parents.begin(), m_parents.end(), 0);
}

void Joining::joinAll(const Cost& cost) {
    using Offer = std::tuple<float, PatchId, PatchId>;
    std::priority_queue<Offer, std::vector<Offer>, std::greater<>> offers;
    const auto costOf = [&](PatchId a, PatchId b) -> std::optional<float> {
        const Piece& one = m_pieces[a];
        const Piece& other = m_pieces[b];
        const auto wall = one.walls.find(b);
        const bool rivals =
            one.owner != kNobody && other.owner != kNobody && one.owner != other.owner;
        if (wall == one.walls.end() || rivals) return std::nullopt;
        return cost(one, other, wall->second);
    };
    const auto offer = [&](PatchId a, PatchId b) {
        if (const auto price = costOf(a, b)) offers.emplace(*price, a, b);
    };
    for (const PatchId id : pieces())
        for (const auto& entry : m_pieces[id].walls)
            if (id < entry.first) offer(id, entry.first);
    while (!offers.empty()) {
        auto [price, a, b] = offers.top();
        offers.pop();
        if (costOf(a, b) != price) {
            offer(a, b);
            continue;
        }
        if (m_pieces[a].walls.size() < m_pieces[b].walls.size()) std::swap(a, b);
        for (const PatchId changed : join(a, b)) offer(a, changed);
    }
    for (PatchId& parent : m_parents) parent = pieceOf(parent);
}

PatchId Joining::pieceOf(PatchId patch) const {
    while (m_parents[patch] != patch) patch = m_parents[patch];
    return patch;
}

std::vector<PatchId> Joining::pieces() const {
    std::vector<PatchId> ids;
    for (PatchId id = 1; id < m_parents.size(); ++id)
        if (m_parents[id] == id) ids.push_back(id);
    return ids;
}

std::vector<PatchId> Joining::join(PatchId keeper, PatchId taken) {
    Piece& kept = m_pieces[keeper];
    const Piece gone = std::exchange(m_pieces[taken], {});
    m_parents[taken] = keeper;
    if (gone.area > kept.area) kept.isInk = gone.isInk;
    kept.area += gone.area;
    kept.openArea += gone.openArea;
    kept.tint.mix(gone.tint, gone.openArea / kept.openArea);
    kept.bounds.include(gone.bounds.low);
    kept.bounds.include(gone.bounds.high);
    if (gone.room > kept.room) std::tie(kept.room, kept.heart) = std::tie(gone.room, gone.heart);
    if (kept.owner == kNobody) kept.owner = gone.owner;
    std::vector<PatchId> changed;
    for (const auto& [id, wall] : gone.walls) {
        m_pieces[id].walls.erase(taken);
        if (id == keeper) continue;
        kept.walls[id].add(wall);
        m_pieces[id].walls[keeper].add(wall);
        changed.push_back(id);
    }
    return changed;
}

float weightedQuantile(std::vector<std::pair<float, float>> valuesAndWeights, float share) {
    std::ranges::sort(valuesAndWeights);
    float left = 0;
    for (const auto& entry : valuesAndWeights) left += share * entry.second;
    for (const auto& [value, weight] : valuesAndWeights) {
        left -= weight;
        if (left <= 0) return value;
    }
    return 0;
}

} // namespace albilande::tracing
