#include "storage/result_file.h"
#include "storage/save_file.h"
#include "tests/publish/no_forecast.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <QDir>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;
using testing::Not;

class StatisticsExportTest : public testing::Test {
protected:
    QByteArray exported(const Campaign& campaign, const QString& name) const {
        const QString save =
            folder.write("war.albilande", SaveWriter().bytesOf(Snapshot(campaign)));
        const Ran ran = runCli({"export", save, folder.path(name), "--what", "statistics"});
        EXPECT_EQ(ran.status, 0) << ran.err;
        return folder.read(name);
    }

    static Campaign awkwardWar() {
        Json map = twoValleys();
        map["title"] = map["places"][2]["name"] = map["troops"][0]["name"] = kAwkwardName;
        map["factions"][0]["name"] = "=1+1";
        Script war({}, scenarioFrom(map));
        war.play("4; dale; north; 4; dale; north; 4; mire; draw");
        war.campaign.annotate([&](Notebook& notebook) {
            const auto& battles = war.campaign.annals().battles;
            notebook.setNotes(battles[0].ready->code,
                              {.margin = "3-1", .attackerLosses = "1,200 men"});
            notebook.setNotes(battles[1].ready->code, {.defenderLosses = "300 men"});
            notebook.setNotes(battles[2].ready->code, {.attackerLosses = "2/5"});
        });
        return withoutForecast(war.campaign);
    }

    Folder folder;
};

TEST_F(StatisticsExportTest, PlayersTextStaysText) {
    const Campaign war = awkwardWar();
    const QByteArray page = exported(war, "war.html");
    EXPECT_TRUE(page.contains("A &amp; &quot;B&quot; &lt;i&gt;/D, E"));
    EXPECT_FALSE(page.contains("<i>") || page.contains("http:") || page.contains("https:"));
    EXPECT_TRUE(page.contains("Losses, by your own record. In men, since the war began"));

    const std::string csv = exported(war, "war.csv").toStdString();
    EXPECT_THAT(csv, HasSubstr(R"("A & ""B"" <i>/D, E",'=1+1,South,'=1+1,played,6,6)"));
    EXPECT_THAT(csv, HasSubstr("1,500 men; 1 battle told in words"));

    const Workbook book = parseResults(exported(war, "war.xlsx"));
    ASSERT_EQ(book.size(), 7U);
    EXPECT_THAT(book[0].rows[1],
                testing::IsSupersetOf(QStringList{"=1+1", "3-1", kAwkwardName, "1,200 men"}));
    EXPECT_EQ(book[0].failedFormulas, 0);
}

TEST_F(StatisticsExportTest, BearsTheCampaignsNameAndNamesItsVictor) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; north; umpire end");
    const std::string page = exported(withoutForecast(war.campaign), "figures.html").toStdString();
    EXPECT_THAT(page, HasSubstr("<title>war: the war in figures"));
    EXPECT_THAT(page, HasSubstr("<h1>war</h1>"));
    EXPECT_THAT(
        page,
        HasSubstr("The victor</em>\n<strong>North</strong>\n<small>after 1 turn and 1 battle"));
}

TEST_F(StatisticsExportTest, HasTheGradeOfACorrection) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; north; 4; dale; north; correct 1 south crushing; correct 2 north narrow");
    EXPECT_NE(errorOf([&] { war.play("correct 2 north"); }), "");
    const std::string csv = exported(withoutForecast(war.campaign), "war.csv").toStdString();
    EXPECT_THAT(csv, HasSubstr("crushing, corrected"));
    EXPECT_THAT(csv, HasSubstr("narrow, corrected"));
}

TEST_F(StatisticsExportTest, AHiddenForecastIsLeftOut) {
    Script war({}, scenarioFrom(twoValleys()));
    war.play("4; dale; north");
    EXPECT_THAT(exported(war.campaign, "shown.csv").toStdString(), HasSubstr("North: chance %"));
    const Campaign hidden = withoutForecast(war.campaign);
    EXPECT_THAT(exported(hidden, "hidden.csv").toStdString(), Not(HasSubstr("chance")));
    EXPECT_FALSE(exported(hidden, "hidden.html").contains("going to win"));
}

TEST_F(StatisticsExportTest, AWarThatNobodyCanWinHasNoForecastChart) {
    const Script war({}, scenarioFrom(testScenario("by-hand")));
    EXPECT_FALSE(exported(war.campaign, "by-hand.html").contains("going to win"));
    const Script valleys({}, scenarioFrom(twoValleys()));
    EXPECT_TRUE(exported(valleys.campaign, "valleys.html").contains("going to win"));
}

TEST_F(StatisticsExportTest, EveryRulebookHasARowForEachBattle) {
    for (const QFileInfo& file :
         QDir(ALBILANDE_SOURCE_DIR "/tests/scenarios").entryInfoList({"*.json"})) {
        SCOPED_TRACE(file.baseName().toStdString());
        Script war({}, scenarioFrom(testScenario(file.baseName().toStdString())));
        for (int turn = 0; turn < 3 && war.campaign.now().question(); ++turn) war.play("turn");
        const auto fought =
            std::ranges::count_if(war.campaign.annals().battles, [](const BattleRecord& battle) {
                return battle.fought && !battle.fought->calledOff;
            });
        const Campaign campaign = withoutForecast(war.campaign);
        const Workbook book = parseResults(exported(campaign, "war.xlsx"));
        EXPECT_EQ(std::ranges::count_if(book[0].rows,
                                        [](const QStringList& row) { return !row.empty(); }),
                  fought + 1);
        EXPECT_TRUE(exported(campaign, "war.html").contains("The fortunes of war"));
    }
}

} // namespace

} // namespace albilande
