#pragma once

#include "core/ids.h"
#include "rules/group.h"

#include <optional>

// The machine knows a thing by its index, whatever its kind. These go between that and an id.
namespace albilande {

template <class T>
class Table : public std::vector<T> {
public:
    using std::vector<T>::vector;

    T& operator[](int index) { return this->data()[index]; }
    const T& operator[](int index) const { return this->data()[index]; }
};

template <class T>
const T& at(const std::vector<T>& items, int index) {
    return items.data()[index];
}

template <class T, class... Projection>
int positionIn(const std::ranges::range auto& items, const T& value, Projection... projection) {
    const auto index = std::ranges::find(items, value, projection...) - items.begin();
    return index == std::ranges::ssize(items) ? kNone : static_cast<int>(index);
}

constexpr int thingOf(Identifier auto id) {
    return static_cast<int>(id);
}

template <Identifier Id>
constexpr int thingOf(std::optional<Id> id) {
    return id ? thingOf(*id) : kNone;
}

template <Identifier Id>
constexpr std::optional<Id> idOf(int thing) {
    return thing == kNone ? std::nullopt : std::optional(static_cast<Id>(thing));
}

} // namespace albilande
