#pragma once

#include "rules/war.h"

#include <QTextBrowser>

namespace albilande {

/// A war's rulebook, typeset: its aim and its options' values, and then every line. The lines
/// that say how the program chooses are folded away, under a link that opens them.
class RulebookText : public QTextBrowser {
    Q_OBJECT

public:
    RulebookText();

    /// The line that is `asking`, from 1, is marked.
    void setWar(const War& war, int asking);
    /// Brings a line to the top, or near the middle. Line 0 is the title.
    void turnTo(int line, bool inTheMiddle = false);

private:
    /// Opens or closes the fold under that block of the document.
    void toggle(int heading);

    std::vector<int> m_blocks;  ///< of the document, for the title and then each line
    std::map<int, int> m_folds; ///< how many lines are under each heading, by its block
};

} // namespace albilande
