#include "storage/json_text.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"

#include <QStringDecoder>
#include <climits>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

/// Builds the document, and refuses at once what the library's own builder would let through.
class CheckedBuilder final {
public:
    CheckedBuilder(const ListLimits& limits, std::size_t mostValues, const KeyWatcher& watcher)
        : m_limits(limits), m_watcher(watcher), m_mostValues(mostValues) {}

    Json take() { return std::move(m_root); }

    // NOLINTBEGIN(readability-identifier-naming): the parser calls these by name
    bool null() { return put(nullptr); }
    bool boolean(bool value) { return put(value); }
    bool number_integer(Json::number_integer_t value) { return put(value); }
    bool number_unsigned(Json::number_unsigned_t value) { return put(value); }
    bool number_float(double value, const std::string&) { return put(value); }
    bool string(const std::string& value) { return put(value); }
    static bool binary(Json::binary_t&) { return false; }
    bool start_array(std::size_t) { return open(Json::value_t::array); }
    bool start_object(std::size_t) { return open(Json::value_t::object); }
    bool end_array() { return close(); }
    bool end_object() { return close(); }

    bool key(const std::string& name) {
        auto& members = m_open.back()->get_ref<Json::object_t&>();
        const std::size_t before = members.size();
        m_member = &members.emplace_hint(members.end(), name, nullptr)->second;
        if (members.size() == before)
            throw Error(Say::tr("gives the key %1 twice in one object", inQuotes(name)));
        if (m_open.size() == 1) {
            m_part = name;
            m_list = m_limits.find(name);
        }
        if (m_watcher) m_watcher(m_part, *m_member);
        return true;
    }

    static bool parse_error(std::size_t, const std::string&, const Json::exception& error) {
        const std::string_view message = error.what(); // "[json.exception.x] parse error at..."
        throw Error(Say::tr("is not valid JSON: %1",
                            std::string(message.substr(message.find(' ') + 1, 240))));
    }
    // NOLINTEND(readability-identifier-naming)

private:
    Json& next() {
        if (++m_values > m_mostValues)
            throw Error(Say::tr("%1: there are too many; the limit is %2 values in the whole file",
                                m_part.substr(0, 40), m_mostValues));
        if (m_open.empty()) return m_root;
        if (m_open.back()->is_object()) return *m_member;
        auto& items = m_open.back()->get_ref<Json::array_t&>();
        if (m_list != m_limits.end() && m_open.size() == (m_root.is_array() ? 1 : 2)
            && items.size() == m_list->second)
            throw Error(m_root.is_array()
                            ? Say::tr("has more than the limit of %1 rows", m_list->second)
                            : Say::tr("%1: there are too many, and the limit is %2", m_list->first,
                                      m_list->second));
        return items.emplace_back();
    }

    bool put(const auto& value) {
        next() = value;
        return true;
    }

    bool open(Json::value_t kind) {
        if (m_open.size() == limits::kJsonDepth)
            throw Error(Say::tr("is nested deeper than the limit of %1", limits::kJsonDepth));
        Json& value = next() = Json(kind);
        m_open.push_back(&value);
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    const ListLimits& m_limits;
    const KeyWatcher& m_watcher;
    ListLimits::const_iterator m_list = m_limits.find("");
    std::size_t m_mostValues;
    std::size_t m_values = 0;
    std::string m_part; ///< the key at the top that is being read
    Json m_root;
    Json* m_member = nullptr;
    std::vector<Json*> m_open;
};

} // namespace

QByteArray asUtf8(const QByteArray& bytes) {
    const auto encoding =
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8);
    if (encoding == QStringConverter::Utf8 && bytes.isValidUtf8())
        return bytes; // a save can be too large to copy
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(Say::tr("is not UTF-8 text; if you typed it, save it as UTF-8"));
    return text.toUtf8();
}

Json parseJson(const QByteArray& bytes, const ListLimits& limits, std::size_t mostValues,
               const KeyWatcher& watcher) {
    if (bytes.isEmpty()) throw Error(Say::tr("is empty"));
    const QByteArray text = asUtf8(bytes);
    // The parser takes a zero byte for the end of the file.
    if (text.contains('\0'))
        throw Error(Say::tr("holds zero bytes, so it is damaged or is not text"));
    const bool allowComments = true;
    CheckedBuilder builder(limits, mostValues, watcher);
    Json::sax_parse(text.begin(), text.end(), &builder, Json::input_format_t::json, true,
                    allowComments);
    return builder.take();
}

int checkFormat(const JsonCursor& root, std::string_view format, int version,
                const std::string& noun) {
    const auto stated = root.json().is_object() ? root.find("format") : std::nullopt;
    if (!stated || stated->json() != format)
        throw Error(Say::tr(
            R"(is not an Albilande %1: it needs "format": %2%3)", noun, inQuotes(format),
            stated && stated->json().is_string() ? Say::tr(", not %1", inQuotes(stated->text()))
                                                 : ""));
    const int found = root["version"].integer(1, INT_MAX);
    if (found > version)
        throw Error(Say::tr("is in format version %1, from a newer Albilande; this one reads up to "
                            "version %2, so update it to open the %3",
                            found, version, noun));
    return found;
}

} // namespace albilande
