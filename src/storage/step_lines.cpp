#include "storage/step_lines.h"

#include "core/limits.h"

#include <simdjson.h>
#include <utility>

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

/// As they are written, and so with none given twice.
bool hasKeysInOrder(simdjson::dom::element value) {
    if (value.is_array()) {
        for (const simdjson::dom::element item : simdjson::dom::array(value))
            if (!hasKeysInOrder(item)) return false;
    } else if (value.is_object()) {
        std::string_view last;
        for (const auto [key, member] : simdjson::dom::object(value))
            if (key <= std::exchange(last, key) || !hasKeysInOrder(member)) return false;
    }
    return true;
}

/// Reads as a JsonCursor does, but straight from the parser, with no document built.
class QuickCursor {
public:
    explicit QuickCursor(simdjson::dom::element value) : m_value(value) {}

    QuickCursor operator[](std::string_view key) const {
        const auto member = find(key);
        if (!member) fail();
        return *member;
    }

    std::optional<QuickCursor> find(std::string_view key) const {
        simdjson::dom::element member;
        if (as<simdjson::dom::object>()[key].get(member) != simdjson::SUCCESS || member.is_null())
            return std::nullopt;
        return QuickCursor(member);
    }

    std::vector<QuickCursor> items() const {
        const auto list = as<simdjson::dom::array>();
        std::vector<QuickCursor> cursors;
        cursors.reserve(list.size());
        for (const simdjson::dom::element item : list) cursors.emplace_back(item);
        return cursors;
    }

    std::vector<std::pair<std::string_view, QuickCursor>> members() const {
        std::vector<std::pair<std::string_view, QuickCursor>> cursors;
        for (const auto [key, member] : as<simdjson::dom::object>())
            cursors.emplace_back(key, QuickCursor(member));
        return cursors;
    }

    std::string_view text() const { return as<std::string_view>(); }
    bool flag() const { return as<bool>(); }

    int integer(int lowest, int highest) const {
        const auto value = as<std::int64_t>();
        if (value < lowest || value > highest) fail();
        return static_cast<int>(value);
    }

    [[noreturn]] static void fail(const std::string& cause = {}) { throw Error(cause); }

private:
    template <class T>
    T as() const {
        T value{};
        if (m_value.get(value) != simdjson::SUCCESS) fail();
        return value;
    }

    simdjson::dom::element m_value;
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

Step StepParser::readHead(const Codec& codec, const StepText& step) {
    simdjson::dom::element head;
    if (m_buffers->parse(step.head, "}").get(head) != simdjson::SUCCESS || !hasKeysInOrder(head))
        QuickCursor::fail();
    return readStepHead(codec, QuickCursor(head));
}

bool StepParser::hasSoundChanges(const StepText& step) {
    return m_buffers->parse(step.changes).is_object();
}

} // namespace albilande
