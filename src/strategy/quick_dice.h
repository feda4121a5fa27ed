#pragma once

#include <cstddef>
#include <cstdint>

namespace albilande {

/// Dice for weighing choices and for imagined wars, by SplitMix64. They know nothing of the
/// campaign's own, so nothing that uses them can see a roll to come.
class QuickDice {
public:
    explicit QuickDice(std::uint64_t seed, std::uint64_t stream = 0) : m_state(seed) {
        m_state = next() ^ stream;
        m_state = next();
    }

    /// From 0 to `bound` - 1.
    int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }
    int face(int sides) { return below(sides) + 1; }
    /// From 0 up to 1.
    double share() {
        return static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) * 0x1p-53;
    }
    /// Others, which have nothing to do with these.
    QuickDice split() { return QuickDice(next()); }

private:
    std::uint64_t next() {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31U);
    }

    std::uint64_t m_state;
};

} // namespace albilande
