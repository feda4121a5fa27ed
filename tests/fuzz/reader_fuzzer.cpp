// Feeds each reader of files, for libFuzzer. Anything but an Error is a fault. The way to run it is
// in docs/architecture.md.

#include "campaign/autoplay.h"
#include "campaign/status.h"
#include "document/result_import.h"
#include "maker/editable.h"
#include "maker/geojson.h"
#include "storage/json_text.h"
#include "storage/scenario_file.h"
#include "storage/scenario_reader.h"
#include "storage/spreadsheet.h"
#include "text/briefing.h"
#include "text/recap.h"

namespace albilande {

namespace {

void playALittle(Campaign campaign) {
    statusOf(campaign);
    recapOf(campaign);
    for (const BattleRecord& record : campaign.annals().battles)
        briefingOf(campaign, record.number());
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
    planImport(kCampaign, parseResults(decodeText(bytes, std::nullopt)));
}

void read(const QByteArray& reader, const QByteArray& bytes) {
    if (reader == "save") playALittle(parseSave(bytes));
    if (reader == "results") readResults(bytes);
    if (reader == "geojson") scenarioFrom(GeoJson(parseJson(bytes)), "Map");
    if (reader != "scenario") return;
    const Json draft = editableDraft(parseJson(bytes));
    playALittle(Campaign::begin(readScenario(JsonCursor(draft)), {}, 1));
}

} // namespace

} // namespace albilande

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        albilande::read(qgetenv("ALBILANDE_READER"), {data, static_cast<qsizetype>(size)});
    } catch (const albilande::Error&) {
        return 0;
    }
    return 0;
}
