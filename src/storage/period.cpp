#include "storage/period.h"

#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/files.h"
#include "storage/json_text.h"

#include <nlohmann/json.hpp>

namespace albilande {

const std::vector<std::string>& shippedPeriods() {
    static const std::vector<std::string> kNames =
        parseJson(readFile(":/data/stock/periods.json", limits::kFileBytes));
    return kNames;
}

Json periodNamed(const std::string& name) {
    const std::vector<std::string>& known = shippedPeriods();
    std::string plain = lowered(trimmed(name));
    std::ranges::replace(plain, ' ', '-');
    if (std::ranges::count(known, plain) == 0)
        throw Error(Say::tr("there is no period called %1%2", inQuotes(name),
                            hintFor(plain, {known.begin(), known.end()})));
    return parseJson(
        readFile(QString::fromStdString(":/data/periods/" + plain + ".json"), limits::kFileBytes));
}

} // namespace albilande
