#pragma once

#include "rules/war.h"

#include <QTextEdit>

namespace albilande {

/// A war's rulebook, typeset: its aim and its options' values, and then every line.
class RulebookText : public QTextEdit {
    Q_OBJECT

public:
    RulebookText();

    /// The line that is `asking`, from 1, is marked.
    void setWar(const War& war, int asking);
    /// Brings a line to the top, or near the middle. Line 0 is the title.
    void turnTo(int line, bool inTheMiddle = false);

private:
    int m_firstLine = 0; ///< the number of its block in the document
};

} // namespace albilande
