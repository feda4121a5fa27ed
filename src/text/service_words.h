#pragma once

#include "campaign/service_records.h"
#include "text/briefing.h"
#include "text/words.h"

namespace albilande {

/// What units and commanders have done, as of one moment.
class ServiceWords : Words {
    Q_DECLARE_TR_FUNCTIONS(ServiceWords)

public:
    /// A record names no more than the latest `mostHonours`.
    ServiceWords(const Campaign& campaign, std::size_t moment, int mostHonours);

    /// "3 battles, broken once. Honours: Whiffy, Slagmere". Empty for one that has not fought.
    QString recordOf(std::string_view id) const;
    /// "lost at Whiffy", of its latest battle; or else only "lost".
    QString latestLossOf(std::string_view id) const;
    CommanderBrief briefOf(const Commander& commander) const;
    const ServiceRecords& records() const { return m_records; }

private:
    std::span<const Tour> toursOf(std::string_view id) const;
    QString honoursIn(std::span<const Tour> tours) const;

    ServiceRecords m_records;
    int m_mostHonours;
};

} // namespace albilande
