#pragma once

#include "text/words.h"

namespace albilande {

/// The styles, and the reasons that they give.
class ControllerWords : Words {
    Q_DECLARE_TR_FUNCTIONS(ControllerWords)

public:
    explicit ControllerWords(const Words& words) : Words(words) {}

    static QString labelOf(PlayStyle style);
    static QString helpOn(PlayStyle style);
    QString told(const Controller& controller) const;
    /// "Vengeful: to win it back", or nothing if the player chose.
    QString explained(const std::optional<Reasoning>& why) const;
};

} // namespace albilande
