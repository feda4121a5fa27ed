#pragma once

#include "campaign/history.h"
#include "core/codec.h"

#include <QByteArray>
#include <memory>
#include <string>
#include <vector>

// Nearly all of a save is its steps, and most of that is changes which may never be read again. So
// each step is written on lines of its own, by which it is found without building one vast
// document.
namespace albilande {

struct StepText {
    std::string_view head; ///< a JSON object that begins with "answers", less its closing brace
    std::string_view changes;
};

void appendStep(std::string& text, StepText step);

struct PartedSave {
    QByteArray rest;             ///< with a null for each step
    std::vector<StepText> steps; ///< they point into the bytes, and have not been checked
};
PartedSave partSteps(const QByteArray& bytes);

/// All of a step but its changes. `at` is a JsonCursor, or the like.
Step readStepHead(const Codec& codec, const auto& at) {
    const auto waymark = at.find("waymark");
    return {codec.read<std::vector<std::string>>(at["answers"]),
            codec.read<std::vector<Fact>>(at["facts"]),
            {},
            waymark && waymark->flag()};
}

/// Many times as quick as `parseJson`, but it takes only JSON as it was written, and cannot say
/// what is wrong with any other.
class StepParser {
public:
    StepParser();
    ~StepParser();

    /// All of it but its changes. Throws Error.
    Step readHead(const Codec& codec, const StepText& step);
    /// Whether they are a JSON object, nested within the limit.
    bool hasSoundChanges(const StepText& step);

private:
    struct Buffers;
    std::unique_ptr<Buffers> m_buffers;
};

} // namespace albilande
