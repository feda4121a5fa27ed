// What is promised of files: the schemas, and that a released save always opens.

#include "campaign/autoplay.h"
#include "campaign/status.h"
#include "document/document.h"
#include "maker/generator.h"
#include "storage/json_text.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "text/briefing.h"

#include <QDir>
#include <gtest/gtest.h>
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace albilande {

namespace {

const QString kSource = ALBILANDE_SOURCE_DIR;

Json jsonAt(const QString& path) {
    return parseJson(readFile(kSource + path, INT_MAX));
}

bool fitsSchema(const QString& name, const Json& document) {
    const Json text = jsonAt("/data/schemas/" + name + ".schema.json");
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(valijson::adapters::NlohmannJsonAdapter(text), schema);
    return valijson::Validator().validate(schema, valijson::adapters::NlohmannJsonAdapter(document),
                                          nullptr);
}

TEST(Schemas, FitTheShippedAndGeneratedScenariosAndNotAMisspeltOne) {
    for (const QString& name : shippedScenarios()) {
        EXPECT_TRUE(fitsSchema("scenario", jsonAt("/data/scenarios/" + name + ".json")))
            << name.toStdString();
        EXPECT_TRUE(fitsSchema("scenario", Json::parse(loadScenario(name)->source)))
            << name.toStdString();
    }
    Json made = generateScenario({"area", 1, 4});
    EXPECT_TRUE(fitsSchema("scenario", made));
    made["places"][0]["terain"] = "open";
    EXPECT_FALSE(fitsSchema("scenario", made));
}

TEST(Schemas, FitSavesAndNotOneWithoutItsActions) {
    Json save = parseJson(SaveWriter().bytesOf(Snapshot(Script().play("turn; prepare").campaign)));
    EXPECT_TRUE(fitsSchema("campaign", save));
    for (const auto* name : {"area", "point-to-point"}) {
        const Campaign kept =
            readCampaign(kSource + "/tests/saves/version-1/" + name + ".albilande");
        EXPECT_TRUE(fitsSchema("campaign", parseJson(SaveWriter().bytesOf(Snapshot(kept)))));
    }
    save.erase("actions");
    EXPECT_FALSE(fitsSchema("campaign", save));
}

TEST(KeptSaves, OpenWholeInTheMiddleOfABattleAndPlayOn) {
    for (const auto* name : {"area", "point-to-point"}) {
        const QString stem = QString("/tests/saves/version-1/") + name;
        Campaign campaign = readCampaign(kSource + stem + ".albilande");
        // Whatever the status said when the save was made, it still says.
        const Json status = statusOf(campaign).flatten();
        const Json then = jsonAt(stem + ".status.json").flatten();
        for (const auto& [path, value] : then.items())
            EXPECT_EQ(status.value(path, Json()), value) << name << path;
        EXPECT_EQ(campaign.notebook().notesOn(campaign.annals().battle(1)->ready->code).notes,
                  "A *fine* game");
        for (const BattleRecord& battle : campaign.annals().battles)
            EXPECT_FALSE(briefingOf(campaign, battle.number()).armies[0].rows.empty());
        while (campaign.canUndo()) campaign.undo();
        while (campaign.canRedo()) campaign.redo();
        campaign.act([](Recorder& recorder) { playUntil(recorder, Until::End); });
        EXPECT_TRUE(campaign.now().outcome());
    }
}

} // namespace

} // namespace albilande
