#pragma once

#include "core/error.h"

#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace albilande {

using Json = nlohmann::json;

/// A value is not of the kind that belongs in its place.
class WrongKind : public Error {
public:
    using Error::Error;
};

/// A place in a JSON document. Every read checks the type, and throws an Error that names the
/// place.
class JsonCursor {
public:
    explicit JsonCursor(const Json& root) : m_root(&root), m_value(&root) {}

    const Json& json() const { return *m_value; }

    JsonCursor operator[](std::string_view key) const;
    /// A null counts as absent.
    std::optional<JsonCursor> find(std::string_view key) const;
    std::vector<JsonCursor> items() const;
    std::vector<std::pair<std::string_view, JsonCursor>> members() const;

    const std::string& text() const;
    bool flag() const;
    double number() const;
    /// What can be typed in a field is never a WrongKind, or the editor could not open its own
    /// draft.
    int integer(int lowest, int highest) const;

    [[noreturn]] void fail(const std::string& cause) const;

    [[noreturn]] void failExpecting(const std::string& what) const;

private:
    JsonCursor(const Json* root, const Json& value) : m_root(root), m_value(&value) {}
    std::string expecting(const std::string& what) const;
    std::string located(const std::string& cause) const;

    const Json* m_root;
    const Json* m_value;
};

} // namespace albilande
