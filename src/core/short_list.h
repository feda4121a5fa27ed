#pragma once

#include <array>
#include <cstddef>

namespace albilande {

/// A list with a fixed capacity, for states that must be copied without allocating.
template <class T, std::size_t Capacity>
class ShortList {
public:
    T* begin() { return m_items.data(); }
    T* end() { return begin() + m_size; }
    const T* begin() const { return m_items.data(); }
    const T* end() const { return begin() + m_size; }
    std::size_t size() const { return m_size; }
    const T& operator[](std::size_t index) const { return m_items[index]; }

    // NOLINTNEXTLINE(readability-identifier-naming): as the standard containers have it
    void push_back(const T& item) { m_items.at(m_size++) = item; }
    void clear() { m_size = 0; }

private:
    std::array<T, Capacity> m_items{};
    std::size_t m_size = 0;
};

} // namespace albilande
