#include "storage/format_1/save.h"

#include <nlohmann/json.hpp>

namespace albilande::format_1 {
namespace {

void forEachIn(Json& owner, std::string_view key, const auto& visit) {
    if (const auto found = owner.find(key); found != owner.end() && found->is_structured())
        for (Json& each : *found) visit(each);
}

/// A photo was only its file's name.
void upgradePhotos(Json& notes) {
    forEachIn(notes, "photos", [](Json& photo) { photo = {{"file", std::move(photo)}}; });
}

} // namespace

void upgradeSave(Json& save) {
    if (const auto notebook = save.find("notebook"); notebook != save.end()) {
        forEachIn(*notebook, "battles", upgradePhotos);
        forEachIn(*notebook, "journal", upgradePhotos);
    }
    forEachIn(save, "actions", [](Json& action) {
        forEachIn(action, "notes", [](Json& change) {
            for (const char* const when : {"before", "after"})
                if (change.contains(when)) upgradePhotos(change[when]);
        });
    });
}

} // namespace albilande::format_1
