#include "campaign/campaign.h"
#include "render/decorations.h"
#include "render/look.h"
#include "render/map_painter.h"
#include "render/pictures.h"
#include "render/shield.h"
#include "render/toy_soldier.h"
#include "storage/period.h"
#include "storage/scenario_reader.h"
#include "tests/cartography/sample_maps.h"
#include "tests/support/pictures.h"

#include <QDir>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace albilande::maps {
namespace {

using testing::HasSubstr;

std::shared_ptr<const Scenario> oldeWith(const std::function<void(Json&)>& change) {
    Json json = Json::parse(oldeAlbilande()->source);
    change(json);
    return readScenario(JsonCursor(json));
}

std::string faultWith(const std::function<void(Json&)>& change) {
    try {
        oldeWith(change);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

auto flying(const char* flag) {
    return [flag](Json& json) { json["factions"][0]["flag"] = Json::parse(flag); };
}

QImage drawnOnGrey(const std::function<void(QPainter&)>& draw) {
    QImage image(100, 100, QImage::Format_RGB32);
    image.fill(Qt::gray);
    QPainter painter(&image);
    draw(painter);
    painter.end();
    return image;
}

QImage armsIn(const Scenario& scenario) {
    return drawnOnGrey(
        [&](QPainter& on) { paintShield(on, {0, 0, 100, 100}, scenario, FactionId{0}); });
}

TEST(Looks, EachIsWholeAndHasMarkersOfItsOwn) {
    Scenario scenario = *oldeAlbilande();
    std::vector<QImage> markers;
    for (const QFileInfo& file : QDir(":/data/looks").entryInfoList()) {
        scenario.look = file.baseName().toStdString();
        for (const MapStyle& style : {lookOf(scenario).day, lookOf(scenario).night})
            for (const QColor& ground : {style.paper, style.land, style.desert, style.halo})
                EXPECT_GT(std::abs(qGray(style.text.rgb()) - qGray(ground.rgb())), 140)
                    << scenario.look;
        const QImage marker = drawnOnGrey(
            [&](QPainter& on) { paintMuster(on, {50, 80}, 1, scenario, FactionId{1}); });
        for (const QImage& other : markers) EXPECT_FALSE(lookAlike(marker, other)) << scenario.look;
        markers.push_back(marker);
    }
    for (const std::string& period : shippedPeriods())
        EXPECT_NO_THROW(lookNamed(periodNamed(period)["look"])) << period;
}

TEST(Looks, AnUnknownOneIsRefused) {
    EXPECT_THAT(faultWith([](Json& json) { json["look"] = "medeival"; }),
                HasSubstr(R"(there is no look called "medeival"; did you mean "medieval"?)"));
    EXPECT_EQ(oldeWith([](Json& json) { json["look"] = "Science Fiction"; })->look,
              "science-fiction");
}

TEST(Looks, ADesertIsSandOnTheTableAndOnTheMap) {
    auto scenario = std::make_shared<Scenario>(*oldeAlbilande());
    const auto isSand = [](const QColor& colour) {
        return colour.red() > colour.green() + 5 && colour.green() > colour.blue() + 20;
    };
    EXPECT_TRUE(isSand(MapStyle::light().cloth(*scenario, Terrain::Desert)));
    EXPECT_FALSE(isSand(MapStyle::light().cloth(*scenario, Terrain::Open)));

    const PlaceId blue = region("whiffy");
    scenario->places[blue].terrain = Terrain::Desert;
    const MapPainter map(scenario);
    const QImage wash = drawnOnGrey([&](QPainter& on) {
        map.paintRegion({on, {{100, 100}, map.atlas().regions[blue].heart, 1}, MapStyle::light()},
                        blue, {(*scenario)[blue].home});
    });
    EXPECT_TRUE(isSand(wash.pixelColor(50, 50)));
}

TEST(Flags, ArePaintedInTheirPatternAndColours) {
    const QImage arms =
        armsIn(*oldeWith(flying(R"({"pattern": "saltire", "colours": ["#fff", "#00f"]})")));
    EXPECT_EQ(arms.pixelColor(50, 44), QColor(Qt::blue));
    EXPECT_EQ(arms.pixelColor(50, 16), QColor(Qt::white));
}

TEST(Flags, MayBeThePlayersPicture) {
    QImage picture(30, 20, QImage::Format_RGB32);
    picture.fill(Qt::green);
    const QImage arms = armsIn(*oldeWith([&](Json& json) {
        json["pictures"]["ours"] = pngOf(picture).toBase64().toStdString();
        flying(R"({"picture": "ours"})")(json);
    }));
    EXPECT_EQ(arms.pixelColor(50, 44), QColor(Qt::green));
    EXPECT_EQ(arms.pixelColor(15, 85), QColor(Qt::gray));
}

TEST(Flags, AMistakeIsNamed) {
    EXPECT_THAT(faultWith(flying(R"({"pattern": "saltier"})")),
                HasSubstr(R"(flag.pattern: "saltier" is not known here; did you mean "saltire"?)"));
    EXPECT_THAT(faultWith(flying(R"({"colours": ["#fff", "blue"]})")),
                HasSubstr(R"(flag.colours[1]: "blue" is not a colour)"));
    EXPECT_THAT(faultWith(flying(R"({"colours": [1, 2, 3, 4, 5, 6]})")),
                HasSubstr("the limit is 5"));
    EXPECT_THAT(faultWith(flying(R"({"picture": "lost"})")),
                HasSubstr(R"("lost" is not among the "pictures")"));
    EXPECT_THAT(faultWith(flying(R"({"colors": []})")), HasSubstr(R"(did you mean "colours"?)"));
    EXPECT_THAT(faultWith(flying(R"("saltire")")), HasSubstr("factions[0].flag"));
}

void expectMarkersClearOfNames(const MapPainter& map, PlaceId place, std::size_t armies) {
    const Viewport whole = Viewport::fitting(map.atlas().ornaments.sheet, {900, 620});
    Board board;
    board.markers.assign(armies, {FactionId{0}, place});
    for (const auto& [army, stand] : map.stands(board))
        for (const double zoom : {1.0, 1.5, 3.0}) {
            const Viewport view{whole.size, stand.foot, whole.scale * zoom};
            std::vector<QRectF> names;
            for (const MapLabel& label : map.labels(view)) names.push_back(label.name);
            EXPECT_EQ(areaCovered(stand.boxIn(view), names), 0)
                << armies << " at " << map.scenario()[place].name << " by " << zoom;
        }
}

TEST(Markers, KeepClearOfNamesOnEveryShippedMap) {
    for (const QString& name : shippedScenarios()) {
        const MapPainter map(loadScenario(name));
        if (!map.hasMap()) continue;
        const std::size_t most = map.scenario().armies.empty() ? 2 : 3;
        for (const PlaceId place : map.scenario().places.ids())
            for (std::size_t armies = 1; armies <= most; ++armies)
                expectMarkersClearOfNames(map, place, armies);
    }
}

TEST(Tags, WhatTheRulebookShowsOfAPlaceIsOnTheMap) {
    const auto scenario = oldeWith([](Json& json) {
        json["rules"] = {R"(rulebook "Tags")",
                         R"(a place may be capital "The seat of power.")",
                         R"(each place has corn = 0 "corn")",
                         R"(each place has secret = 1)",
                         R"(each place has onward, a place "leads to")",
                         R"(each turn)",
                         R"(  by hand "Play.")"};
        json["places"][0]["has"] = {
            {"capital", true}, {"corn", 3}, {"onward", json["places"][5]["id"]}};
    });
    const Board board = Campaign::begin(scenario).now().board();
    EXPECT_THAT(board.tags,
                testing::UnorderedElementsAre(PlaceTag{PlaceId{0}, "capital", "capital"},
                                              PlaceTag{PlaceId{0}, "corn", "3 corn"}));
    EXPECT_THAT(board.leaps, testing::ElementsAre(Leap{PlaceId{0}, PlaceId{5}}));

    const MapPainter map(scenario);
    const auto pictureOf = [&](const Board& shown) {
        return map.picture(shown, MapStyle::light(), {700, 600});
    };
    const QImage bare = pictureOf({});
    for (const PlaceTag& tag : board.tags)
        EXPECT_FALSE(lookAlike(pictureOf({{}, {}, {}, {}, {}, {tag}}), bare)) << tag.text;
    EXPECT_FALSE(lookAlike(pictureOf({{}, {}, {}, {}, {}, {}, board.leaps}), bare));
}

TEST(Arrows, LeaveNamesUntouched) {
    const MapPainter map(oldeAlbilande());
    const Viewport view = Viewport::fitting(map.atlas().ornaments.sheet, {900, 700});
    Board board;
    for (const auto& [from, to] : map.scenario().links)
        board.attacks.push_back({FactionId{0}, {{from, to}}, true});
    QImage image(900, 700, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    const QImage blank = image;
    QPainter painter(&image);
    map.paintAttacks({painter, view, MapStyle::light()}, board);
    painter.end();
    EXPECT_NE(image, blank);
    for (const MapLabel& label : map.labels(view))
        EXPECT_EQ(image.copy(label.name.toRect()), blank.copy(label.name.toRect()));
}

TEST(Looks, EachFolkHasFiguresOfItsOwn) {
    std::vector<QImage> seen;
    for (const std::string_view folk : namesOf(Folk{})) {
        const auto scenario = oldeWith([&](Json& json) { json["factions"][0]["figures"] = folk; });
        const QImage drawn = drawnOnGrey(
            [&](QPainter& painter) { paintMuster(painter, {40, 70}, 1, *scenario, FactionId{0}); });
        EXPECT_EQ(std::ranges::count(seen, drawn), 0) << folk;
        seen.push_back(drawn);
    }
}

TEST(Looks, ATitlesArticleJoinsItsHeading) {
    using Lines = std::pair<QString, QString>;
    EXPECT_EQ(linesOfTitle("A Survey of", "The Fens"), Lines("A Survey of the", "Fens"));
    EXPECT_EQ(linesOfTitle("Situation Map", "The Fens"), Lines("Situation Map", "The Fens"));
}

} // namespace
} // namespace albilande::maps
