#pragma once

#include <QByteArray>
#include <span>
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

/// Whether the changes of each are a JSON object, nested within the limit.
bool haveSoundChanges(std::span<const StepText> steps);

} // namespace albilande
