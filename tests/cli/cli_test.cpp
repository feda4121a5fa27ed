#include "tests/support/files.h"
#include "tests/support/script.h"
#include "tests/support/system.h"

#include <QDir>
#include <QProcess>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::AllOf;
using testing::HasSubstr;

class CliTest : public testing::Test {
protected:
    CliTest() { runCli({"new", war, "--seed", "5"}); }

    /// The real program, with no display.
    static int spawn(const QString& locale, const QStringList& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("LC_ALL", locale);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(ALBILANDE_CLI, arguments);
        const bool ended =
            program.waitForFinished() && program.exitStatus() == QProcess::NormalExit;
        return ended ? program.exitCode() : -1;
    }

    Folder folder;
    QString war = folder.path("war.albilande");
};

TEST_F(CliTest, NewTakesRulesAndNeverOverwrites) {
    EXPECT_EQ(runCli({"new", folder.path("b"), "--rule", "attack_on=6", "--json"})
                  .json()["question"]["needs"],
              6);
    const Ran again = runCli({"new", war});
    EXPECT_NE(again.status, 0);
    EXPECT_THAT(again.err, AllOf(HasSubstr("war.albilande"), HasSubstr("already exists")));
    EXPECT_NE(runCli({"new", folder.path("c"), "--rule", "order=backwards"}).status, 0);
    EXPECT_FALSE(QFile::exists(folder.path("c")));
}

TEST_F(CliTest, PlayPrintsAStatusForEachLineAndGoesOnAfterARefusal) {
    const Ran ran = runCli({"play", war, "--json"}, "7\r\nlondon\n");
    EXPECT_EQ(std::ranges::count(ran.out, '\n'), 3);
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.json()["error"].get<std::string>(), HasSubstr("london"));
    EXPECT_EQ(ran.json()["question"]["topic"], "target");
    EXPECT_EQ(runCli({"play", war, "--json"}, "undo\n").json()["question"]["topic"], "attack");
}

TEST_F(CliTest, AutoStopsWhereItIsTold) {
    const Json waiting = runCli({"auto", war, "--until", "battle", "--json"}).json();
    EXPECT_EQ(waiting["question"]["battle"], 1);
    EXPECT_EQ(runCli({"auto", war, "--until", "battle", "--json"}).json(), waiting);
    EXPECT_EQ(runCli({"auto", war, "--until", "turn", "--json"}).json()["turn"],
              waiting["turn"].get<int>() + 1);
    EXPECT_TRUE(runCli({"auto", war, "--until", "end", "--json"}).json()["question"].is_null());
    EXPECT_EQ(runCli({"status", war, "--turn", "0", "--json"}).json()["holders"]["whiffy"],
              "crivenshire");
}

TEST_F(CliTest, ABattleGoesOutOnASheetAndComesBack) {
    runCli({"auto", war, "--until", "battle"});
    const QByteArray before = folder.read("war.albilande");
    EXPECT_EQ(runCli({"export", war, folder.path("sheet.csv"), "--what", "results"}).status, 0);
    const QString filled =
        folder.write("sheet.csv", folder.read("sheet.csv").replace(",,,,,,\r\n", ",draw,,,,,\r\n"));
    EXPECT_EQ(runCli({"import", war, filled, "--dry-run", "--json"}).json()["recorded"], 1);
    EXPECT_THAT(runCli({"import", war, folder.write("bad.csv", "battle,winner\n9,draw")}).err,
                HasSubstr("bad.csv: row 2"));
    EXPECT_EQ(folder.read("war.albilande"), before);
    EXPECT_EQ(runCli({"import", war, filled}).status, 0);
    EXPECT_TRUE(runCli({"status", war, "--json"}).json()["battles"].empty());
}

TEST_F(CliTest, ForecastsWithoutTouchingTheSave) {
    const QByteArray before = folder.read("war.albilande");
    const Json json = runCli({"forecast", war, "--runs", "400", "--attacker-wins", "0", "--style",
                              "random", "--style", "crivenshire=bold", "--json"})
                          .json();
    EXPECT_EQ(json["runs"], 400);
    EXPECT_EQ(json["holds"]["whiffy"]["crivenshire"], 1.0);
    EXPECT_DOUBLE_EQ(json["wins"]["crivenshire"].get<double>()
                         + json["wins"]["tuttinghammeshire"].get<double>()
                         + json["draw"].get<double>(),
                     1);
    EXPECT_THAT(runCli({"forecast", war, "--style", "bald"}).err,
                HasSubstr(R"(did you mean "bold")"));
    EXPECT_THAT(runCli({"forecast", war, "--attacker-wins", "50"}).err, HasSubstr("from 0 to 1"));
    EXPECT_EQ(folder.read("war.albilande"), before);
}

TEST_F(CliTest, ARaidIsImportedByNumberAndBeforeItsBattle) {
    const QString roads = folder.path("roads");
    runCli({"new", roads, "--scenario", "chou-china", "--seed", "1"});
    runCli({"auto", roads, "--until", "battle"});
    runCli({"play", roads}, "raid jin\n");
    EXPECT_THAT(runCli({"import", roads, folder.write("s.csv", "battle,winner\n1,attacker")}).err,
                HasSubstr("name the side"));
    const QByteArray turn =
        QByteArray::number(runCli({"status", roads, "--json"}).json()["turn"].get<int>());
    EXPECT_EQ(runCli({"import", roads,
                      folder.write("s.csv", "battle,turn,winner\n," + turn + ",draw\n2,,Chu")})
                  .err,
              "");
    EXPECT_EQ(runCli({"status", roads, "--json"}).json()["points"]["chu"], 1);
    for (const QString file :
         {"map.svg", "armies.pdf", "armies.html", "blank.pdf", "chronicle.html", "replay.gif"})
        EXPECT_EQ(
            runCli({"export", roads, folder.path(file), "--what", file.section('.', 0, 0)}).err,
            "");
    EXPECT_TRUE(folder.read("armies.html").contains("Four-horse chariots (chariotry)"));
}

TEST_F(CliTest, ListsAndChecksScenarios) {
    EXPECT_THAT(runCli({"scenario", "list"}).out, HasSubstr("olde-albilande"));
    EXPECT_EQ(
        runCli({"scenario", "check", folder.write("s.json", twoValleys().dump().c_str())}).status,
        0);
    EXPECT_THAT(runCli({"scenario", "check", folder.write("s.json", "{\n\"a\" 1}")}).err,
                AllOf(HasSubstr("s.json"), HasSubstr("line 2")));
}

TEST_F(CliTest, AFullDiskLeavesTheLastGoodSave) {
    if (kOnWindows) GTEST_SKIP() << "Windows has no limit on the size of a file to stand for it";
    const QByteArray before = folder.read("war.albilande");
    EXPECT_EQ(QProcess::execute("sh", {"-c", R"(trap '' XFSZ; ulimit -f 40; exec "$0" "$@")",
                                       ALBILANDE_CLI, "auto", war, "--until", "turn"}),
              1);
    EXPECT_EQ(folder.read("war.albilande"), before);
}

TEST_F(CliTest, AFullDiskIsNamedWhenAPictureIsCutShort) {
    if (kOnWindows) GTEST_SKIP() << "Windows has no limit on the size of a file to stand for it";
    runCli({"auto", war, "--until", "turn"});
    QProcess shell;
    shell.start("sh", {"-c", R"(trap '' XFSZ; ulimit -f 40; exec "$0" "$@")", ALBILANDE_CLI,
                       "export", war, folder.path("post.bbcode"), "--what", "post"});
    ASSERT_TRUE(shell.waitForFinished(-1));
    EXPECT_THAT(shell.readAllStandardError().toStdString(), HasSubstr("the disk is full"));
    EXPECT_FALSE(QFile::exists(folder.path("post.bbcode")));
}

TEST_F(CliTest, AccentsWorkUnderAnyLocaleAndNoDisplayIsNeeded) {
    Json map = twoValleys();
    map["places"][0]["name"] = kAccentedName;
    QDir().mkdir(folder.path(kAccentedName));
    const QString stem = QString(kAccentedName) + '/' + kAccentedName;
    EXPECT_EQ(spawn("C", {"new", folder.path(stem), "--scenario",
                          folder.write(stem + ".json", map.dump().c_str())}),
              0);
    EXPECT_THAT(runCli({"status", folder.path(stem)}).out, HasSubstr(kAccentedName));
    EXPECT_EQ(spawn("C", {"export", folder.path(stem), folder.path("c.svg"), "--what", "map"}), 0);
    EXPECT_TRUE(folder.read("c.svg").startsWith("<?xml"));
}

} // namespace

} // namespace albilande
