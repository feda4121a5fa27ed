#include "core/json_cursor.h"

#include "core/error.h"
#include "core/spelling.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

// Searched for on failure, so that reading a good file builds no paths.
std::optional<std::string> pathTo(const Json& from, const Json* wanted) {
    if (&from == wanted) return "";
    if (!from.is_structured()) return std::nullopt;
    for (const auto& item : from.items())
        if (const auto rest = pathTo(item.value(), wanted))
            return (from.is_array() ? '[' + item.key() + ']' : '.' + item.key()) + *rest;
    return std::nullopt;
}

std::string described(const Json& value) {
    if (value.is_array()) return "a list";
    if (value.is_object()) return "an object";
    if (value.is_string()) return "the text " + inQuotes(value.get_ref<const std::string&>());
    return value.dump();
}

} // namespace

JsonCursor JsonCursor::operator[](std::string_view key) const {
    const auto member = find(key);
    if (!member) fail(inQuotes(key) + " is missing");
    return *member;
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
    expect(m_value->is_object(), "an object in { }");
    const auto member = m_value->find(key);
    if (member == m_value->end() || member->is_null()) return std::nullopt;
    return JsonCursor(m_root, *member);
}

std::vector<JsonCursor> JsonCursor::items() const {
    expect(m_value->is_array(), "a list in [ ]");
    std::vector<JsonCursor> cursors;
    cursors.reserve(m_value->size());
    for (const Json& item : *m_value) cursors.push_back({m_root, item});
    return cursors;
}

std::vector<std::pair<std::string_view, JsonCursor>> JsonCursor::members() const {
    expect(m_value->is_object(), "an object in { }");
    std::vector<std::pair<std::string_view, JsonCursor>> cursors;
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>())
        cursors.emplace_back(key, JsonCursor(m_root, value));
    return cursors;
}

const std::string& JsonCursor::text() const {
    expect(m_value->is_string(), "text in quotes");
    return m_value->get_ref<const std::string&>();
}

bool JsonCursor::flag() const {
    expect(m_value->is_boolean(), "true or false");
    return m_value->get<bool>();
}

double JsonCursor::number() const {
    expect(m_value->is_number(), "a number");
    return m_value->get<double>();
}

int JsonCursor::integer(int lowest, int highest) const {
    const double value = number();
    if (value != std::floor(value) || value < lowest || value > highest)
        expect(false,
               "a whole number from " + std::to_string(lowest) + " to " + std::to_string(highest));
    return static_cast<int>(value);
}

void JsonCursor::fail(const std::string& cause) const {
    const std::string path = pathTo(*m_root, m_value).value_or("");
    throw Error(path.empty() ? cause : path.substr(path.starts_with('.') ? 1 : 0) + ": " + cause);
}

void JsonCursor::expect(bool satisfied, std::string_view what) const {
    if (!satisfied) fail("expected " + std::string(what) + ", but found " + described(*m_value));
}

} // namespace albilande
