#pragma once

#include "core/fact.h"
#include "text/words.h"

namespace albilande {

/// What the umpire can do, and has done.
class RulingWords : Words {
    Q_DECLARE_TR_FUNCTIONS(RulingWords)

public:
    explicit RulingWords(const Words& words) : Words(words) {}

    static QString labelOf(Decree decree);
    static QString helpOn(Decree decree);
    /// What to call one of the decree's particulars.
    static QString labelOf(Decree decree, std::string_view particular);
    static QString labelOf(Standing standing);

    QString told(const Ruling& ruling) const;
    QString told(const ResultCorrected& correction) const;

private:
    QString newStanding(const Ruling& ruling) const;
};

} // namespace albilande
