#pragma once

#include <memory>
#include <string>

namespace albilande {

/// Text that never changes, and may be a part of something larger that it keeps alive.
class SharedText {
public:
    SharedText() = default;
    SharedText(std::shared_ptr<const void> whole, std::string_view part)
        : m_whole(std::move(whole)), m_part(part) {}
    explicit SharedText(std::string text)
        : SharedText(std::make_shared<const std::string>(std::move(text))) {}

    std::string_view view() const { return m_part; }

private:
    explicit SharedText(const std::shared_ptr<const std::string>& text) : SharedText(text, *text) {}

    std::shared_ptr<const void> m_whole;
    std::string_view m_part;
};

} // namespace albilande
