#include "storage/json_text.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/spelling.h"

#include <QStringDecoder>
#include <climits>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

/// Refuses what the parser would let through, before any of the document is built.
class StructureCheck : public nlohmann::json_sax<Json> {
public:
    bool null() override { return true; }
    bool boolean(bool) override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool number_unsigned(number_unsigned_t) override { return true; }
    bool number_float(number_float_t, const string_t&) override { return true; }
    bool string(string_t&) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool start_array(std::size_t) override { return open(); }
    bool start_object(std::size_t) override { return open(); }
    bool end_array() override { return close(); }
    bool end_object() override { return close(); }

    bool key(string_t& name) override {
        m_keys.push_back(name);
        return true;
    }

    bool parse_error(std::size_t, const std::string&, const Json::exception& error) override {
        const std::string_view message = error.what(); // "[json.exception.x] parse error at..."
        throw Error("is not valid JSON: "
                    + std::string(message.substr(message.find(' ') + 1, 240)));
    }

private:
    bool open() {
        if (m_firstKeys.size() == limits::kJsonDepth)
            throw Error("is nested deeper than the limit of " + std::to_string(limits::kJsonDepth));
        m_firstKeys.push_back(std::ssize(m_keys));
        return true;
    }

    bool close() {
        const auto first = m_keys.begin() + m_firstKeys.back();
        m_firstKeys.pop_back();
        std::sort(first, m_keys.end());
        if (const auto twice = std::adjacent_find(first, m_keys.end()); twice != m_keys.end())
            throw Error("gives the key " + inQuotes(*twice) + " twice in one object");
        m_keys.erase(first, m_keys.end());
        return true;
    }

    std::vector<std::string> m_keys;         ///< of every object that is open
    std::vector<std::ptrdiff_t> m_firstKeys; ///< where each one's keys begin
};

QByteArray asUtf8(const QByteArray& bytes) {
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8),
        QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError()) throw Error("is not UTF-8 text; if you typed it, save it as UTF-8");
    return text.toUtf8();
}

} // namespace

Json parseJson(const QByteArray& bytes) {
    if (bytes.isEmpty()) throw Error("is empty");
    const QByteArray text = asUtf8(bytes);
    // The parser takes a zero byte for the end of the file.
    if (text.contains('\0')) throw Error("holds zero bytes, so it is damaged or is not text");
    const bool allowComments = true;
    StructureCheck check;
    Json::sax_parse(text.begin(), text.end(), &check, Json::input_format_t::json, true,
                    allowComments);
    return Json::parse(text.begin(), text.end(), nullptr, true, allowComments);
}

void checkFormat(const JsonCursor& root, std::string_view format, int version,
                 const std::string& noun) {
    const auto stated = root.json().is_object() ? root.find("format") : std::nullopt;
    if (!stated || stated->json() != format)
        throw Error(
            "is not an Albilande " + noun + ": it needs \"format\": " + inQuotes(format)
            + (stated && stated->json().is_string() ? ", not " + inQuotes(stated->text()) : ""));
    if (const int found = root["version"].integer(1, INT_MAX); found > version)
        throw Error("is in format version " + std::to_string(found)
                    + ", from a newer Albilande; this one reads up to version "
                    + std::to_string(version) + ", so update it to open the " + noun);
}

} // namespace albilande
