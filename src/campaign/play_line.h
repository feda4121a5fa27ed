#pragma once

#include "rules/input.h"

// The lines that `albilande-cli play` takes, which are also how a save records answers.
namespace albilande {

/// Whether it is a word that no id may be.
bool isPlayWord(std::string_view word);

/// Numbers with spaces or commas between them. Throws Error for anything else.
Faces parseFaces(std::string_view text);
/// Reads an answer or a command. Throws Error if it is neither.
Input parseLine(const Scenario& scenario, const std::optional<Question>& question,
                std::string_view line);
std::string lineFor(const Scenario& scenario, const Input& input);

} // namespace albilande
