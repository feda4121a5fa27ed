// Feeds each reader of files, for libFuzzer. Anything but an Error is a fault. The way to run it is
// in docs/architecture.md.

#include "campaign/autoplay.h"
#include "campaign/outlook.h"
#include "campaign/roll_of_honour.h"
#include "campaign/status.h"
#include "cartography/atlas.h"
#include "document/result_import.h"
#include "maker/editable.h"
#include "maker/map_import.h"
#include "maker/pieces/adding.h"
#include "maker/set_out.h"
#include "maker/traced_map.h"
#include "rulebook/compile.h"
#include "storage/json_text.h"
#include "storage/result_file.h"
#include "storage/save_file.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "text/briefing.h"
#include "text/recap.h"
#include "text/story/story.h"

namespace albilande {

namespace {

/// A refusal of one thing must not hide a fault in the next.
void unlessRefused(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error&) {
        return;
    }
}

void lookAt(const Campaign& campaign) {
    statusOf(campaign);
    recapOf(campaign);
    unlessRefused([&] { rollOfHonour(Statistics(campaign)); });
    unlessRefused([&] { forecast(campaign.now(), assumptionsOf(campaign), {0, 2}); });
    storyOf(campaign, chaptersOf(campaign));
    for (const BattleRecord& record : campaign.annals().battles)
        unlessRefused([&] { briefingOf(campaign, record.number()); });
    for (std::size_t moment = 1; moment < campaign.present(); ++moment)
        unlessRefused([&] { campaign.at(moment)->board(); });
}

void playALittle(Campaign campaign) {
    lookAt(campaign);
    for (int step = 0; step < 12; ++step)
        campaign.act([](Recorder& recorder) { recorder.playAuto(); });
    while (campaign.canUndo()) campaign.undo();
}

void readResults(const QByteArray& bytes) {
    static const Campaign kCampaign = [] {
        Campaign campaign = Campaign::begin(loadScenario(kDefaultScenario), {}, 1);
        for (const Until until : {Until::Turn, Until::Turn, Until::Battle})
            campaign.act([&](Recorder& recorder) { playUntil(recorder, until); });
        return campaign;
    }();
    planImport(kCampaign, parseResults(bytes));
}

/// With as many sides as it asks for, a neutral, a place that nobody holds, and an army with none.
void playRulebook(const QByteArray& text) {
    static const Json kScenario = editableDraft(Json::parse(R"({
        "format": "albilande-scenario", "version": 2, "title": "Small", "rules": "by-hand",
        "factions": [{"id": "red", "name": "Red"}, {"id": "blue", "name": "Blue"},
                     {"id": "green", "name": "Green"}, {"id": "grey", "name": "Grey"}],
        "places": [{"id": "a", "name": "A", "home": "red"}, {"id": "b", "name": "B"},
                   {"id": "c", "name": "C", "home": "blue"}, {"id": "d", "name": "D", "home": "grey"}],
        "links": [["a", "b"], ["b", "c"], ["c", "d"], ["a", "d"]], "coasts": [["a", "c"]],
        "map": "roads", "routes": {"rail": [["b", "d"]]}, "terrain_cards": [], "weather": [],
        "troops": [{"id": "pike", "name": "Pike"}], "muster": {"full": {"pike": 2}}, "cards": [],
        "armies": [{"id": "van", "name": "Van", "faction": "red", "place": "a", "units": {"pike": 4}},
                   {"id": "host", "name": "Host", "faction": "blue", "place": "c", "units": {"pike": 4}},
                   {"id": "rear", "name": "Rear", "faction": "red", "units": {"pike": 1}}]})"));
    const auto rules = rulebook::compile(asUtf8(text).toStdString());
    const std::vector<Piece>& pieces = pieceShelf().pieces;
    unlessRefused(
        [&] { addPiece(*rules, pieces[static_cast<std::size_t>(text.size()) % pieces.size()]); });
    Json draft = kScenario;
    draft["rules"] = Json::array({rules->source});
    for (int index = 0; Json & faction : draft["factions"])
        faction["rank"] = index++ < rules->mostSides.value_or(3) ? "main" : "minor";
    unlessRefused([&] { firstSetOut(draft, 1); });
    Campaign campaign = Campaign::begin(readScenario(JsonCursor(draft)), {}, 1);
    unlessRefused([&] {
        for (int step = 0; step < 40; ++step)
            campaign.act([](Recorder& recorder) { recorder.playAuto(); });
    });
    const QByteArray save = SaveWriter().bytesOf(Snapshot(campaign));
    try {
        campaign = parseSave(save);
    } catch (const Error& error) {
        qFatal("what was saved cannot be opened: %s", error.what());
    }
    lookAt(campaign);
}

/// Each byte is a square of one colour.
void tracePicture(const QByteArray& bytes) {
    constexpr int kAcross = 24;
    const int down = std::min(kAcross, static_cast<int>(bytes.size()) / kAcross);
    if (down == 0) return;
    QImage squares(kAcross, down, QImage::Format_RGB32);
    for (int i = 0; i < kAcross * down; ++i)
        squares.setPixel(i % kAcross, i / kAcross,
                         qRgb(bytes[i] & 0xE0, (bytes[i] & 0x1C) * 8, (bytes[i] & 0x03) * 64));
    const QImage picture =
        squares.scaled(squares.size() * static_cast<double>(1 + bytes.size() % 6));
    Tracer::Clicks clicks;
    for (const char byte : bytes.right(bytes.size() % 4))
        clicks.regions.push_back(
            {(byte & 0x0F) * picture.width() / 15.0, (byte & 0xF0) * picture.height() / 240.0});
    Json draft = blankDraft("area", "Traced");
    traceIntoDraft(draft, picture, clicks);
}

void read(const QByteArray& reader, const QByteArray& bytes) {
    if (reader == "save") playALittle(parseSave(bytes));
    if (reader == "rulebook") playRulebook(bytes);
    if (reader == "results") readResults(bytes);
    if (reader == "outlines")
        draftFromMap(parseMapFile(bytes), {.title = "Map", .inForeignLand = bytes.size() % 2 == 0});
    if (reader == "picture") tracePicture(bytes);
    if (reader != "scenario") return;
    const Json draft = editableDraft(parseScenario(bytes));
    const auto scenario = readScenario(JsonCursor(draft));
    drawAtlas(*scenario);
    playALittle(Campaign::begin(scenario, {}, 1));
}

} // namespace

} // namespace albilande

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    albilande::unlessRefused([&] {
        albilande::read(qgetenv("ALBILANDE_READER"), {data, static_cast<qsizetype>(size)});
    });
    return 0;
}
