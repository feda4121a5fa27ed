#include "campaign/autoplay.h"
#include "storage/files.h"
#include "storage/rulebook_file.h"
#include "tests/support/script.h"

#include <QDir>
#include <QRegularExpression>
#include <gmock/gmock.h>

namespace albilande {

namespace {

std::string manualPage(const std::string& name) {
    return readFile(QString::fromStdString(":/manual/" + name + ".md"), INT_MAX).toStdString();
}

TEST(Manual, LeadsOnlyToPagesAndPicturesThatItHas) {
    static const QRegularExpression kLink(R"(\]\(([\w/-]+\.(?:md|jpg))[#)])");
    int links = 0;
    for (const QFileInfo& page : QDir(":/manual").entryInfoList({"*.md"}))
        for (const QRegularExpressionMatch& link :
             kLink.globalMatch(QString(readFile(page.filePath(), INT_MAX)))) {
            EXPECT_TRUE(QFile::exists(":/manual/" + link.captured(1)))
                << page.fileName().toStdString() << ": " << link.captured(1).toStdString();
            ++links;
        }
    EXPECT_GT(links, 40);
}

TEST(Manual, LeadsOnlyToHeadingsThatItHas) {
    static const QRegularExpression kLink(R"(\]\(([\w-]+\.md)?#([\w-]+)\))");
    static const QRegularExpression kPunctuation(R"([^\w\n #-])");
    int links = 0;
    for (const QFileInfo& page : QDir(":/manual").entryInfoList({"*.md"}))
        for (const QRegularExpressionMatch& link :
             kLink.globalMatch(QString(readFile(page.filePath(), INT_MAX)))) {
            const QString target = link.hasCaptured(1) ? link.captured(1) : page.fileName();
            const QString anchors = QString(readFile(":/manual/" + target, INT_MAX))
                                        .toLower()
                                        .remove(kPunctuation)
                                        .replace(' ', '-');
            EXPECT_TRUE(anchors.contains("#-" + link.captured(2) + '\n'))
                << page.fileName().toStdString() << ": " << link.captured().toStdString();
            ++links;
        }
    EXPECT_GT(links, 10);
}

TEST(Manual, ListsEveryHouseRuleAsItIsDeclared) {
    for (const std::string family : {"area", "point-to-point"})
        for (const HouseRule& rule : loadRulebook(QString::fromStdString(family))->options) {
            std::string row = "| `" + rule.key + "` | " + rule.standard;
            for (const std::string& choice : rule.choices)
                row += choice == rule.standard ? "" : ", or " + choice;
            EXPECT_THAT(manualPage("scenarios"), testing::HasSubstr(row + " | "));
        }
}

TEST(Manual, HasExampleRulebooksThatPlayToAnEnd) {
    int examples = 0;
    for (const char* const page : {"writing-rules", "rulebooks"})
        for (const QString& block :
             QString::fromStdString(manualPage(page)).split("```rules\n").mid(1)) {
            const QString rules = block.first(block.indexOf("```"));
            SCOPED_TRACE(rules.toStdString());
            Json scenario = threeKingdoms({});
            scenario["rules"] = Json::array();
            for (const QString& line : rules.split('\n'))
                scenario["rules"].push_back(line.toStdString());
            Script war({}, scenarioFrom(scenario));
            if (needsThePlayer(war.play("end").campaign.now(), Until::End)) war.play("umpire end");
            EXPECT_EQ(war.asking(), "over");
            ++examples;
        }
    EXPECT_GE(examples, 6);
}

TEST(Manual, HasExampleScenariosThatPlay) {
    const QStringList blocks =
        QString::fromStdString(manualPage("scenario-files")).replace("```json", "```").split("```");
    Json example = Json::parse(blocks[1].toStdString());
    EXPECT_EQ(Script({}, scenarioFrom(example)).asking(), "attack north");
    example.update(Json::parse('{' + blocks[3].toStdString() + R"(, "rules": "point-to-point"})"));
    EXPECT_EQ(Script({}, scenarioFrom(example)).play("end").asking(), "over");
}

} // namespace

} // namespace albilande
