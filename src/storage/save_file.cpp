#include "storage/save_file.h"

#include "core/codec.h"
#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"
#include "storage/format_1/save.h"
#include "storage/json_text.h"
#include "storage/scenario_reader.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace albilande {
namespace {

constexpr std::string_view kSaveFormat = "albilande-campaign";
constexpr int kSaveVersion = 2;

// Kept as text, since other JSON tools would round a number this large.
std::uint64_t readWideNumber(const JsonCursor& at) {
    const auto value = parseInteger<std::uint64_t>(at.text());
    if (!value) at.fail(Say::tr("%1 is not a whole number", inQuotes(at.text())));
    return *value;
}

/// The steps' changes stay inside `document`, which they keep alive, rather than being copied out.
Action readAction(const Scenario& before, const JsonCursor& at,
                  const std::shared_ptr<const Json>& document) {
    Action action{{}, readWideNumber(at["dice"])};
    if (const auto changes = at.find("scenario")) {
        Json revised = Json::parse(before.source);
        revised.merge_patch(changes->json());
        action.scenario = readScenario(JsonCursor(revised));
        checkRevision(before, *action.scenario);
    }
    const Codec codec(action.scenario ? *action.scenario : before);
    for (const JsonCursor& step : at["steps"].items()) {
        const JsonCursor changes = step["changes"];
        if (!changes.json().is_object()) changes.fail(Say::tr("expected an object in { }"));
        action.steps.push_back({codec.read<std::vector<std::string>>(step["answers"]),
                                codec.read<std::vector<Fact>>(step["facts"]),
                                {document, &changes.json()}});
    }
    if (const auto notes = at.find("notes"))
        action.notes = codec.read<std::vector<NotesChange>>(*notes);
    if (action.steps.empty() && action.notes.empty()) at.fail(Say::tr("has no steps"));
    return action;
}

std::string textOf(const Scenario& before, const Action& action) {
    const Codec codec(action.scenario ? *action.scenario : before);
    std::string text = R"({"dice":")" + std::to_string(action.dicePosition) + "\",";
    if (action.scenario)
        text += R"("scenario":)"
                + changesBetween(Json::parse(before.source), Json::parse(action.scenario->source))
                      .dump()
                + ",\n";
    text += R"("steps":[)";
    for (const Step& step : action.steps) {
        if (&step != &action.steps.front()) text += ",\n";
        text += R"({"answers":)" + codec.encode(step.answers).dump();
        text += R"(,"facts":)" + codec.encode(step.facts).dump();
        text += R"(,"changes":)" + step.changes->dump() + '}';
    }
    return text
           + (action.notes.empty() ? "]}"
                                   : R"(],"notes":)" + codec.encode(action.notes).dump() + '}');
}

} // namespace

Campaign parseSave(const QByteArray& bytes, bool* upgraded) {
    const auto document = std::make_shared<Json>(parseJson(bytes));
    const JsonCursor root(*document);
    const int version = checkFormat(root, kSaveFormat, kSaveVersion, Say::tr("campaign"));
    if (upgraded) *upgraded = version < kSaveVersion;
    Origin origin{version == 1 ? format_1::upgradeSave(*document) : readScenario(root["scenario"]),
                  readWideNumber(root["seed"]), root["identity"].text()};
    const Codec codec(*origin.scenario);
    History history;
    const Scenario* inForce = origin.scenario.get();
    for (const JsonCursor& action : root["actions"].items()) {
        history.append(std::make_shared<const Action>(readAction(*inForce, action, document)));
        if (history.latest().scenario) inForce = history.latest().scenario.get();
    }
    history.moveTo(
        static_cast<std::size_t>(root["done"].integer(1, static_cast<int>(history.cursor()))));
    return {std::move(origin), std::move(history), codec.read<Notebook>(root["notebook"])};
}

std::optional<std::string> identityOfSave(const QString& path) {
    static const QRegularExpression kHeading(
        R"re(\A[^"]*"format":\s*"albilande-campaign"(?:[^{]*?"identity":\s*"([^"]*)")?)re");
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return std::nullopt;
    const auto heading = kHeading.match(QString::fromUtf8(file.read(300)));
    if (!heading.hasMatch()) return std::nullopt;
    return heading.captured(1).toStdString();
}

QByteArray SaveWriter::bytesOf(const Snapshot& snapshot) {
    const Codec codec(*snapshot.origin.scenario);
    QByteArray bytes;
    const auto put = [&](const auto&... parts) { (bytes.append(QByteArrayView(parts)), ...); };
    put(R"({"format": ")", kSaveFormat, R"(", "version": )", std::to_string(kSaveVersion),
        ",\n\"identity\": ", Json(snapshot.origin.identity).dump(), R"(, "seed": ")",
        std::to_string(snapshot.origin.seed), R"(", "done": )", std::to_string(snapshot.cursor),
        ",\n\"scenario\": ", snapshot.origin.scenario->source,
        ",\n\"notebook\": ", codec.encode(*snapshot.notebook).dump(), ",\n\"actions\": [");
    m_texts.resize(snapshot.actions.size());
    const Scenario* inForce = snapshot.origin.scenario.get();
    for (std::size_t i = 0; i < m_texts.size(); ++i) {
        const auto& action = snapshot.actions[i];
        if (m_texts[i].first != action) m_texts[i] = {action, textOf(*inForce, *action)};
        if (action->scenario) inForce = action->scenario.get();
        put(i == 0 ? "\n" : ",\n", m_texts[i].second);
    }
    put("]}\n");
    if (bytes.size() > limits::kSaveBytes) throw Error(wouldPassLimit(limits::kSaveBytes));
    return bytes;
}

} // namespace albilande
