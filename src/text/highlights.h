#pragma once

#include "campaign/roll_of_honour.h"
#include "text/words.h"

namespace albilande {

/// One thing that stands out in a war's figures.
struct Highlight {
    QString label; ///< "Most fought over"
    QString headline;
    QString detail;
    std::optional<FactionId> arms{};
    std::vector<int> battles{}; ///< that it tells of
};

class Highlights : Words {
    Q_DECLARE_TR_FUNCTIONS(Highlights)

public:
    explicit Highlights(const Statistics& statistics)
        : Words(statistics.scenario()), m_statistics(statistics) {}

    /// Up to five, and always at least one.
    std::vector<Highlight> ofTheWar() const;
    /// The first few who have any honours.
    std::vector<Highlight> foremostOf(const std::vector<Veteran>& veterans) const;

    /// "3 battles"
    static QString battles(int count);

private:
    QString titleOf(const BattleRecord& battle) const;
    Highlight length() const;
    std::optional<Highlight> cockpit() const;
    std::optional<Highlight> run() const;
    std::optional<Highlight> upset() const;
    std::optional<Highlight> greatestDay() const;

    const Statistics& m_statistics;
};

} // namespace albilande
