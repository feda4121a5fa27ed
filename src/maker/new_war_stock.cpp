#include "maker/new_war_stock.h"

#include "core/limits.h"
#include "storage/files.h"
#include "storage/json_text.h"

#include <nlohmann/json.hpp>

namespace albilande {

namespace {

const Json& newWarStock() {
    static const Json kStock = parseJson(readFile(":/data/stock/new_war.json", limits::kFileBytes));
    return kStock;
}

} // namespace

std::string usualPeriod() {
    return newWarStock()["usual_period"];
}

bool isNameOfASeat(const std::string& mark) {
    return std::ranges::count(newWarStock()["seats"], Json(mark)) > 0;
}

std::vector<std::vector<int>> stockArmies() {
    return newWarStock()["armies"];
}

Json stockCalendar(const Json& firstYear, std::optional<int> turns) {
    const int wanted = turns.value_or(newWarStock()["usual_turns"].get<int>());
    Json calendar{{"first_year", firstYear}, {"turns", Json::array()}};
    for (const Json& each : newWarStock()["calendars"])
        if (std::cmp_equal(each["turns"].size(), wanted)) calendar.update(each);
    return calendar;
}

} // namespace albilande
