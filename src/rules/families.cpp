#include "rules/families.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rules/area/area_family.h"
#include "rules/point_to_point/road_family.h"

namespace albilande {

const FamilyType& familyType(std::string_view name) {
    static const std::array kFamilies{area::AreaFamily::type(), roads::RoadFamily::type()};
    std::vector<std::string_view> known;
    for (const FamilyType& family : kFamilies) {
        if (family.name == name) return family;
        known.push_back(family.name);
    }
    throw Error(
        Say::tr("this version has no rules called %1%2", inQuotes(name), hintFor(name, known)));
}

} // namespace albilande
