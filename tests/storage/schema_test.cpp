#include "document/document.h"
#include "maker/generator.h"
#include "storage/json_text.h"
#include "storage/rulebook_file.h"
#include "storage/scenario_file.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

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
    for (const QString& name : shippedRulebooks())
        EXPECT_TRUE(fitsSchema("scenario", testScenario(name.toStdString()))) << name.toStdString();
    Json made = generateScenario({"area", 1, 4});
    EXPECT_TRUE(fitsSchema("scenario", made));
    made["places"][0]["terain"] = "open";
    EXPECT_FALSE(fitsSchema("scenario", made));
}

TEST(Schemas, FitSavesAndNotOneWithoutItsActions) {
    Json save = parseJson(SaveWriter().bytesOf(Snapshot(Script().play("turn; prepare").campaign)));
    EXPECT_TRUE(fitsSchema("campaign", save));
    for (const auto* name : {"area", "point-to-point", "notebook"}) {
        const Campaign kept =
            readCampaign(kSource + "/tests/saves/version-1/" + name + ".albilande");
        EXPECT_TRUE(fitsSchema("campaign", parseJson(SaveWriter().bytesOf(Snapshot(kept)))));
    }
    save.erase("actions");
    EXPECT_FALSE(fitsSchema("campaign", save));
}

} // namespace

} // namespace albilande
