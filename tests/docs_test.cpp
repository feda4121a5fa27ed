#include "rules/families.h"
#include "storage/files.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

std::string manualPage(const std::string& name) {
    return readFile(QString::fromStdString(":/manual/" + name + ".md"), INT_MAX).toStdString();
}

TEST(Manual, ListsEveryHouseRuleAsItIsDeclared) {
    for (const std::string family : {"area", "point-to-point"})
        for (const HouseRule& rule : familyType(family).houseRules) {
            std::string row = "| `" + rule.key + "` | " + rule.standard;
            for (const std::string& choice : rule.choices)
                row += choice == rule.standard ? "" : ", or " + choice;
            EXPECT_THAT(manualPage("rules-" + family),
                        testing::HasSubstr(row + " | " + rule.help + " |"));
        }
}

TEST(Manual, HasExampleScenariosThatPlay) {
    const QStringList blocks =
        QString::fromStdString(manualPage("files")).replace("```json", "```").split("```");
    Json example = Json::parse(blocks[1].toStdString());
    EXPECT_EQ(Script({}, scenarioFrom(example)).asking(), "attack north");
    example.update(Json::parse('{' + blocks[3].toStdString() + R"(, "rules": "point-to-point"})"));
    EXPECT_EQ(Script({}, scenarioFrom(example)).play("end").asking(), "over");
}

} // namespace

} // namespace albilande
