#include "storage/step_lines.h"

#include "core/limits.h"

#include <nlohmann/json.hpp>
#include <simdjson.h>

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

/// False if an object gives a key twice.
bool copyInto(Json& copy, simdjson::dom::element value) {
    using enum simdjson::dom::element_type;
    switch (value.type()) {
    case OBJECT: {
        auto& members = (copy = Json::object()).get_ref<Json::object_t&>();
        for (const auto [key, member] : simdjson::dom::object(value)) {
            const std::size_t before = members.size();
            Json& slot = members.emplace_hint(members.end(), key, nullptr)->second;
            if (members.size() == before || !copyInto(slot, member)) return false;
        }
        break;
    }
    case ARRAY: {
        const simdjson::dom::array list(value);
        auto& items = (copy = Json::array()).get_ref<Json::array_t&>();
        items.reserve(list.size());
        for (const simdjson::dom::element item : list)
            if (!copyInto(items.emplace_back(), item)) return false;
        break;
    }
    case STRING: copy = std::string_view(value); break;
    case INT64: copy = std::int64_t{value}; break;
    case UINT64: copy = std::uint64_t{value}; break;
    case DOUBLE: copy = double{value}; break;
    case BOOL: copy = bool{value}; break;
    default: break;
    }
    return true;
}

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

struct StepParser::Buffers {
    simdjson::dom::parser parser;
    std::string text;

    simdjson::simdjson_result<simdjson::dom::element> parse(std::string_view start,
                                                            std::string_view end = {}) {
        text.reserve(start.size() + end.size() + simdjson::SIMDJSON_PADDING);
        return parser.parse(text.assign(start).append(end));
    }
};

StepParser::StepParser() : m_buffers(std::make_unique<Buffers>()) {
    constexpr std::size_t kAbove = 5; // the save, its actions, an action, its steps and a step
    if (m_buffers->parser.allocate(1U << 16U, limits::kJsonDepth - kAbove) != simdjson::SUCCESS)
        throw std::bad_alloc();
}

StepParser::~StepParser() = default;

std::optional<Json> StepParser::headOf(const StepText& step) {
    if (!m_buffers->parse(step.changes).is_object()) return std::nullopt;
    simdjson::dom::element head;
    Json copy;
    if (m_buffers->parse(step.head, "}").get(head) != simdjson::SUCCESS || !copyInto(copy, head))
        return std::nullopt;
    return copy;
}

} // namespace albilande
