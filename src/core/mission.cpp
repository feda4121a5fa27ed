#include "core/mission.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"

namespace albilande {
namespace {

std::optional<int> percentageIn(std::string_view digits) {
    const std::optional<int> value = parseInteger(digits);
    return value >= 0 && value <= 100 ? value : std::nullopt;
}

std::optional<MissionBlank> blankIn(std::string_view text) {
    if (text == "reach") return MissionBlank{};
    const std::size_t space = text.find(' ');
    const auto side = named<Party>(text.substr(0, space));
    if (!side) return std::nullopt;
    if (space == std::string_view::npos) return MissionBlank{side};
    if (!text.ends_with('%')) return std::nullopt;
    const std::string_view range = text.substr(space + 1, text.size() - space - 2);
    const std::size_t dash = range.find('-');
    const auto even = percentageIn(range.substr(0, dash));
    const auto helped =
        dash == std::string_view::npos ? even : percentageIn(range.substr(dash + 1));
    if (!even || !helped) return std::nullopt;
    return MissionBlank{side, SlidingShare{*even, *helped}};
}

} // namespace

std::string withBlanksFilled(std::string_view words,
                             const std::function<std::string(const MissionBlank&)>& fill) {
    std::string filled;
    while (true) {
        const std::size_t open = words.find('{');
        filled += words.substr(0, open);
        if (open == std::string_view::npos) return filled;
        const std::size_t close = words.find('}', open);
        if (close == std::string_view::npos) throw Error(Say::tr("a { has no } to close it"));
        const std::string_view inside = words.substr(open + 1, close - open - 1);
        const auto blank = blankIn(inside);
        if (!blank)
            throw Error(Say::tr("%1 cannot be filled in: write {reach}, a side such as {weaker}, "
                                "or a share such as {attacker 50%} or {defender 33-66%}",
                                inQuotes(inside)));
        filled += fill(*blank);
        words.remove_prefix(close + 1);
    }
}

} // namespace albilande
