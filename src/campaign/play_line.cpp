#include "campaign/play_line.h"

#include "campaign/game_line.h"
#include "core/codec.h"
#include "core/limits.h"
#include "core/overloaded.h"
#include "core/say.h"

namespace albilande {
namespace {

/// Takes the first word off `text`. A word with spaces in it is put in double quotes.
std::string_view takeWord(std::string_view& text) {
    const std::size_t closing = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
    const bool quoted = closing != std::string_view::npos;
    const std::string_view word = text.substr(0, quoted ? closing + 1 : text.find_first_of(" \t"));
    text = trimmed(text.substr(word.size()));
    return quoted ? word.substr(1, word.size() - 2) : word;
}

Json jsonIn(std::string_view text) {
    std::size_t depth = 0;
    for (const char letter : text) {
        if (letter == '[' || letter == '{') ++depth;
        if ((letter == ']' || letter == '}') && depth > 0) --depth;
        if (depth > limits::kJsonDepth)
            throw Error(Say::tr("that is nested deeper than the limit of %1", limits::kJsonDepth));
    }
    Json value = Json::parse(text, nullptr, false);
    if (value.is_discarded()) throw Error(Say::tr("%1 is not valid JSON", inQuotes(text)));
    return value;
}

/// Takes one field's value off `text`. A list or a record is JSON, and takes all the rest.
template <class T>
void takeField(const Scenario& scenario, std::string_view& text, T& value) {
    if constexpr (requires { value.has_value(); }) {
        takeField(scenario, text, value.emplace());
    } else if constexpr (Identifier<T>) {
        value = typedId<T>(scenario, takeWord(text));
    } else if constexpr (std::same_as<T, std::string>) {
        value = takeWord(text);
    } else if constexpr (std::same_as<T, int>) {
        const std::string_view word = takeWord(text);
        const auto number = parseInteger(word);
        if (!number || *number < -limits::kLargestNumber || *number > limits::kLargestNumber)
            throw Error(Say::tr("%1 is not a whole number in range", inQuotes(word)));
        value = *number;
    } else {
        const Json json = NamedEnum<T> ? Json(takeWord(text)) : jsonIn(std::exchange(text, {}));
        value = Codec(scenario).read<T>(JsonCursor(json));
    }
}

void refuseExtra(std::string_view rest) {
    if (!rest.empty()) throw Error(Say::tr("%1 is more than that command takes", inQuotes(rest)));
}

template <class Command>
Command parseCommand(const Scenario& scenario, std::string_view text) {
    Command command;
    Command::fields(command, [&](std::string_view key, auto& member) {
        if (text.empty()) throw Error(Say::tr("%1 needs its %2", Command::kKind, key));
        takeField(scenario, text, member);
    });
    refuseExtra(text);
    return command;
}

template <>
SetGame parseCommand<SetGame>(const Scenario&, std::string_view text) {
    if (text.empty()) throw Error(Say::tr(R"(that is written as: game {"units": 6})"));
    const Json json = jsonIn(text);
    return readGame(JsonCursor(json));
}

Rename parseRename(std::string_view text) {
    Rename rename{std::string(takeWord(text)), {}};
    if (text.empty()) throw Error(Say::tr("that is written as: rename ID NAME"));
    const bool quoted = text.size() > 1 && text.starts_with('"') && text.ends_with('"');
    rename.name = quoted ? text.substr(1, text.size() - 2) : text;
    return rename;
}

template <class... Commands>
std::optional<Input> parseOneOf(const Scenario& scenario, std::string_view word,
                                std::string_view text,
                                std::type_identity<std::variant<Commands...>>) {
    std::optional<Input> found;
    ((word == Commands::kKind ? void(found = parseCommand<Commands>(scenario, text)) : void()),
     ...);
    return found;
}

Ruling parseRuling(std::string_view text) {
    if (text.empty()) throw Error(Say::tr("that is written as: umpire RULING"));
    Ruling ruling{lowered(takeWord(text))};
    while (!text.empty()) ruling.values.emplace_back(takeWord(text));
    return ruling;
}

NameLosses parseLosses(std::string_view text) {
    const auto battle = parseInteger(takeWord(text));
    if (!battle) throw Error(Say::tr("that is written as: lost NUMBER UNIT..."));
    NameLosses losses{*battle};
    while (!text.empty()) losses.units.emplace_back(takeWord(text));
    return losses;
}

template <class Result>
Result parseResult(const Scenario& scenario, const std::string& word, std::string_view text) {
    const auto battle = parseInteger(takeWord(text));
    if (!battle || text.empty()) throw Error(Say::tr("that is written as: %1 NUMBER SIDE", word));
    Result result{*battle};
    // An id may have spaces in it, so a last word is a grade only if the whole is no id.
    const std::size_t space = text.find_last_of(" \t");
    const auto grade = named<Grade>(lowered(text.substr(space + 1)));
    if (space != std::string_view::npos && grade && !findId<FactionId>(scenario, text)) {
        result.grade = grade.value_or(Grade::Clear);
        text = trimmed(text.substr(0, space));
    }
    if (lowered(text) != "draw") result.winner = typedId<FactionId>(scenario, text);
    return result;
}

std::string asWord(const Json& value) {
    if (value.is_null()) return {};
    const bool bare =
        value.is_string() && value.get_ref<const std::string&>().find(' ') == std::string::npos;
    return ' ' + (bare ? value.get<std::string>() : value.dump());
}

std::string withWords(std::string line, const std::vector<std::string>& words) {
    for (const std::string& word : words)
        line += word.find(' ') == std::string::npos ? ' ' + word : " \"" + word + '"';
    return line;
}

std::string resultLine(const Scenario& scenario, const std::string& word, const auto& result) {
    return word + ' ' + std::to_string(result.battle) + ' '
           + (result.winner ? scenario[*result.winner].id : "draw");
}

} // namespace

bool isPlayWord(std::string_view word) {
    constexpr auto kWords =
        names("auto", "undo", "redo", "result", "raid", "rule", "draw", "stay", "stop");
    return std::ranges::find(kWords, lowered(word)) != kWords.end();
}

Faces parseFaces(std::string_view text) {
    const auto faces = parseIntegers(text);
    if (!faces) throw Error(Say::tr("%1 is not the faces of dice", inQuotes(text)));
    return *faces;
}

Input parseLine(const Scenario& scenario, const std::optional<Question>& question,
                std::string_view line) {
    line = trimmed(line);
    if (line.empty()) throw Error(Say::tr("the line is empty"));
    if (question)
        for (const std::string& spelling : {std::string(line), lowered(line)})
            if (std::ranges::count(question->options, spelling, &Option::id) > 0)
                return Pick{spelling};

    std::string_view rest = line;
    const std::string word = lowered(takeWord(rest));
    if (word == "result") return parseResult<RecordResult>(scenario, word, rest);
    if (word == "correct") return parseResult<CorrectResult>(scenario, word, rest);
    if (word == "rule") return parseRuleSetting(rest);
    if (word == Ruling::kKind) return parseRuling(rest);
    if (word == NameLosses::kKind) return parseLosses(rest);
    if (word == Rename::kKind) return parseRename(rest);
    if (word == Controller::kKind) return parseCommand<Controller>(scenario, rest);
    if (auto command = parseOneOf(scenario, word, rest, std::type_identity<ArmyCommand>()))
        return *command;
    if (auto command = parseOneOf(scenario, word, rest, std::type_identity<BookCommand>()))
        return *command;
    if (question && question->roll) return parseFaces(line);
    return Pick{std::string(line)};
}

std::string lineFor(const Scenario& scenario, const Input& input) {
    const Codec codec(scenario);
    const auto commandLine = [&]<class Command>(const Command& command) {
        std::string line(Command::kKind);
        if constexpr (std::same_as<Command, SetGame>)
            line += asWord(jsonOf(command));
        else
            Command::fields(command, [&](std::string_view, const auto& member) {
                line += asWord(codec.encode(member));
            });
        return line;
    };
    return std::visit(
        Overloaded{
            [](const Faces& faces) {
                std::string line;
                for (const int face : faces)
                    line += (line.empty() ? "" : " ") + std::to_string(face);
                return line;
            },
            [](const Pick& pick) { return pick.id; },
            [&](const RecordResult& result) {
                return resultLine(scenario, "result", result)
                       + (result.grade == Grade::Clear ? "" : asWord(nameOf(result.grade)));
            },
            [&](const CorrectResult& result) {
                return resultLine(scenario, "correct", result)
                       + (result.grade ? asWord(nameOf(*result.grade)) : "");
            },
            [](const RuleSetting& rule) { return "rule " + rule.key + '=' + rule.value; },
            [&](const BookCommand& command) {
                const auto* losses = std::get_if<NameLosses>(&command);
                return losses ? withWords("lost " + std::to_string(losses->battle), losses->units)
                              : std::visit(commandLine, command);
            },
            [&](const ArmyCommand& command) { return std::visit(commandLine, command); },
            [](const Rename& rename) {
                return withWords("rename", {rename.id}) + " \"" + rename.name + '"';
            },
            [&](const Controller& controller) { return commandLine(controller); },
            [](const Ruling& ruling) { return withWords("umpire " + ruling.name, ruling.values); }},
        input);
}

} // namespace albilande
