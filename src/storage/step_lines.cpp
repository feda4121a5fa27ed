#include "storage/step_lines.h"

#include "core/json_cursor.h"
#include "core/limits.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr std::string_view kBeforeStep = "\n{\"answers\":";
constexpr std::string_view kBeforeChanges = "\n,\"changes\":";
constexpr std::string_view kAfterStep = "\n}";

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size());
    return line;
}

bool takePrefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Follows the parser, and builds nothing.
class DepthGauge final {
public:
    // NOLINTBEGIN(readability-identifier-naming): the parser calls these by name
    static bool null() { return true; }
    static bool boolean(bool) { return true; }
    static bool number_integer(Json::number_integer_t) { return true; }
    static bool number_unsigned(Json::number_unsigned_t) { return true; }
    static bool number_float(double, const std::string&) { return true; }
    static bool string(const std::string&) { return true; }
    static bool key(const std::string&) { return true; }
    static bool binary(Json::binary_t&) { return false; }
    static bool parse_error(std::size_t, const std::string&, const Json::exception&) {
        return false;
    }
    bool start_array(std::size_t) { return ++m_depth <= limits::kJsonDepth; }
    bool start_object(std::size_t) { return ++m_depth <= limits::kJsonDepth; }
    bool end_array() { return m_depth-- > 0; }
    bool end_object() { return m_depth-- > 0; }
    // NOLINTEND(readability-identifier-naming)

private:
    std::size_t m_depth = 5; ///< the save, its actions, an action, its steps and a step
};

} // namespace

void appendStep(std::string& text, StepText step) {
    text += '\n';
    text.append(step.head).append(kBeforeChanges).append(step.changes).append(kAfterStep);
}

PartedSave partSteps(const QByteArray& bytes) {
    std::string_view text(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    PartedSave parted;
    for (auto at = text.find(kBeforeStep); at != std::string_view::npos;
         at = text.find(kBeforeStep)) {
        parted.rest.append(QByteArrayView(text.substr(0, at))).append("null");
        text.remove_prefix(at + 1);
        const std::string_view head = takeLine(text);
        if (!takePrefix(text, kBeforeChanges)) return {};
        parted.steps.push_back({head, takeLine(text)});
        if (!takePrefix(text, kAfterStep)) return {};
    }
    if (!parted.steps.empty()) parted.rest.append(QByteArrayView(text));
    return parted;
}

bool haveSoundChanges(std::span<const StepText> steps) {
    return std::ranges::all_of(steps, [](const StepText& step) {
        const std::string_view text = step.changes;
        DepthGauge gauge;
        // The parser takes a zero byte for the end of the text.
        return text.starts_with('{') && text.find('\0') == std::string_view::npos
               && Json::sax_parse(text, &gauge);
    });
}

} // namespace albilande
