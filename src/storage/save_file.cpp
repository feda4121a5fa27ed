#include "storage/save_file.h"

#include "core/alongside.h"
#include "core/codec.h"
#include "core/limits.h"
#include "core/say.h"
#include "storage/files.h"
#include "storage/format_1/save.h"
#include "storage/json_text.h"
#include "storage/scenario_reader.h"
#include "storage/step_lines.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>

namespace albilande {
namespace {

constexpr std::string_view kSaveFormat = "albilande-campaign";
constexpr int kHeadingBytes = 300;
constexpr int kSaveVersion = 2;

// Kept as text, since other JSON tools would round a number this large.
std::uint64_t readWideNumber(const JsonCursor& at) {
    const auto value = parseInteger<std::uint64_t>(at.text());
    if (!value) at.fail(Say::tr("%1 is not a whole number", inQuotes(at.text())));
    return *value;
}

using StepReader = std::function<Step(const Codec&, const JsonCursor&)>;

Step readWholeStep(const Codec& codec, const JsonCursor& at) {
    const JsonCursor changes = at["changes"];
    if (!changes.json().is_object()) changes.fail(Say::tr("expected an object in { }"));
    Step step = readStepHead(codec, at);
    step.changes = SharedText(changes.json().dump());
    return step;
}

Action readAction(const Scenario& before, const JsonCursor& at, const StepReader& stepIn) {
    Action action{{}, readWideNumber(at["dice"])};
    if (const auto changes = at.find("scenario")) {
        Json revised = Json::parse(before.source);
        revised.merge_patch(changes->json());
        action.scenario = readScenario(JsonCursor(revised));
        checkRevision(before, *action.scenario);
    }
    const Codec codec(action.scenario ? *action.scenario : before);
    for (const JsonCursor& step : at["steps"].items()) action.steps.push_back(stepIn(codec, step));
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
        if (&step != &action.steps.front()) text += ',';
        const std::string head = R"({"answers":)" + codec.encode(step.answers).dump()
                                 + R"(,"facts":)" + codec.encode(step.facts).dump()
                                 + (step.isWaymark ? R"(,"waymark":true)" : "");
        appendStep(text, {head, step.changes.view()});
    }
    return text
           + (action.notes.empty() ? "]}"
                                   : R"(],"notes":)" + codec.encode(action.notes).dump() + '}');
}

History::Actions readActions(const Scenario& first, const JsonCursor& root,
                             const StepReader& stepIn) {
    History::Actions actions;
    const Scenario* inForce = &first;
    for (const JsonCursor& action : root["actions"].items()) {
        actions.push_back(std::make_shared<const Action>(readAction(*inForce, action, stepIn)));
        if (actions.back()->scenario) inForce = actions.back()->scenario.get();
    }
    return actions;
}

Campaign campaignOf(const JsonCursor& root, std::shared_ptr<const Scenario> scenario,
                    History::Actions actions) {
    const Codec codec(*scenario);
    Origin origin{std::move(scenario), readWideNumber(root["seed"]), root["identity"].text()};
    History history;
    for (auto& action : actions) history.append(std::move(action));
    history.moveTo(
        static_cast<std::size_t>(root["done"].integer(1, static_cast<int>(history.cursor()))));
    return {std::move(origin), std::move(history), codec.read<Notebook>(root["notebook"])};
}

int versionOfSave(const JsonCursor& root) {
    return checkFormat(root, kSaveFormat, kSaveVersion, Say::tr("campaign"));
}

/// None unless the save is sound, and laid out as it was written.
std::optional<Campaign> readStepByStep(const QByteArray& bytes,
                                       const ScenarioWatcher& watcher) try {
    const auto whole = std::make_shared<const QByteArray>(bytes); // the steps point into it
    const PartedSave save = partSteps(*whole);
    if (save.steps.empty()) return std::nullopt;
    auto changesAreSound = alongside([&save] {
        StepParser checker;
        return std::ranges::all_of(
            save.steps, [&](const StepText& step) { return checker.hasSoundChanges(step); });
    });
    const Json document = parseJson(save.rest);
    const JsonCursor root(document);
    if (versionOfSave(root) != kSaveVersion) return std::nullopt;
    const auto scenario = readScenario(root["scenario"]);
    if (watcher) watcher(scenario);
    StepParser parser;
    auto next = save.steps.begin();
    auto actions = readActions(*scenario, root, [&](const Codec& codec, const JsonCursor& at) {
        if (!at.json().is_null() || next == save.steps.end()) return readWholeStep(codec, at);
        Step step = parser.readHead(codec, *next);
        step.changes = {whole, next++->changes};
        return step;
    });
    if (next != save.steps.end() || !changesAreSound.get()) return std::nullopt;
    return campaignOf(root, scenario, std::move(actions));
} catch (const Error&) {
    return std::nullopt; // only the whole document can tell where the damage is
}

/// Its first group is the campaign's identity.
QRegularExpressionMatch headingOf(const QByteArray& start) {
    static const QRegularExpression kHeading(
        QString(R"re(\A[^"]*"format":\s*"%1"(?:[^{]*?"identity":\s*"([^"]*)")?)re")
            .arg(QString::fromStdString(std::string(kSaveFormat))));
    return kHeading.match(QString::fromUtf8(start.left(kHeadingBytes)));
}

Json wholeDocument(const QByteArray& bytes) try {
    return parseJson(bytes);
} catch (const Error& error) {
    if (!headingOf(bytes).hasMatch()) throw;
    throw Error(Say::tr("is damaged, perhaps by a copy that did not finish. It %1", error.what()));
}

} // namespace

Campaign parseSave(const QByteArray& bytes, bool* upgraded, const ScenarioWatcher& watcher) {
    if (upgraded) *upgraded = false;
    if (auto campaign = readStepByStep(bytes, watcher)) return std::move(*campaign);
    Json document = wholeDocument(bytes);
    const JsonCursor root(document);
    const int version = versionOfSave(root);
    if (upgraded) *upgraded = version < kSaveVersion;
    const auto scenario =
        version == 1 ? format_1::upgradeSave(document) : readScenario(root["scenario"]);
    return campaignOf(root, scenario, readActions(*scenario, root, readWholeStep));
}

std::optional<std::string> identityOfSave(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) return std::nullopt;
    const auto heading = headingOf(file.read(kHeadingBytes));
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
