#include "core/dice.h"

#include "core/die_faces.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"

#include <algorithm>
#include <numeric>

namespace albilande {

std::string toString(Dice dice) {
    return std::to_string(dice.count) + 'd' + std::to_string(dice.sides);
}

std::string toString(const DiceExpression& expression) {
    if (expression.dice.count == 0) return std::to_string(expression.bonus);
    if (expression.bonus == 0) return toString(expression.dice);
    return toString(expression.dice) + (expression.bonus > 0 ? "+" : "")
           + std::to_string(expression.bonus);
}

DiceExpression parseDice(std::string_view text) {
    const auto number = [text](std::string_view digits, int lowest, int highest, const char* what) {
        const auto value = parseInteger(trimmed(digits));
        if (!value) throw Error(Say::tr("%1 is not a roll such as 1d3+2", inQuotes(text)));
        if (*value < lowest || *value > highest)
            throw Error(Say::tr("%1 is past the limit of %2 to %3 %4", inQuotes(text), lowest,
                                highest, Say::tr(what)));
        return *value;
    };
    const std::string spelling = lowered(trimmed(text));
    const std::string_view all = spelling;
    const std::size_t d = all.find('d');
    if (d == std::string_view::npos)
        return {.bonus = number(all, 0, limits::kUnitsInAList, Say::later("units"))};

    const std::size_t sign = all.find_first_of("+-", d);
    DiceExpression result;
    result.dice.count =
        d == 0 ? 1 : number(all.substr(0, d), 1, limits::kDiceInARoll, Say::later("dice"));
    result.dice.sides =
        number(all.substr(0, sign).substr(d + 1), 1, limits::kDieSides, Say::later("sides"));
    if (sign != std::string_view::npos)
        result.bonus =
            (all[sign] == '-' ? -1 : 1)
            * number(all.substr(sign + 1), 0, limits::kUnitsInAList, Say::later("added or taken"));
    return result;
}

Generator::Generator(std::uint64_t seed, std::uint64_t position)
    : m_start(seed), m_engine(m_start) {
    m_engine.advance(position);
}

std::optional<std::size_t> Generator::among(std::span<const int> weights) {
    std::vector<std::size_t> reach(weights.begin(), weights.end());
    std::partial_sum(reach.begin(), reach.end(), reach.begin());
    if (reach.empty() || reach.back() == 0) return std::nullopt;
    const auto drawn = std::ranges::upper_bound(reach, below(reach.back()));
    return static_cast<std::size_t>(drawn - reach.begin());
}

Faces Generator::roll(Dice dice) {
    Faces faces(static_cast<std::size_t>(dice.count));
    for (int& each : faces) each = rollDie(*this, dice.sides);
    return faces;
}

} // namespace albilande
