#include "core/json_cursor.h"

#include "core/error.h"
#include "core/say.h"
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
    if (value.is_array()) return Say::tr("a list");
    if (value.is_object()) return Say::tr("an object");
    if (value.is_string())
        return Say::tr("the text %1", inQuotes(value.get_ref<const std::string&>()));
    return value.dump();
}

} // namespace

JsonCursor JsonCursor::operator[](std::string_view key) const {
    const auto member = find(key);
    if (!member) fail(Say::tr("%1 is missing", inQuotes(key)));
    return *member;
}

std::optional<JsonCursor> JsonCursor::find(std::string_view key) const {
    if (!m_value->is_object()) failExpecting(Say::tr("an object in { }"));
    const auto member = m_value->find(key);
    if (member == m_value->end() || member->is_null()) return std::nullopt;
    return JsonCursor(m_root, *member);
}

std::vector<JsonCursor> JsonCursor::items() const {
    if (!m_value->is_array()) failExpecting(Say::tr("a list in [ ]"));
    std::vector<JsonCursor> cursors;
    cursors.reserve(m_value->size());
    for (const Json& item : *m_value) cursors.push_back({m_root, item});
    return cursors;
}

std::vector<std::pair<std::string_view, JsonCursor>> JsonCursor::members() const {
    if (!m_value->is_object()) failExpecting(Say::tr("an object in { }"));
    std::vector<std::pair<std::string_view, JsonCursor>> cursors;
    for (const auto& [key, value] : m_value->get_ref<const Json::object_t&>())
        cursors.emplace_back(key, JsonCursor(m_root, value));
    return cursors;
}

const std::string& JsonCursor::text() const {
    if (!m_value->is_string()) failExpecting(Say::tr("text in quotes"));
    return m_value->get_ref<const std::string&>();
}

bool JsonCursor::flag() const {
    if (!m_value->is_boolean()) failExpecting(Say::tr("true or false"));
    return m_value->get<bool>();
}

double JsonCursor::number() const {
    if (!m_value->is_number()) failExpecting(Say::tr("a number"));
    return m_value->get<double>();
}

int JsonCursor::integer(int lowest, int highest) const {
    if (m_value->is_string()) fail(expecting(Say::tr("a number")));
    const double value = number();
    if (value != std::floor(value) || value < lowest || value > highest)
        fail(expecting(Say::tr("a whole number from %1 to %2", lowest, highest)));
    return static_cast<int>(value);
}

void JsonCursor::fail(const std::string& cause) const {
    throw Error(located(cause));
}

void JsonCursor::failExpecting(const std::string& what) const {
    throw WrongKind(located(expecting(what)));
}

std::string JsonCursor::expecting(const std::string& what) const {
    return Say::tr("expected %1, but found %2", what, described(*m_value));
}

std::string JsonCursor::located(const std::string& cause) const {
    const std::string path = pathTo(*m_root, m_value).value_or("");
    return path.empty() ? cause : path.substr(path.starts_with('.') ? 1 : 0) + ": " + cause;
}

} // namespace albilande
