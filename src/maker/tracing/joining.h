#pragma once

#include "maker/tracing/patches.h"

#include <functional>
#include <optional>

namespace albilande::tracing {

/// Whose a patch is: a region's, by its number from 1, or one of these.
using Owner = int;
inline constexpr Owner kNobody = 0;
inline constexpr Owner kOpenSea = -1;

/// Patches as they are joined into larger pieces. A piece goes by the id of one of its patches.
class Joining {
public:
    struct Piece : Patch {
        Owner owner = kNobody;

        /// All its walls as one.
        Wall rim() const;
    };
    /// How unwilling two pieces are to be joined; none if they must not be.
    using Cost = std::function<std::optional<float>(const Piece&, const Piece&, const Wall&)>;

    explicit Joining(const std::vector<Patch>& patches);

    /// The cheapest first. A wall is judged as a whole, so a gap in a long one lets nothing
    /// through. Pieces with different owners are never joined.
    void joinAll(const Cost& cost);

    Piece& operator[](PatchId patch) { return m_pieces[pieceOf(patch)]; }
    const Piece& operator[](PatchId patch) const { return m_pieces[pieceOf(patch)]; }
    PatchId pieceOf(PatchId patch) const;
    std::vector<PatchId> pieces() const;

private:
    /// Returns the pieces whose walls with the keeper have changed.
    std::vector<PatchId> join(PatchId keeper, PatchId taken);

    std::vector<Piece> m_pieces;
    std::vector<PatchId> m_parents;
};

/// The value that this share of the weight lies under; 0 if there is none.
float weightedQuantile(std::vector<std::pair<float, float>> valuesAndWeights, float share);

} // namespace albilande::tracing
