#pragma once

#include <cstdint>
#include <optional>
#include <pcg_random.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace albilande {

/// A d66 is two d6, read as tens and units, and so shows 11 to 66.
inline constexpr int kD66 = 66;

struct Dice {
    int count = 1;
    int sides = 6;
    friend bool operator==(const Dice&, const Dice&) = default;

    int lowestFace() const { return sides == kD66 ? 11 : 1; }
};

using Faces = std::vector<int>;

/// Such as "1d3+2". A plain number has no dice.
struct DiceExpression {
    Dice dice{0, 6};
    int bonus = 0;

    int highest() const { return dice.count * dice.sides + bonus; }
    double mean() const { return dice.count * (dice.lowestFace() + dice.sides) / 2.0 + bonus; }
};

std::string toString(Dice dice);
std::string toString(const DiceExpression& expression);
/// Throws Error if the text is not a dice expression within the limits.
DiceExpression parseDice(std::string_view text);

/// Random numbers that are the same on every platform, and can resume from any position.
class Generator {
public:
    explicit Generator(std::uint64_t seed, std::uint64_t position = 0);

    /// Evenly from 0 to `bound` - 1.
    std::size_t below(std::size_t bound) { return m_engine(static_cast<std::uint32_t>(bound)); }
    int face(int sides) { return static_cast<int>(below(static_cast<std::size_t>(sides))) + 1; }
    Faces roll(Dice dice);
    /// The place of one weight, each as likely as it is heavy. None if they come to nothing.
    std::optional<std::size_t> among(std::span<const int> weights);
    std::uint64_t position() const { return m_engine - m_start; }

private:
    pcg32 m_start;
    pcg32 m_engine;
};

} // namespace albilande
