#include "core/ruling.h"

#include "core/error.h"
#include "core/say.h"

namespace albilande {

std::vector<std::string_view> particularsOf(Decree decree) {
    switch (decree) {
    case Decree::Holder: return {"place", "faction"};
    case Decree::Standing: return {"faction", "standing", "side"};
    case Decree::Attack: return {"faction", "place"};
    case Decree::Hire: return {"side", "card"};
    case Decree::Turn:
    case Decree::Extend: return {"number"};
    case Decree::Place:
    case Decree::Assault: return {"army", "place"};
    case Decree::Losses: return {"army", "number"};
    case Decree::Remove: return {"army"};
    case Decree::Points: return {"side", "number"};
    case Decree::Resume:
    case Decree::Skip:
    case Decree::Reroll:
    case Decree::End: break;
    }
    return {};
}

void checkParticulars(const Ruling& ruling) {
    const std::vector<std::string_view> needed = particularsOf(ruling.decree);
    Ruling::fields(ruling, [&](std::string_view key, const auto& member) {
        if constexpr (requires { member.has_value(); }) {
            const bool excused = key == "side" && ruling.standing == Standing::Neutral;
            if (!member && !excused && std::ranges::count(needed, key) > 0)
                throw Error(Say::tr("the umpire's %1 needs a %2", nameOf(ruling.decree), key));
        }
    });
}

} // namespace albilande
