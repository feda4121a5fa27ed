#pragma once

#include <QString>
#include <optional>
#include <string>
#include <vector>

namespace albilande {

/// What can be said of a shipped scenario without loading it.
struct Blurb {
    QString name;
    QString title;
    std::string period;
    int firstYear = 0;
    std::optional<int> expectedBattles{}; ///< none if its rules never end the war
};

/// The shipped scenarios as they are offered: the default first, and then by period and year.
const std::vector<Blurb>& shippedBlurbs();

} // namespace albilande
