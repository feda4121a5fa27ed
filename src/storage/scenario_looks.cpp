// How a scenario is to be drawn: its look, and its factions' flags.

#include "core/flag.h"
#include "core/spelling.h"
#include "storage/scenario_draft.h"

#include <QDir>

namespace albilande {
namespace {

constexpr std::size_t kMostFlagColours = 5;

void readPattern(ScenarioDraft& draft, const JsonCursor& at, Flag& flag) {
    Problems& problems = draft.problems;
    draft.optional(at, "pattern", flag.pattern);
    problems.optional(at, "colours", [&](const JsonCursor& list) {
        if (list.json().is_array() && list.json().size() > kMostFlagColours)
            list.fail(Say::tr("has %1 colours, and the limit is %2", list.json().size(),
                              kMostFlagColours));
        for (const JsonCursor& colour : list.items())
            flag.colours.push_back(ScenarioDraft::readColour(colour));
    });
    problems.optional(at, "canton", [&](const JsonCursor& colour) {
        flag.canton = ScenarioDraft::readColour(colour);
    });
    problems.optional(at, "emblem",
                      [&](const JsonCursor& name) { flag.emblem = draft.read<Emblem>(name); });
    problems.optional(at, "emblem_colour", [&](const JsonCursor& colour) {
        flag.emblemColour = ScenarioDraft::readColour(colour);
    });
}

} // namespace

std::shared_ptr<const Flag> readFlag(ScenarioDraft& draft, const JsonCursor& at) {
    Flag flag;
    if (const auto picture = at.find("picture")) {
        draft.problems.allowOnly(at, {"picture"});
        flag.picture = draft.readPictureName(*picture);
        flag.fingerprint = std::hash<std::string>()(draft.scenario.pictures.at(flag.picture));
    } else {
        draft.problems.allowOnly(
            at, {"pattern", "colours", "canton", "emblem", "emblem_colour", "picture"});
        readPattern(draft, at, flag);
        flag.fingerprint = std::hash<std::string>()(at.json().dump());
    }
    return std::make_shared<const Flag>(std::move(flag));
}

void readLook(ScenarioDraft& draft, const JsonCursor& root) {
    draft.problems.optional(root, "look", [&](const JsonCursor& at) {
        std::string name = lowered(trimmed(at.text()));
        std::ranges::replace(name, ' ', '-');
        std::vector<std::string> known;
        for (const QFileInfo& file : QDir(":/data/looks").entryInfoList())
            known.push_back(file.baseName().toStdString());
        if (!name.empty() && std::ranges::count(known, name) == 0)
            at.fail(Say::tr("there is no look called %1%2", inQuotes(at.text()),
                            hintFor(name, {known.begin(), known.end()})));
        draft.scenario.look = name;
    });
}

} // namespace albilande
