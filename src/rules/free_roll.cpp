#include "rules/free_roll.h"

#include "core/die_faces.h"
#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rules/additions.h"

#include <span>

namespace albilande {

DiceExpression parseRoll(std::string_view text) {
    if (lowered(text).find('d') == std::string::npos)
        throw Error(Say::tr("%1 is not a roll such as 2d6", inQuotes(text)));
    return parseDice(lowered(trimmed(text)) == "d%" ? "d100" : text);
}

FreeRoll FreeRoll::of(const Ruling& ruling) {
    if (ruling.values.empty()) throw Error(Say::tr("that is written as: umpire dice 2d6"));
    FreeRoll roll{parseRoll(ruling.values.front())};
    const Dice dice = roll.dice.dice;
    auto word = ruling.values.begin() + 1;
    for (; word != ruling.values.end() && lowered(*word) != "for"; ++word) {
        const auto face = parseInteger(*word);
        if (!face) throw Error(Say::tr("%1 is not the face of a die", inQuotes(*word)));
        roll.faces.push_back(*face);
    }
    roll.faces = asRead(dice, std::move(roll.faces));
    for (const int face : roll.faces) checkFace(dice.sides, face);
    if (!roll.faces.empty() && std::ssize(roll.faces) != dice.count)
        throw Error(
            Say::tr("the roll is %1, so give a face for each die, or none", toString(dice)));
    if (word == ruling.values.end()) return roll;
    while (++word != ruling.values.end()) roll.purpose += ' ' + *word;
    roll.purpose = quotable(roll.purpose);
    return roll;
}

Ruling FreeRoll::ruling() const {
    Ruling typed{std::string(kRuling), {toString(dice)}};
    for (const int face : faces) typed.values.push_back(std::to_string(face));
    if (!purpose.empty()) typed.values.insert(typed.values.end(), {"for", purpose});
    return typed;
}

YesOrNo YesOrNo::of(const Ruling& ruling) {
    std::span<const std::string> words = ruling.values;
    YesOrNo asked;
    if (const auto face = words.size() > 1 ? parseInteger(words.back()) : std::nullopt) {
        checkFace(kDice.sides, *face);
        asked.faces = {*face};
        words = words.first(words.size() - 1);
    }
    for (const std::string& word : words) asked.question += ' ' + word;
    if (trimmed(asked.question).empty())
        throw Error(Say::tr(R"(that is written as: umpire ask "Does it rain?")"));
    asked.question = quotable(asked.question);
    if (!asked.question.ends_with('?')) asked.question += '?';
    return asked;
}

Ruling YesOrNo::ruling() const {
    Ruling typed{std::string(kRuling), {question}};
    for (const int face : faces) typed.values.push_back(std::to_string(face));
    return typed;
}

} // namespace albilande
