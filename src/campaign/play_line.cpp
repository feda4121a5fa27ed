#include "campaign/play_line.h"

#include "core/lookup.h"
#include "core/overloaded.h"

namespace albilande {
namespace {

/// Takes the first word off `text`.
std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trimmed(text.substr(word.size()));
    return word;
}

template <Identifier Id>
Id typedId(const Scenario& scenario, std::string_view name) {
    if (const auto id = findId<Id>(scenario, name)) return *id;
    if (const auto id = findId<Id>(scenario, lowered(name))) return *id;
    throw Error(unknownId<Id>(scenario, name));
}

RecordResult parseResult(const Scenario& scenario, std::string_view text) {
    const auto battle = parseInteger(takeWord(text));
    if (!battle || text.empty()) throw Error("a result is written as: result NUMBER SIDE");
    if (lowered(text) == "draw") return {*battle};
    return {*battle, typedId<FactionId>(scenario, text)};
}

} // namespace

bool isPlayWord(std::string_view word) {
    constexpr auto kWords =
        names("auto", "undo", "redo", "result", "raid", "rule", "draw", "stay", "stop");
    return std::ranges::find(kWords, lowered(word)) != kWords.end();
}

Faces parseFaces(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    Faces faces;
    for (const std::string_view word : wordsOf(spaced)) {
        const auto face = parseInteger(word);
        if (!face) throw Error(inQuotes(word) + " is not the face of a die");
        faces.push_back(*face);
    }
    return faces;
}

Input parseLine(const Scenario& scenario, const std::optional<Question>& question,
                std::string_view line) {
    line = trimmed(line);
    if (line.empty()) throw Error("the line is empty");
    if (question)
        for (const std::string& spelling : {std::string(line), lowered(line)})
            if (std::ranges::count(question->options, spelling, &Option::id) > 0)
                return Pick{spelling};

    std::string_view rest = line;
    const std::string word = lowered(takeWord(rest));
    if (word == "result") return parseResult(scenario, rest);
    if (word == "rule") return parseRuleSetting(rest);
    if (word == "dismiss") return DismissCompany{typedId<CardId>(scenario, rest)};
    if (word == "raid") throw Error("there are no raids of that kind in an area campaign");
    if (question && question->roll) return parseFaces(line);
    return Pick{std::string(line)};
}

std::string lineFor(const Scenario& scenario, const Input& input) {
    return std::visit(
        Overloaded{[](const Faces& faces) {
                       std::string line;
                       for (const int face : faces)
                           line += (line.empty() ? "" : " ") + std::to_string(face);
                       return line;
                   },
                   [](const Pick& pick) { return pick.id; },
                   [&](const RecordResult& result) {
                       return "result " + std::to_string(result.battle) + ' '
                              + (result.winner ? scenario[*result.winner].id : "draw");
                   },
                   [](const RuleSetting& rule) { return "rule " + rule.key + '=' + rule.value; },
                   [&](const DismissCompany& dismissal) {
                       return "dismiss " + scenario[dismissal.card].id;
                   }},
        input);
}

} // namespace albilande
