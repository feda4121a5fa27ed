#pragma once

#include "core/limits.h"

#include <array>
#include <bit>
#include <iterator>
#include <vector>

namespace albilande {

/// In place of a thing's index.
inline constexpr int kNone = -1;

/// The words of a group of none, and then of each thing alone. To copy these is quicker than to set
/// one word, which stalls the processor when all are next read together.
template <std::size_t Words>
inline constexpr auto kEachAlone = [] {
    std::array<std::array<std::uint64_t, Words>, Words * 64 + 1> all{};
    for (std::size_t thing = 0; thing < Words * 64; ++thing)
        all[thing + 1][thing / 64] = std::uint64_t{1} << (thing % 64);
    return all;
}();

/// Things of one kind, as bits. With few words, each operation is a few instructions. With many,
/// only those in use are touched, so the cost follows the things and not the capacity.
template <std::size_t Words>
class Group {
public:
    static constexpr int kCapacity = static_cast<int>(Words) * 64;
    static constexpr bool kIsSmall = Words <= 4;

    class Iterator {
    public:
        explicit Iterator(const Group& group) : m_group(&group), m_bits(group.word(0)) { skip(); }
        int operator*() const { return static_cast<int>(m_word) * 64 + std::countr_zero(m_bits); }
        Iterator& operator++() {
            m_bits &= m_bits - 1;
            skip();
            return *this;
        }
        bool operator==(std::default_sentinel_t) const { return m_bits == 0; }

    private:
        void skip() {
            while (m_bits == 0 && m_word + 1 < m_group->used()) m_bits = m_group->m_words[++m_word];
        }
        const Group* m_group;
        std::size_t m_word = 0;
        std::uint64_t m_bits;
    };

    Group() {
        for (std::size_t i = 0; i < used(); ++i) m_words[i] = 0;
    }
    Group(const Group&)
        requires(kIsSmall)
    = default;
    Group& operator=(const Group&)
        requires(kIsSmall)
    = default;
    Group(const Group& other)
        requires(!kIsSmall)
    {
        *this = other;
    }
    Group& operator=(const Group& other)
        requires(!kIsSmall)
    {
        if (this == &other) return *this;
        m_used = other.m_used;
        m_words[0] = other.m_words[0];
        for (std::size_t i = 1; i < used(); ++i) m_words[i] = other.m_words[i];
        return *this;
    }

    /// Empty for kNone.
    static Group of(int thing) {
        Group group;
        if constexpr (kIsSmall)
            group.m_words = kEachAlone<Words>[static_cast<std::size_t>(thing) + 1];
        else if (thing != kNone)
            group.insert(thing);
        return group;
    }
    /// Things 0 to `count` - 1.
    static Group upTo(std::size_t count) {
        Group group;
        for (std::size_t i = 0; i < count; ++i) group.insert(static_cast<int>(i));
        return group;
    }

    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }

    bool contains(int thing) const {
        return thing != kNone && (word(wordOf(thing)) & bitOf(thing)) != 0;
    }
    void insert(int thing) {
        if constexpr (kIsSmall && Words > 1) {
            *this |= of(thing);
        } else {
            widen(wordOf(thing) + 1);
            m_words[wordOf(thing)] |= bitOf(thing);
        }
    }
    void erase(int thing) {
        if (wordOf(thing) < used()) m_words[wordOf(thing)] &= ~bitOf(thing);
    }
    void set(int thing, bool member) { member ? insert(thing) : erase(thing); }

    bool empty() const {
        std::uint64_t any = 0;
        for (std::size_t i = 0; i < used(); ++i) any |= m_words[i];
        return any == 0;
    }
    int size() const {
        int count = 0;
        for (std::size_t i = 0; i < used(); ++i)
            if (m_words[i] != 0) count += std::popcount(m_words[i]);
        return count;
    }
    int first() const {
        for (std::size_t i = 0; i < used(); ++i)
            if (m_words[i] != 0) return static_cast<int>(i) * 64 + std::countr_zero(m_words[i]);
        return kNone;
    }
    int last() const {
        for (std::size_t i = used(); i-- > 0;)
            if (m_words[i] != 0)
                return static_cast<int>(i) * 64 + 63 - std::countl_zero(m_words[i]);
        return kNone;
    }
    std::vector<int> list() const {
        std::vector<int> things;
        for (const int thing : *this) things.push_back(thing);
        return things;
    }

    Group& operator|=(const Group& other) {
        widen(other.used());
        for (std::size_t i = 0; i < other.used(); ++i) m_words[i] |= other.m_words[i];
        return *this;
    }
    Group& operator&=(const Group& other) {
        for (std::size_t i = 0; i < used(); ++i) m_words[i] &= other.word(i);
        return *this;
    }
    Group& operator-=(const Group& other) {
        for (std::size_t i = 0; i < used(); ++i) m_words[i] &= ~other.word(i);
        return *this;
    }
    friend Group operator|(Group a, const Group& b) { return a |= b; }
    friend Group operator&(Group a, const Group& b) { return a &= b; }
    friend Group operator-(Group a, const Group& b) { return a -= b; }
    friend bool operator==(const Group& a, const Group& b) {
        for (std::size_t i = 0; i < std::max(a.used(), b.used()); ++i)
            if (a.word(i) != b.word(i)) return false;
        return true;
    }

private:
    struct AlwaysAll {};

    static std::size_t wordOf(int thing) {
        return Words == 1 ? 0 : static_cast<std::size_t>(thing) / 64;
    }
    static std::uint64_t bitOf(int thing) {
        return std::uint64_t{1} << (static_cast<unsigned>(thing) % 64);
    }
    std::size_t used() const {
        if constexpr (kIsSmall)
            return Words;
        else
            return m_used + 1;
    }
    std::uint64_t word(std::size_t i) const { return i < used() ? m_words[i] : 0; }
    void widen(std::size_t words) {
        if constexpr (!kIsSmall)
            while (used() < words) m_words[++m_used] = 0;
    }

    /// The index of the last word in use.
    [[no_unique_address]] std::conditional_t<kIsSmall, AlwaysAll, std::size_t> m_used{};
    std::array<std::uint64_t, Words> m_words;
};

/// For playing many wars quickly, while there are at most 64 things of each kind.
using NarrowGroup = Group<1>;
/// The same, for up to 256.
using MiddleGroup = Group<4>;
/// Holds anything within the limits.
using WideGroup = Group<(limits::kUnits + 63) / 64>;

/// A war has come to more things than its groups can hold, and must be played on wider ones.
struct Outgrown {};

} // namespace albilande
