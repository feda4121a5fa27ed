#include "document/document.h"
#include "storage/rulebook_file.h"
#include "tests/support/files.h"
#include "tests/support/pattern.h"
#include "tests/text/sample_war.h"

#include <QImageReader>
#include <gmock/gmock.h>

namespace albilande {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class AnyRulebook : public testing::Test {
protected:
    /// With a battle waiting.
    void begin(const QString& rulebook) {
        war = folder.path(rulebook + ".albilande");
        ASSERT_EQ(runCli({"new", war, "--scenario", sampleScenario(rulebook), "--seed", "1"}).err,
                  "");
        if (rulebook == u"by-hand") play("umpire battle faction:red faction:blue");
        ASSERT_EQ(runCli({"auto", war, "--until", "battle"}).err, "");
    }
    Json play(const std::string& lines) const {
        return runCli({"play", war, "--json"}, lines + '\n').json();
    }
    Ran exportAs(const QString& file, const QStringList& options = {}) const {
        return runCli(QStringList{"export", war, folder.path(file), "--what",
                                  file.section('.', 0, 0), "--force"}
                      + options);
    }
    std::string exported(const QString& file, const QStringList& options = {}) const {
        EXPECT_EQ(exportAs(file, options).err, "") << file.toStdString();
        return folder.read(file).toStdString();
    }
    Ran import(const std::string& text) const {
        return runCli({"import", war, folder.write("in.csv", text.c_str())});
    }

    Folder folder;
    QString war = folder.path("war.albilande");
};

TEST_F(AnyRulebook, ListsShowsAndChecksRulebooks) {
    EXPECT_EQ(runCli({"rules", "list", "--json"}).json().size(), 12);
    const std::string text = runCli({"rules", "show", "ladder"}).out;
    EXPECT_EQ(text, rulebookText("ladder").toStdString());
    EXPECT_EQ(
        runCli({"rules", "check", folder.write("good.rules", text.c_str()), "--json"}).json()["ok"],
        true);

    const QString bad = folder.write(
        "bad.rules", "rulebook \"Bad\"\neach turn\n  do nothing_much\n  first of sidez wins\n");
    const Ran ran = runCli({"rules", "check", bad, "--json"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, AllOf(HasSubstr(bad.toStdString() + ":3: "),
                               HasSubstr(bad.toStdString() + ":4: ")));
    EXPECT_EQ(ran.json()["mistakes"][1]["line"], 4);
    EXPECT_THAT(runCli({"rules", "show", "nonsense"}).err, HasSubstr("three-rounds"));
}

TEST_F(AnyRulebook, ACampaignBeginsUnderAnotherRulebookAndGoesOnUnderAMendedOne) {
    QString rules =
        rulebookText("area").replace("for attack, needing attack_on", "for attack, needing 7");
    const QString path = folder.write("My Rules.rules", rules.toUtf8());
    EXPECT_EQ(runCli({"new", war, "--rules", path, "--json"}).json()["question"]["needs"], 7);
    folder.write("My Rules.rules", rules.replace("needing 7", "needing 9").toUtf8());
    EXPECT_EQ(play("rulebook " + path.toStdString())["question"]["needs"], 9);

    folder.write("My Rules.rules", "rulebook \"Bad\"\neach turn\n  dance\n");
    const Json refused = play("rulebook " + path.toStdString());
    EXPECT_THAT(refused["error"].get<std::string>(), HasSubstr("My Rules.rules:3: "));
    EXPECT_EQ(refused["question"]["needs"], 9);
    EXPECT_EQ(play("undo")["question"]["needs"], 7);
    EXPECT_EQ(runCli({"new", folder.path("b"), "--rules", "capitals", "--json"})
                  .json()["question"]["topic"],
              "base");
    EXPECT_THAT(
        runCli({"new", folder.path("c"), "--scenario", sampleScenario("cities"), "--rules", "area"})
            .err,
        HasSubstr("does not suit"));
}

TEST_F(AnyRulebook, AnyLineEndsAreRead) {
    for (const char* end : {"\r", "\r\n"}) {
        const QString path =
            folder.write("old.rules", rulebookText("area").toUtf8().replace("\n", end));
        war = folder.path(QString::number(qstrlen(end)) + ".albilande");
        ASSERT_EQ(runCli({"new", war, "--rules", path}).err, "");
        EXPECT_EQ(QString::fromStdString(readCampaign(war).now().rulebook().source).trimmed(),
                  rulebookText("area").trimmed());
    }
}

TEST_F(AnyRulebook, ANewRulebookIsToldWithItsTurnAndTheHouseRulesThatItDrops) {
    const QString path =
        folder.write("short.rules", rulebookText("area").toUtf8().replace(
                                        "years = 5, from 1 to 2000", "years = 5, from 1 to 6"));
    Json scenario = twoValleys();
    scenario["house_rules"] = {{"years", 9}, {"attack_on", 7}};
    const QString map = folder.write("map.json", scenario.dump().c_str());
    const std::string dropped =
        "House rules that do not fit the new rulebook are dropped: “Years” (9).";
    const Ran begun =
        runCli({"new", folder.path("b"), "--scenario", map, "--rules", path, "--json"});
    EXPECT_EQ(begun.err, dropped + '\n');
    EXPECT_EQ(begun.json()["question"]["needs"], 7);

    runCli({"new", war, "--scenario", map});
    const std::string load = "rulebook " + path.toStdString() + '\n';
    EXPECT_THAT(runCli({"play", war}, load + "undo\n").out,
                AllOf(HasSubstr("The rules change from this turn"), HasSubstr(dropped)));
    EXPECT_THAT(runCli({"play", war}, "rule years=5\n1\n" + load).out,
                AllOf(HasSubstr("The rules change from the next turn"), Not(HasSubstr("dropped"))));
}

TEST_F(AnyRulebook, AutoPlaysToTheEndOfAYear) {
    runCli({"new", war, "--seed", "1"});
    EXPECT_EQ(runCli({"auto", war, "--until", "year", "--json"}).json()["turn"], 7);
}

TEST_F(AnyRulebook, AMarchIsToldWithTheRollThatAllowedIt) {
    runCli({"new", war, "--scenario", "sumer-and-akkad", "--seed", "2"});
    EXPECT_THAT(runCli({"auto", war, "--until", "turn"}).out,
                AllOf(hasPattern("marches from [A-Za-z ]+ \\(d6: [2-6], needed 2"),
                      Not(HasSubstr("gets on the road"))));
    EXPECT_THAT(exported("chronicle.md"), Not(HasSubstr("gets on the road")));
}

TEST_F(AnyRulebook, EveryOneIsReportedAndPublished) {
    for (const QString& name : shippedRulebooks()) {
        SCOPED_TRACE(name.toStdString());
        begin(name);
        EXPECT_THAT(runCli({"status", war}).out, HasSubstr("Who won"));
        EXPECT_THAT(exported("briefing.html"), HasSubstr("Attacks with"));
        EXPECT_THAT(exported("chronicle.md"), HasSubstr("is still to be fought"));
        const Campaign waiting = readCampaign(war);
        play("result 1 " + waiting.scenario()[waiting.annals().battle(1)->ready->attackers[0]].id);
        EXPECT_THAT(exported("chronicle.md"), HasSubstr("\n### "));
        exported("results.csv");
        EXPECT_THAT(runCli({"import", war, folder.path("results.csv")}).out,
                    HasSubstr("Results recorded: 0. Corrected: 0. Battles with new notes: 0."));
    }
}

TEST_F(AnyRulebook, WithNoMapThereAreNoPicturesOfOne) {
    begin("three-rounds");
    for (const QString file : {"map.png", "blank.pdf", "replay.gif"}) {
        EXPECT_THAT(exportAs(file).err, HasSubstr("this campaign has no map"));
        EXPECT_FALSE(QFile::exists(folder.path(file)));
    }
    EXPECT_THAT(exported("briefing.pdf"), HasSubstr("%PDF"));
    EXPECT_THAT(exported("chronicle.html"), Not(HasSubstr("<img")));
    EXPECT_THAT(exported("results.csv"),
                HasSubstr("code,battle,turn,attacker,defender,winner,grade,date"));
    EXPECT_EQ(import("battle,winner\n1,defender").err, "");
    EXPECT_EQ(play("")["scores"]["blue"], 1);
}

TEST_F(AnyRulebook, ASheetGivesTheGradeAndTheUnitsLost) {
    begin("cities");
    EXPECT_THAT(exported("results.csv"), HasSubstr("defender,winner,grade,lost_units,date"));
    const Campaign before = readCampaign(war);
    const Army& army = before.now().book().battles()[0].attacker;
    const std::string side = before.scenario()[army.side].id;
    const std::vector<Unit>& units = army.contingents[0].units;
    const std::string row = "battle,winner,grade,lost\n1,attacker,";
    EXPECT_THAT(import(row + "huge,").err, HasSubstr("use narrow, clear or crushing"));
    EXPECT_THAT(import(row + "narrow,The Nobodies").err,
                HasSubstr(R"(no unit in battle 1 is called "The Nobodies")"));

    const std::string sheet = row + "Crushing,\"" + units[0].name + ", " + units[1].id + '"';
    EXPECT_EQ(import(sheet).err, "");
    const Campaign after = readCampaign(war);
    EXPECT_EQ(after.annals().battle(1)->fought->lost, (std::vector{units[0].name, units[1].name}));
    EXPECT_EQ(play("")["state"]["factions"][side]["prestige"], 3);
    EXPECT_THAT(import(sheet).out, HasSubstr("Battles with new notes: 0"));
    EXPECT_THAT(import(row + "narrow,").out, HasSubstr("go only into its notes"));
}

TEST_F(AnyRulebook, TheWordsOfAResultCanGiveItsGrade) {
    begin("cities");
    EXPECT_THAT(import("battle,winner\n1,Narrow attacker victory").out,
                HasSubstr("(a narrow victory)"));
    const Campaign campaign = readCampaign(war);
    EXPECT_EQ(campaign.annals().battle(1)->fought->grade, Grade::Narrow);
}

TEST_F(AnyRulebook, TheFirstReleasesSheetsKeepTheirColumns) {
    for (const QString scenario : {"olde-albilande", "sumer-and-akkad"}) {
        runCli({"new", war = folder.path(scenario), "--scenario", scenario});
        EXPECT_THAT(exported("results.csv"),
                    HasSubstr("code,battle,turn,region,attacker,defender,winner,date,margin,"
                              "attacker_losses,defender_losses,notes\r\n"));
    }
}

TEST_F(AnyRulebook, ACalledOffBattleIsNoRowToFillIn) {
    begin("area");
    const std::string code = play("")["battles"][0]["code"];
    play("umpire cancel 1");
    EXPECT_THAT(exported("results.csv"), Not(HasSubstr(code)));
    EXPECT_THAT(import("code,winner\n" + code + ",attacker").out,
                HasSubstr("the called-off battle 1"));
}

TEST_F(AnyRulebook, TheChronicleTellsEveryBattleAfterTheUmpireGoesBack) {
    runCli({"new", war, "--seed", "1"});
    for (int turn = 0; turn < 4; ++turn) runCli({"auto", war, "--until", "turn"});
    exported("replay.gif");
    const int frames = QImageReader(folder.path("replay.gif")).imageCount();
    EXPECT_EQ(play("umpire turn 2")["turn"], 2);
    const Campaign campaign = readCampaign(war);
    ASSERT_GT(campaign.annals().battles.size(), 5U);
    for (const auto* form : {"chronicle.md", "chronicle.html"}) {
        const std::string story = exported(form);
        for (const BattleRecord& battle : campaign.annals().battles) {
            const std::string& field = campaign.scenario()[*battle.ready->place].name;
            EXPECT_THAT(story, HasSubstr(field.substr(0, field.find('\'')))) << battle.number();
        }
    }
    exported("replay.gif");
    EXPECT_GT(QImageReader(folder.path("replay.gif")).imageCount(), frames);
    runCli({"auto", war, "--until", "turn"});
    EXPECT_EQ(QByteArray::fromStdString(exported("chronicle.md", {"--turn", "2"})).count("\n## "),
              2);
}

TEST_F(AnyRulebook, NumbersAreDecimalAndMustNameABattle) {
    runCli({"new", war, "--seed", "1"});
    for (int turn = 0; turn < 8; ++turn) runCli({"auto", war, "--until", "turn"});
    EXPECT_THAT(exported("briefing.html", {"--battle", "010"}), HasSubstr("Battle 10 "));
    EXPECT_EQ(runCli({"status", war, "--turn", "08", "--json"}).json()["turn"], 8);
    EXPECT_THAT(runCli({"status", war, "--turn", "0x2"}).err, HasSubstr("not a whole number"));
    const std::string card = play("")["hired"][0]["card"];
    EXPECT_THAT(play("destroyed " + card + " 999")["error"].get<std::string>(),
                HasSubstr("no battle 999"));
}

} // namespace
} // namespace albilande
