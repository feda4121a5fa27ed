#pragma once

#include "text/story/battle_tale.h"

namespace albilande::story {

/// What a historian would add to a battle's result. A kind of remark rests for some battles after
/// it is made, so that the reader is not forever counting.
class Remarks {
public:
    Remarks(const Campaign& campaign, Speaker& speaker, const Ledger& ledger)
        : m_campaign(campaign), m_say(speaker), m_ledger(ledger) {}

    /// The most telling that are not resting.
    QStringList on(const Event& event, int most);

private:
    QString upset(const Event& event);
    QString run(const Event& event);
    QString hands(const Event& event);
    QString revenge(const Event& event);
    QString ground(const Event& event);
    QString commander(const Event& event);
    QString regiment(const Event& event);

    const Campaign& m_campaign;
    Speaker& m_say;
    const Ledger& m_ledger;
    std::map<std::size_t, int> m_restsUntil; ///< a battle, for each kind
    std::set<std::string_view> m_regiments;  ///< that have been told of
};

/// Empty if it cannot be found.
Name nameOfRegiment(const Campaign& campaign, const Career& career);

} // namespace albilande::story
