#include "cartography/atlas.h"
#include "cartography/geometry.h"
#include "cartography/shoreline.h"
#include "maker/adjacency.h"
#include "maker/map_import.h"
#include "maker/reshaping.h"
#include "render/labels.h"
#include "tests/maker/outlines.h"
#include "tests/support/files.h"
#include "tests/support/pattern.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

Json collectionOf(const std::vector<std::pair<std::string, Polygon>>& areas) {
    Json features = Json::array();
    for (const auto& [name, polygon] : areas)
        features.push_back(
            {{"type", "Feature"},
             {"properties",
              {{"kind", "county"},
               {"ref", "E0" + std::to_string(features.size())},
               {"title", name}}},
             {"geometry", {{"type", "MultiPolygon"}, {"coordinates", jsonOf(Shape{polygon})}}}});
    return {{"type", "FeatureCollection"}, {"features", features}};
}

Json imported(const Json& map, const std::optional<std::string>& property = {}) {
    return draftFromMap(parseMapFile(QByteArray::fromStdString(map.dump())), {"Test", property})
        .draft;
}

ImportedMap importedSample(const QString& name) {
    return draftFromMap(readMapFile(sampleMap(name)), {"Test"});
}

TEST(GeoJsonImport, BordersComeFromEdgesAndIslandsGetCrossings) {
    Line backwards = box(1100, 1100);
    std::ranges::reverse(backwards);
    const Json draft = imported(collectionOf({{"Enclave", {box(1030, 1030, 30, 30)}},
                                              {"Anne", {box(1000, 1000)}},
                                              {"Bess", {box(1100, 1000), box(1130, 1030, 30, 30)}},
                                              {"Cora", {box(1000, 1100)}},
                                              {"Dora", {backwards}},
                                              {"Isle", {box(1204, 1110, 60, 80)}},
                                              {"Anne", {box(1130, 1030, 30, 30)}}}));
    EXPECT_THAT(pairsIn(draft, "links"), UnorderedElementsAre("anne-bess", "anne-cora", "bess-dora",
                                                              "cora-dora", "anne-enclave"));
    EXPECT_THAT(pairsIn(draft, "crossings"), ElementsAre("dora-isle"));
    EXPECT_EQ(draft["places"][1]["shape"].size(), 2U);
    EXPECT_EQ(scenarioFrom(draft)->places.size(), 6U);
}

TEST(GeoJsonImport, OutlinesThatDoNotQuiteMatchStillBorderAndLeaveNoFalseCoast) {
    std::vector<std::pair<std::string, Polygon>> areas;
    for (int cell = 0; cell < 9; ++cell) {
        const auto [row, column] = std::div(cell, 3);
        areas.push_back({std::string("Shire") + static_cast<char>('a' + cell),
                         {box(1000 + column * 100 + 0.6 * (cell % 2),
                              1000 + row * 100 + 0.4 * column, 99.2, 100.9 - 1.7 * (cell % 2))}});
    }
    const Json draft = imported(collectionOf(areas));
    EXPECT_EQ(draft["links"].size(), 12U);
    EXPECT_EQ(pairsIn(draft, "coasts").size(), 8U);
}

TEST(GeoJsonImport, DegreesAreProjectedEvenAcrossTheDateLine) {
    const Json draft = imported(collectionOf({{"West", {box(178, 59.5, 2, 1)}},
                                              {"East", {box(-180, 59.5, 2, 1)}},
                                              {"North", {box(178, 60.5, 2, 1)}}}));
    const Outlines outlines = outlinesOf(inspectScenario(draft).scenario);
    const Bounds west = boundsOf(outlines[PlaceId{0}]);
    EXPECT_NEAR(west.width() / west.height(), 1, 0.06);
    EXPECT_NEAR(boundsOf(outlines[PlaceId{1}]).low.x, west.high.x, 5);
    EXPECT_LT(boundsOf(outlines[PlaceId{2}]).low.y, west.low.y);
}

TEST(GeoJsonImport, CellsBecomeProvincesAndMistakesAreNamed) {
    Json cells = collectionOf({{"", {box(0, 0, 1, 1)}},
                               {"", {box(1, 0, 1, 1)}},
                               {"", {box(2, 0, 1, 1)}},
                               {"", {box(3, 0, 1, 1)}}});
    for (int i = 0; Json & cell : cells["features"]) {
        cell["properties"] = {{"id", i},      {"province", 1 + i / 2},
                              {"state", 1},   {"biome", 6},
                              {"height", 20}, {"type", i == 3 ? "ocean" : "island"}};
        ++i;
    }
    const Json draft = imported(cells);
    EXPECT_EQ(draft["places"].size(), 2U);
    EXPECT_EQ(draft["places"][0]["terrain"], "wooded");
    EXPECT_THAT(errorOf([&] { imported(cells, "provence"); }),
                HasSubstr(R"(did you mean "province")"));
    EXPECT_THAT(errorOf([] { imported(Json{{"type", "Point"}, {"coordinates", {1, 2}}}); }),
                HasSubstr("no areas"));
}

TEST(GeoJsonImport, NoRegionIsLostToAMisspeltTypeOrAStrayCharacter) {
    Json map =
        collectionOf({{"Fell\x1B", {box(0, 0)}}, {"Dale", {box(100, 0)}}, {"Mire", {box(200, 0)}}});
    EXPECT_EQ(imported(map, "title")["places"][0]["name"], "Fell");
    map["features"][2]["geometry"]["type"] = "Multipolygon";
    EXPECT_THAT(errorOf([&] { imported(map); }),
                AllOf(HasSubstr("features[2]"), HasSubstr(R"(did you mean "MultiPolygon")")));
}

TEST(GeoJsonImport, TheDateLineIsNoEdge) {
    const Json uncut = importedSample("dateline_uncut.geojson").draft;
    EXPECT_THAT(pairsIn(uncut, "links"), ElementsAre("east-middle", "middle-west"));
    const Bounds row = boundsOfAll(outlinesOfDraft(uncut));
    EXPECT_NEAR(row.width() / row.height(), 5.6, 0.4);
    const Json cut = importedSample("dateline_cut_border.geojson").draft;
    EXPECT_THAT(pairsIn(cut, "links"), ElementsAre("east-west"));
    EXPECT_THAT(pairsIn(cut, "crossings"), IsEmpty());
}

TEST(GeoJsonImport, NorthIsUpAndAnySystemInDegreesIsProjected) {
    const Outlines wide = outlinesOfDraft(importedSample("crowded_west.geojson").draft);
    EXPECT_NEAR(boundsOf(wide.back()).low.y, boundsOfAll(wide).low.y, 3);
    EXPECT_GT(boundsOfAll(wide).width(), 4 * boundsOfAll(wide).height());
    const Bounds square = boundsOfAll(outlinesOfDraft(importedSample("crs_7844.geojson").draft));
    EXPECT_NEAR(square.width() / square.height(), 1, 0.06);
}

TEST(GeoJsonImport, NamelessLandIsForeignAndThePlayerIsTold) {
    const ImportedMap map = importedSample("unnamed_land.geojson");
    EXPECT_EQ(map.draft["places"].size(), 3U);
    EXPECT_FALSE(map.draft["backdrop"]["lands"].empty());
    EXPECT_THAT(map.remarks, ElementsAre("2 areas have no name, and are drawn as foreign land."));
}

TEST(GeoJsonImport, AProvinceHasTheTerrainOfMostOfItInTheFilesOwnUnit) {
    for (const double unit : {1.0, 3.281, 0.5468}) {
        Json cells = collectionOf({});
        for (int i = 0; const int level : {2, 50, 53, 57, 3, 21, 23, 24, 31, 33, 37, 7}) {
            Json cell = collectionOf({{"", {box(i, 0, 1, 1)}}})["features"][0];
            cell["properties"] = {{"id", i},
                                  {"province", 1 + i / 4},
                                  {"state", 1},
                                  {"biome", 4},
                                  {"height", std::round(level * level * unit)}};
            cells["features"].push_back(cell);
            ++i;
        }
        const Json places = imported(cells)["places"];
        EXPECT_EQ(places[0]["terrain"], "mountains") << unit;
        EXPECT_EQ(places[1]["terrain"], "open") << unit;
        EXPECT_EQ(places[2]["terrain"], "hilly") << unit;
    }
}

TEST(GeoJsonImport, ACountryCanLieInForeignLand) {
    const Folder folder;
    const Ran ran = runCli({"scenario", "from-geojson", sampleMap("crs_7844.geojson"),
                            folder.path("a.json"), "--inland"});
    ASSERT_EQ(ran.status, 0) << ran.err;
    const auto scenario = scenarioFrom(Json::parse(folder.read("a.json").toStdString()));
    EXPECT_THAT(scenario->coasts, IsEmpty());
    const Atlas atlas = drawAtlas(*scenario);
    EXPECT_THAT(atlas.sea.buoys, IsEmpty());
    EXPECT_TRUE(contains(atlas.foreign, atlas.ornaments.sheet.low));
}

TEST(GeoJsonImport, ARaggedFrontierHasLandBeyondItAndNoLakes) {
    std::vector<std::pair<std::string, Polygon>> areas;
    for (int row = 0; row < 4; ++row) {
        Line east{{1100, 1000.0 + 100 * row}};
        for (int tooth = 0; tooth <= 20; ++tooth)
            east.push_back(
                {1200.0 + tooth % 2 * (10 + 7 * (tooth % 5)), 1000.0 + 100 * row + 5 * tooth});
        east.insert(east.end(), {{1100, 1100.0 + 100 * row}, east.front()});
        areas.push_back({std::string("East") + static_cast<char>('a' + row), {east}});
        areas.push_back(
            {std::string("West") + static_cast<char>('a' + row), {box(1000, 1000 + 100 * row)}});
    }
    Json draft = imported(collectionOf(areas));
    for (const std::size_t place : {2U, 4U}) {
        const Bounds bounds = boundsOf(outlinesOfDraft(draft)[idAt<PlaceId>(place)]);
        toggleFrontier(draft, {bounds.high.x, bounds.centre().y});
    }
    const Scenario scenario = inspectScenario(draft).scenario;
    Outlines all = outlinesOf(scenario);
    all.push_back(scenario.backdrop.lands);
    EXPECT_EQ(landOf(all).front().size(), 1U);
    for (const std::string& step : pairsIn(draft, "coasts"))
        EXPECT_THAT(step, testing::Not(hasPattern("east[bc]")));
}

TEST(GeoJsonImport, ALargeRegionIsNamedAmongAnyNumberOfSmallOnes) {
    const Scenario scenario =
        inspectScenario(importedSample("big_and_tiny.geojson").draft).scenario;
    const Atlas atlas = drawAtlas(scenario);
    QStringList names;
    for (const MapLabel& label : Labeller(scenario, atlas.regions)
                                     .place(Viewport::fitting(atlas.ornaments.sheet, {900, 600})))
        names << label.lines;
    EXPECT_THAT(names, UnorderedElementsAre("Northland", "Southland", "Farland"));
}

TEST(MapFiles, OtherKindsAreRefusedInPlainWords) {
    const auto refusal = [](const QByteArray& bytes) {
        return errorOf([&] { parseMapFile(bytes); });
    };
    EXPECT_THAT(errorOf([] { readMapFile(sampleMap("three_places.map")); }),
                HasSubstr("trace its picture"));
    EXPECT_THAT(errorOf([] { readMapFile(sampleMap("trace_framed.png")); }), HasSubstr("trace it"));
    EXPECT_THAT(refusal(R"(<?xml version="1.0"?><kml xmlns="k"></kml>)"), HasSubstr("is KML"));
    EXPECT_THAT(refusal("PK\x03\x04"), HasSubstr("compressed"));
    EXPECT_THAT(refusal("name,x,y"), HasSubstr("use GeoJSON or SVG"));
    EXPECT_THAT(refusal("<svg><path"), HasSubstr("damaged SVG, at line 1"));
    EXPECT_THAT(refusal("<svg>" + QByteArray("<g>").repeated(100)), HasSubstr("nested deeper"));
    EXPECT_THAT(refusal("[" + QByteArray("[1,1],").repeated(2'500'000)),
                HasSubstr("limit of 2000000 points"));
}

TEST(SvgImport, NamedPathsBecomeRegionsTheRightWayUp) {
    const Json draft = importedSample("six_regions.svg").draft;
    EXPECT_THAT(pairsIn(draft, "links"),
                ElementsAre("ash-birch", "ash-damson", "birch-cedar", "birch-elm", "cedar-fir",
                            "damson-elm", "elm-fir"));
    const Outlines outlines = outlinesOfDraft(draft);
    EXPECT_LT(boundsOf(outlines.front()).low.y, boundsOf(outlines.back()).low.y);
}

TEST(SvgImport, ShapesAreNamedAsDrawingProgramsNameThemAndOrnamentIsLeftOut) {
    const MapFile map = parseMapFile(R"svg(<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="i">
        <defs><rect id="tile" width="10" height="10"/></defs>
        <rect id="Paper" x="-500" y="-500" width="1000" height="1000"/>
        <g id="Counties" transform="translate(100,0) scale(2)">
          <path id="path12" i:label="Ring" d="M0 0h10v10H0zm2 2h5v5h-5z"/>
          <polygon points="10,0 20,0 20,10"><title>St Ives</title></polygon>
          <g id="Isle_x20_of_Man_1_"><rect width="1" height="1"/><rect x="2" width="1" height="1"/></g>
          <use href="#tile" x="30" data-name="Copy"/>
          <path id="Round" d="M40-0a5 5 0 1010 0 5 5 0 10-10 0Z"/>
          <path id="Bowed" d="M60 0c0-.1e2 10-10 10 0s-10 10-10 0"/>
          <path id="River" style="fill:none" d="M0 0L5 5 9 2"/>
          <circle id="circle7" r="1"/>
          <rect id="Hidden" display="none" width="5" height="5"/>
        </g></svg>)svg");
    std::map<std::string, double> areas;
    for (const MapFile::Feature& feature : map.features)
        areas[MapFile::nameOf(feature, "name")] += Geometry::area(feature.shape).size() / 4;
    const auto about = [](const char* name, double area) {
        return testing::Pair(name, testing::DoubleNear(area, area / 25));
    };
    EXPECT_THAT(areas,
                UnorderedElementsAre(about("Ring", 75), about("St Ives", 50),
                                     about("Isle of Man", 2), about("Copy", 100),
                                     about("Round", 78.5), about("Bowed", 120), about("", 3.14)));
    EXPECT_EQ(boundsOf(map.features.front().shape).low.x, 100);
    EXPECT_THAT(draftFromMap(map, {"Test"}).remarks,
                ElementsAre("One shape has no name, and is left out."));
}

} // namespace

} // namespace albilande
