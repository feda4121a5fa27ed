#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <vector>

namespace albilande {

// Positions in a scenario's lists. Files hold the ids' names, never these numbers.
// NOLINTBEGIN(performance-enum-size)
enum class PlaceId : std::uint16_t {};
enum class FactionId : std::uint16_t {};
enum class ArmyId : std::uint16_t {};
enum class TroopId : std::uint16_t {};
enum class CardId : std::uint16_t {};
enum class TerrainCardId : std::uint16_t {};
enum class WeatherId : std::uint16_t {};
// NOLINTEND(performance-enum-size)

template <class T>
concept Identifier =
    std::same_as<T, PlaceId> || std::same_as<T, FactionId> || std::same_as<T, ArmyId>
    || std::same_as<T, TroopId> || std::same_as<T, CardId> || std::same_as<T, TerrainCardId>
    || std::same_as<T, WeatherId>;

template <Identifier Id>
constexpr std::size_t indexOf(Id id) {
    return static_cast<std::size_t>(id);
}

template <Identifier Id>
constexpr Id idAt(std::size_t index) {
    return static_cast<Id>(index);
}

/// A vector that only the matching kind of id can index.
template <Identifier Id, class T>
class IdVector : public std::vector<T> {
public:
    using std::vector<T>::vector;

    T& operator[](Id id) { return std::vector<T>::operator[](indexOf(id)); }
    const T& operator[](Id id) const { return std::vector<T>::operator[](indexOf(id)); }

    auto ids() const {
        return std::views::iota(std::size_t{0}, this->size()) | std::views::transform(idAt<Id>);
    }

    std::vector<Id> idList() const {
        std::vector<Id> list;
        std::ranges::copy(ids(), std::back_inserter(list));
        return list;
    }
};

} // namespace albilande
