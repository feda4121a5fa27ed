#include "battle/table_plan.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

const std::array<PlayersGame, 7> kTables{{{.table = {72, 48}},
                                          {.table = {36, 36}},
                                          {.table = {60, 90, true}},
                                          {.table = {24, 24}},
                                          {.table = {72, 48}, .grid = Grid::Square},
                                          {.table = {36, 36}, .grid = Grid::Hex, .columns = 9},
                                          {.table = {36, 36}, .grid = Grid::Square, .columns = 8}}};

Battle dealtAtRandom(const Scenario& scenario, Generator& generator, Terrain ground) {
    Battle battle;
    battle.approach.byFleet = generator.below(5) == 0;
    while (const auto position = nextSquare(scenario, battle.field, ground)) {
        std::vector<std::size_t> pack;
        std::size_t card = 0;
        for (const int weight : terrainWeights(scenario, battle.field, ground))
            pack.insert(pack.end(), static_cast<std::size_t>(weight), card++);
        battle.field.squares.push_back(
            {*position, static_cast<TerrainCardId>(pack[generator.below(pack.size())]),
             generator.face(4) - 1});
    }
    return battle;
}

/// Every mission on every kind of ground.
void forEachPlan(const PlayersGame& game, const auto& check) {
    const Scenario& scenario = *oldeAlbilande();
    Generator generator(1);
    for (const Mission& mission : scenario.missions)
        for (std::size_t deal = 0; deal < 2 * namesOf(Terrain{}).size(); ++deal) {
            Battle battle = dealtAtRandom(scenario, generator, static_cast<Terrain>(deal / 2));
            battle.mission = mission.id;
            SCOPED_TRACE(testing::Message() << mission.id << ", deal " << deal << ", width "
                                            << game.table.width << ", " << nameOf(game.grid));
            const MissionTerms terms(scenario, battle, game);
            check(planOf(scenario, battle.field, terms), terms, battle);
        }
}

bool runsThrough(const std::optional<Thoroughfare>& track, const Plot& plot) {
    for (int step = 0; track && step <= 100; ++step) {
        const Point at = track->at(track->length * step / 100);
        if (Plot{at.x, at.y, at.x, at.y}.grown(0.45 * track->width).overlaps(plot)) return true;
    }
    return false;
}

TEST(TablePlan, PiecesAreOnTheTableAndClearOfRoadsRiversAndEachOther) {
    for (const PlayersGame& game : kTables)
        forEachPlan(game, [](const TablePlan& plan, const MissionTerms& terms, const Battle&) {
            for (const Scenery& piece : plan.scenery) {
                EXPECT_FALSE(runsThrough(plan.road, piece.plot));
                EXPECT_FALSE(runsThrough(plan.river, piece.plot));
                EXPECT_GE(std::min(piece.plot.left, piece.plot.top), -0.5);
                EXPECT_LE(piece.plot.right, terms.ruler().width + 0.5);
                EXPECT_LE(piece.plot.bottom, terms.ruler().depth + 0.5);
                const auto overlaps = [&](const Plot& other) { return other.overlaps(piece.plot); };
                EXPECT_EQ(std::ranges::count_if(plan.scenery, overlaps, &Scenery::plot), 1);
            }
        });
}

TEST(TablePlan, EveryRiverHasTwoCrossingsAndABridgeForTheRoad) {
    int rivers = 0;
    for (const PlayersGame& game : kTables)
        forEachPlan(game, [&](const TablePlan& plan, const MissionTerms&, const Battle&) {
            if (!plan.river) return;
            ++rivers;
            ASSERT_GE(plan.crossings.size(), 2U);
            EXPECT_NE(plan.crossings[0].at, plan.crossings[1].at);
            EXPECT_EQ(std::ranges::count(plan.crossings, true, &RiverCrossing::isBridge),
                      plan.road ? 1 : 0);
            for (const auto& [at, isBridge] : plan.crossings) {
                const Plot spot = Plot{at.x, at.y, at.x, at.y}.grown(0.3);
                EXPECT_TRUE(runsThrough(plan.river, spot));
                EXPECT_EQ(runsThrough(plan.road, spot), isBridge);
            }
        });
    EXPECT_GT(rivers, 300);
}

TEST(TablePlan, KeyGroundIsThereWhateverWasDealt) {
    for (const PlayersGame& game : kTables)
        forEachPlan(game, [](const TablePlan& plan, const MissionTerms& terms,
                             const Battle& battle) {
            const Mission& mission = terms.mission();
            EXPECT_EQ(plan.shore.has_value(), battle.approach.byFleet || mission.id == "landing");
            if (!mission.needs) return;
            const Point at = terms.ruler().spot(mission.keyAt);
            const Plot spot = Plot{at.x, at.y, at.x, at.y}.grown(0.3);
            const auto standsThere = [&](Feature feature) {
                return std::ranges::any_of(plan.scenery, [&](const Scenery& piece) {
                    return piece.feature == feature && piece.plot.overlaps(spot);
                });
            };
            EXPECT_TRUE(mission.needs != KeyGround::Road || runsThrough(plan.road, spot));
            EXPECT_TRUE(mission.needs != KeyGround::River || runsThrough(plan.river, spot));
            EXPECT_TRUE(mission.needs != KeyGround::Hill || standsThere(Feature::Hill));
            EXPECT_TRUE(mission.needs != KeyGround::Village || standsThere(Feature::Village));
        });
}

TEST(TablePlan, ThereIsRoomToManoeuvre) {
    for (const PlayersGame& game : kTables) {
        std::vector<double> open;
        forEachPlan(game, [&](const TablePlan& plan, const MissionTerms& terms, const Battle&) {
            double covered = plan.river ? plan.river->length * plan.river->width : 0;
            for (const Scenery& piece : plan.scenery)
                covered += piece.plot.width() * piece.plot.depth();
            open.push_back(1 - covered / (terms.ruler().width * terms.ruler().depth));
        });
        std::ranges::sort(open);
        EXPECT_GT(open.front(), 0.7);
        EXPECT_THAT(open[open.size() / 2], testing::AllOf(testing::Gt(0.8), testing::Lt(0.92)));
    }
}

TEST(TablePlan, SwappingAndTurningCardsMovesWhatIsOnThem) {
    const Scenario& scenario = *oldeAlbilande();
    const auto card = [&](std::string_view id) {
        return findId<TerrainCardId>(scenario, id).value();
    };
    Battle battle;
    const auto planned = [&](std::vector<Square> squares) {
        battle.field.squares = std::move(squares);
        return planOf(scenario, battle.field, MissionTerms(scenario, battle, {}));
    };
    const Plot wood = planned({{1, card("copse")}}).scenery.at(0).plot;
    EXPECT_LE(wood.right, 24);
    EXPECT_GE(planned({{6, card("copse")}}).scenery.at(0).plot.left, 48);
    EXPECT_EQ(planned({{1, card("copse"), 1}}).scenery.at(0).plot.width(), wood.depth());
    EXPECT_EQ(planned({{1, card("stream")}}).river->runs, Runs::Across);
    EXPECT_EQ(planned({{1, card("stream"), 1}}).river->runs, Runs::Down);
}

TEST(TablePlan, NoRiverCutsAMissionsZoneOrArrival) {
    for (const PlayersGame& game : kTables)
        forEachPlan(game, [](const TablePlan& plan, const MissionTerms& terms, const Battle&) {
            if (terms.mission().detachments.empty()) return;
            for (const Posting& posting : terms.postings()) {
                for (const Plot& zone : posting.zones) EXPECT_FALSE(runsThrough(plan.river, zone));
                EXPECT_FALSE(posting.zones.empty()
                             && runsThrough(plan.river, terms.ruler().thresholdOf(posting.gate)));
            }
        });
}

} // namespace

} // namespace albilande
