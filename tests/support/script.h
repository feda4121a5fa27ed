#pragma once

#include "campaign/campaign.h"
#include "core/lookup.h"
#include "nlohmann/json.hpp"

#include <QString>

namespace albilande {

std::vector<std::string> rulebookNames();
const std::shared_ptr<const Scenario>& oldeAlbilande();
/// As a player's file is read, with stock troops and cards where it gives none.
std::shared_ptr<const Scenario> scenarioFrom(const Json& json);
/// North and South with two regions each in a row (peak, fell, dale, mire), and nothing to prepare.
Json twoValleys();

/// The one in tests/scenarios for a shipped rulebook.
Json testScenario(const std::string& rulebook);
/// Red holds a and b, nobody c, Blue d, and neutral Green e, in a row. Van is at b and Host at d.
/// The rules begin on line 2.
Json threeKingdoms(std::string_view rules);

/// A campaign that is played by the lines of `play`.
class Script {
public:
    explicit Script(std::initializer_list<std::string_view> rules = {},
                    std::shared_ptr<const Scenario> scenario = oldeAlbilande(),
                    std::uint64_t seed = 1);

    /// Lines with semicolons between them, each one action. "prepare" goes on to the result.
    Script& play(std::string_view lines);
    /// Why the line is refused, or nothing if it is not.
    std::string refusal(std::string_view line);

    Json status() const;
    /// "attack crivenshire", or "over".
    std::string asking() const;
    std::vector<std::string> options() const;
    /// The headlines that the rules have given.
    std::vector<std::string> told() const;
    std::string holder(const std::string& place) const { return status()["holders"][place]; }
    const Battle& battle(std::size_t index = 0) const {
        return campaign.now().book().battles().at(index);
    }
    template <Identifier Id>
    Id id(std::string_view name) const {
        return findId<Id>(campaign.scenario(), name).value();
    }

    Campaign campaign;
};

Script underRules(std::string_view rules);

/// The message of the Error that `work` throws, or nothing if it throws none.
std::string errorOf(const std::function<void()>& work);

} // namespace albilande
