// Making a scenario: the generator, GeoJSON, tracing, and edits in a real window.

#include "cartography/geometry.h"
#include "maker/generator.h"
#include "maker/map_import.h"
#include "maker/reshaping.h"
#include "maker/traced_map.h"
#include "tests/bench/workload.h"
#include "tests/support/player.h"
#include "tests/support/sketch.h"
#include "ui/editor/draft_canvas.h"
#include "ui/editor/editor_screen.h"

#include <QApplication>
#include <QTabBar>

namespace albilande {

namespace {

using Edit = std::function<void(Drafting&, DraftCanvas&, int)>;

void addGenerator(const std::string& name, const LandRecipe& recipe) {
    addBenchmark("maker/" + name + "/generate", 5, [recipe](benchmark::State& state) {
        for (LandRecipe next = recipe; [[maybe_unused]] const auto run : state) {
            ++next.seed;
            timeRun(state, [&] { generateScenario(next); });
        }
    });
}

void importOutlines(benchmark::State& state, const LandRecipe& recipe) {
    const Json land = generateScenario(recipe);
    Json map{{"type", "FeatureCollection"}};
    for (const Json& place : land["places"])
        map["features"].push_back(
            {{"type", "Feature"},
             {"properties", {{"name", place["name"]}}},
             {"geometry", {{"type", "MultiPolygon"}, {"coordinates", place["shape"]}}}});
    const QByteArray file = QByteArray::fromStdString(map.dump());
    for ([[maybe_unused]] const auto run : state)
        timeRun(state, [&] { draftFromMap(parseMapFile(file), {"Imported"}); });
}

void measureEdit(benchmark::State& state, const LandRecipe& recipe, const Edit& edit) {
    Player player({}, {1440, 900});
    player.window().editScenario(keepNewScenario(generateScenario(recipe)));
    DraftCanvas& canvas = *player.find<DraftCanvas>();
    for (int run = 0; [[maybe_unused]] const auto each : state) {
        QTest::qWait(200);
        timeRun(state, [&] {
            edit(player.window().editorScreen()->drafting(), canvas, run++);
            Player::settle();
        });
    }
}

void renamePlace(Drafting& drafting, DraftCanvas&, int) {
    drafting.edit([&](Json& draft) { draft["places"][0]["name"] = drafting.newName(); });
}

void dragBorder(Drafting& drafting, DraftCanvas&, int run) {
    const Point corner =
        drafting.scenario()[idAt<PlaceId>(static_cast<std::size_t>(run))].shape[0][0][0];
    drafting.edit([&](Json& draft) { pullBorders(draft, corner, corner + Point{4, 4}, 30); });
}

void clickRegion(Drafting&, DraftCanvas& canvas, int run) {
    QTest::mouseClick(&canvas, Qt::LeftButton, {},
                      canvas.view()
                          .toScreen(canvas.labelOf(idAt<PlaceId>(static_cast<std::size_t>(run))))
                          .toPoint());
}

void handOver(Drafting& drafting, DraftCanvas&, int run) {
    drafting.edit([&](Json& draft) {
        draft["places"][0]["home"] = draft["factions"][static_cast<std::size_t>(run % 2)]["id"];
    });
}

/// A different page each time, so each has first to be made.
void turnPage(Drafting&, DraftCanvas& canvas, int) {
    auto* tabs = canvas.window()->findChild<QTabBar*>();
    int page = tabs->currentIndex() + 1;
    while (!tabs->isTabVisible(page)) ++page;
    tabs->setCurrentIndex(page);
}

void rollWheel(Drafting&, DraftCanvas& canvas, int run) {
    QWheelEvent roll({300, 300}, {}, {}, {0, run % 2 == 0 ? 120 : -120}, {}, {}, Qt::NoScrollPhase,
                     false);
    QApplication::sendEvent(&canvas, &roll);
}

} // namespace

void addMakerBenchmarks() {
    for (const auto& [name, places] : {std::pair<std::string, int>("usual", 21), {"large", 210}}) {
        const LandRecipe recipe{.places = places};
        addGenerator(name, recipe);
        addBenchmark("maker/" + name + "/geojson", 3,
                     [recipe](benchmark::State& state) { importOutlines(state, recipe); });
        for (const auto& [gesture, edit] : {std::pair<const char*, Edit>("/rename", renamePlace),
                                            {"/select", clickRegion},
                                            {"/hand_over", handOver},
                                            {"/turn_page", turnPage},
                                            {"/drag_border", dragBorder},
                                            {"/zoom", rollWheel}})
            addBenchmark(
                "editor/" + name + gesture, 10,
                [recipe, act = edit](benchmark::State& state) { measureEdit(state, recipe, act); });
    }
    addGenerator("roads", {"point-to-point"});
    addBenchmark("maker/usual/trace", 3, [](benchmark::State& state) {
        const PencilSketch sketch;
        for ([[maybe_unused]] const auto run : state) {
            Json draft = blankDraft("area", "Traced");
            timeRun(state, [&] { traceIntoDraft(draft, sketch.picture, {}); });
        }
    });
    addBenchmark("maker/usual/trace_click", 20, [](benchmark::State& state) {
        const PencilSketch sketch;
        TracedMap map(sketch.picture, {{0, 0}, {1800, 1500}});
        Json draft = blankDraft("area", "Traced");
        for (auto next = sketch.outlines.begin(); [[maybe_unused]] const auto run : state) {
            const Point heart = Geometry::area(*next++).heart();
            timeRun(state, [&] { map.addRegion(draft, heart, [] { return "Shire"; }); });
        }
    });
}

} // namespace albilande
