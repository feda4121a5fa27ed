#pragma once

#include "core/json_cursor.h"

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

/// Several times as quick as `parseJson`, but it cannot say what is wrong.
class StepParser {
public:
    StepParser();
    ~StepParser();

    /// None unless the head and the changes are each a JSON object, nested within the limit.
    std::optional<Json> headOf(const StepText& step);

private:
    struct Buffers;
    std::unique_ptr<Buffers> m_buffers;
};

} // namespace albilande
