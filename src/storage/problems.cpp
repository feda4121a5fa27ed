#include "storage/problems.h"

#include "core/say.h"
#include "core/spelling.h"

#include <algorithm>

namespace albilande {

void Problems::attempt(const std::function<void()>& read) {
    if (full()) return;
    try {
        read();
    } catch (const WrongKind& error) {
        add(error.what());
        if (!m_wrongKind) m_wrongKind = error.what();
    } catch (const Error& error) {
        add(error.what());
    }
}

void Problems::optional(const JsonCursor& object, std::string_view key,
                        const std::function<void(const JsonCursor&)>& read) {
    if (const auto member = object.find(key)) attempt([&] { read(*member); });
}

void Problems::each(const JsonCursor& object, std::string_view key,
                    const std::function<void(const JsonCursor&)>& read) {
    optional(object, key, [&](const JsonCursor& list) {
        for (const JsonCursor& item : list.items()) attempt([&] { read(item); });
    });
}

void Problems::allowOnly(const JsonCursor& object, const std::vector<std::string_view>& keys) {
    for (const auto& member : object.members()) {
        const std::string_view key = member.first;
        if (key == "comment" || std::ranges::find(keys, key) != keys.end()) continue;
        attempt([&] {
            object.fail(Say::tr("there is no key %1%2", inQuotes(key), hintFor(key, keys)));
        });
    }
}

void Problems::add(const std::string& problem) {
    if (std::ranges::find(m_lines, problem) == m_lines.end()) m_lines.push_back(problem);
}

void Problems::raise() const {
    if (m_lines.empty()) return;
    std::string message;
    for (const std::string& line : m_lines) message += (message.empty() ? "" : "\n") + line;
    throw Error(full() ? Say::tr("%1\nthere may be more; mend these first", message) : message);
}

} // namespace albilande
