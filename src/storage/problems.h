#pragma once

#include "core/error.h"
#include "core/json_cursor.h"

#include <functional>

namespace albilande {

/// Gathers the mistakes in a typed file, so that its author sees them all at once.
class Problems {
public:
    /// Runs `read`, and notes the Error that it throws, if any.
    void attempt(const std::function<void()>& read);
    /// Reads a member if it is there.
    void optional(const JsonCursor& object, std::string_view key,
                  const std::function<void(const JsonCursor&)>& read);
    /// Reads each item of a list, if the list is there.
    void each(const JsonCursor& object, std::string_view key,
              const std::function<void(const JsonCursor&)>& read);
    /// Notes every key but these, since one that is misspelt would otherwise be ignored.
    void allowOnly(const JsonCursor& object, const std::vector<std::string_view>& keys);
    void add(const std::string& problem);
    const std::vector<std::string>& lines() const { return m_lines; }

    const std::optional<std::string>& firstWrongKind() const { return m_wrongKind; }

    /// Throws one Error with a line for each problem, if there are any.
    void raise() const;

private:
    bool full() const { return m_lines.size() >= 50; }

    std::vector<std::string> m_lines;
    std::optional<std::string> m_wrongKind;
};

} // namespace albilande
