#pragma once

#include <QString>
#include <optional>

namespace albilande {

/// A heading or a paragraph of the war's story, in plain text.
struct Episode {
    /// A battle's heading may be followed by the player's report. `Cards` has no text, and stands
    /// where the battle's cards and armies belong.
    enum class Kind : std::uint8_t { Part, Battle, Paragraph, Aside, Cards };

    Kind kind = Kind::Paragraph;
    QString text;
    /// Stands for the events that it tells, however they come to be worded.
    QString key;
    std::optional<int> battle{}; ///< of a heading, or of cards
};

} // namespace albilande
