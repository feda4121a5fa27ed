#pragma once

#include "maker/pieces/piece.h"
#include "rulebook/rulebook.h"

#include <memory>

namespace albilande {

struct Addition {
    std::shared_ptr<const Rulebook> rulebook;
    std::vector<int> lines; ///< those that are new or changed, from 1
    QStringList brought;    ///< the titles of other pieces that came with it
};

/// Questions that are not answered have their usual answers. Throws Error if the piece does not
/// fit, an answer is not allowed, or the rulebook would have a mistake.
Addition addPiece(const Rulebook& book, const Piece& piece, const Answers& answers = {});

} // namespace albilande
