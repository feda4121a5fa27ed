#pragma once

#include "core/ids.h"
#include "core/limits.h"

#include <array>
#include <bit>

namespace albilande {

/// A set of ids as bits. With one word, each operation is an instruction or two.
template <Identifier Id, std::size_t Words>
class IdSet {
public:
    static constexpr std::size_t kCapacity = Words * 64;

    class Iterator {
    public:
        explicit Iterator(const IdSet& set) : m_set(&set), m_bits(set.m_words[0]) { skipEmpty(); }
        Id operator*() const {
            return idAt<Id>(m_word * 64 + static_cast<std::size_t>(std::countr_zero(m_bits)));
        }
        Iterator& operator++() {
            m_bits &= m_bits - 1;
            skipEmpty();
            return *this;
        }
        bool operator==(std::default_sentinel_t) const { return m_bits == 0; }

    private:
        void skipEmpty() {
            while (m_bits == 0 && m_word + 1 < Words) m_bits = m_set->m_words[++m_word];
        }
        const IdSet* m_set;
        std::size_t m_word = 0;
        std::uint64_t m_bits;
    };

    Iterator begin() const { return Iterator(*this); }
    std::default_sentinel_t end() const { return {}; }

    bool contains(Id id) const { return (m_words[wordOf(id)] & bitOf(id)) != 0; }
    void insert(Id id) { m_words[wordOf(id)] |= bitOf(id); }
    void erase(Id id) { m_words[wordOf(id)] &= ~bitOf(id); }
    bool empty() const {
        std::uint64_t any = 0;
        for (const std::uint64_t word : m_words) any |= word;
        return any == 0;
    }

    int size() const {
        int count = 0;
        for (const std::uint64_t word : m_words) count += std::popcount(word);
        return count;
    }

    /// From 0, and less than the size.
    Id nth(int index) const {
        std::size_t word = 0;
        for (; word + 1 < Words && index >= std::popcount(m_words[word]); ++word)
            index -= std::popcount(m_words[word]);
        std::uint64_t bits = m_words[word];
        for (; index > 0; --index) bits &= bits - 1;
        return idAt<Id>(word * 64 + static_cast<std::size_t>(std::countr_zero(bits)));
    }

    std::vector<Id> toVector() const {
        std::vector<Id> ids;
        for (const Id id : *this) ids.push_back(id);
        return ids;
    }

    IdSet& operator|=(const IdSet& other) {
        for (std::size_t i = 0; i < Words; ++i) m_words[i] |= other.m_words[i];
        return *this;
    }
    friend IdSet operator|(IdSet a, const IdSet& b) { return a |= b; }
    friend IdSet operator&(IdSet a, const IdSet& b) {
        for (std::size_t i = 0; i < Words; ++i) a.m_words[i] &= b.m_words[i];
        return a;
    }
    friend IdSet operator-(IdSet a, const IdSet& b) {
        for (std::size_t i = 0; i < Words; ++i) a.m_words[i] &= ~b.m_words[i];
        return a;
    }
    friend bool operator==(const IdSet&, const IdSet&) = default;

private:
    static std::size_t wordOf(Id id) { return Words == 1 ? 0 : indexOf(id) / 64; }
    static std::uint64_t bitOf(Id id) { return std::uint64_t{1} << (indexOf(id) % 64); }

    std::array<std::uint64_t, Words> m_words{};
};

using FactionSet = IdSet<FactionId, 1>;
/// Holds the places of any scenario.
using PlaceSet = IdSet<PlaceId, (limits::kPlaces + 63) / 64>;
/// For playing many wars quickly on a map of up to 64 places, and up to 256.
using SmallPlaceSet = IdSet<PlaceId, 1>;
using MediumPlaceSet = IdSet<PlaceId, 4>;

} // namespace albilande
