#include "document/result_import.h"
#include "publish/briefing_html.h"
#include "storage/result_file.h"
#include "tests/publish/no_forecast.h"
#include "tests/support/files.h"
#include "tests/text/sample_war.h"
#include "text/briefing.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QTextDocumentFragment>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

class PhonePage : public testing::Test {
protected:
    QString pageOf(const Campaign& campaign) const {
        return briefingHtml({withoutForecast(campaign),
                             std::make_shared<const MapPainter>(campaign.sharedScenario()),
                             picturesOf(folder.path("war"), campaign)},
                            {1});
    }

    /// The first group of each match, as a browser would read it.
    static QStringList found(const QString& page, const QString& pattern) {
        QStringList all;
        for (const auto& match : QRegularExpression(pattern).globalMatch(page))
            all << QTextDocumentFragment::fromHtml(match.captured(1)).toPlainText();
        return all;
    }
    static QStringList unitsIn(const QString& page) {
        return found(page, R"x(class="lost"><input type="checkbox" value="([^"]*)")x");
    }
    static QStringList winnersIn(const QString& page) {
        return found(page, R"x(name="winner-1" value="([^"]*)")x");
    }

    /// As the page's script writes it.
    static QString resultOn(const QString& page, const QString& winner, const char* grade,
                            const QString& lost, const char* notes = "") {
        const nlohmann::ordered_json result{
            {"code", found(page, R"x(data-code="([^"]*)")x").at(0).toStdString()},
            {"winner", winner.toStdString()},
            {"grade", grade},
            {"lost_units", lost.toStdString()},
            {"notes", notes}};
        for (const auto& [key, value] : result.items())
            EXPECT_TRUE(page.contains(QString::fromStdString("\n    " + key + ": "))) << key;
        return QString::fromStdString(result.dump());
    }

    const BattleRecord& import(const Campaign& campaign, const QString& pasted) {
        document.reset();
        document = Document::create(folder.path(QString::number(++opened)), campaign);
        const ImportPlan plan = planImport(campaign, parsePastedResults(pasted), {});
        EXPECT_TRUE(plan.unusedColumns().isEmpty());
        carryOut(plan, *document);
        return *document->campaign().annals().battle(1);
    }

    Folder folder;
    int opened = 0;
    std::unique_ptr<Document> document;
    Script war = Script().play(R"(game {"units": 6, "hits": 15}; 4; whiffy; prepare)");
};

TEST_F(PhonePage, BeginsWithThePlanAndHasAllThatTheGameNeeds) {
    const QString page = pageOf(war.campaign);
    const Briefing briefing = briefingOf(war.campaign, 1);
    const MissionBrief& mission = briefing.mission;
    QStringList texts{briefing.why,    briefing.stakes, briefing.weather, mission.name,
                      mission.aims[0], mission.aims[1], mission.ending};
    texts << mission.setUp << mission.terrain << briefing.companyRules;
    int taken = 0;
    for (const ArmyBrief& army : briefing.armies) {
        texts << army.commander.name << army.commander.trait;
        for (const RosterRow& row : army.rows) {
            texts << row.name << row.detail << row.condition;
            taken += row.hitsTaken;
        }
    }
    texts.removeAll("");
    const qsizetype plan = page.indexOf(R"(<img class="table")");
    ASSERT_GT(plan, 0);
    for (const QString& text : texts)
        EXPECT_GT(page.lastIndexOf(text.toHtmlEscaped()), plan) << text.toStdString();
    const auto units = std::ssize(war.battle().unitsOnTheTable());
    EXPECT_EQ(unitsIn(page).size(), units);
    EXPECT_EQ(page.count(R"(<input type="checkbox"><span>)"), 15 * units - taken + mission.turns);
    EXPECT_EQ(page.count(R"(<input type="checkbox" checked><span>)"), taken);
}

TEST_F(PhonePage, FetchesNothingAndRunsOnlyItsOwnScript) {
    const auto scriptOf = [](const QString& page) {
        return page.section("<script>", 1).section("</script>", 0, 0).toUtf8();
    };
    const QByteArray script = scriptOf(pageOf(war.campaign));
    war.play("rename " + war.battle().unitsOnTheTable()[0]->id + R"( </script><i>"x" & y)");
    const QString page = pageOf(war.campaign);
    EXPECT_TRUE(page.contains("&lt;/script&gt;&lt;i&gt;&quot;x&quot; &amp; y"));
    EXPECT_EQ(page.count("</script>"), 1);
    EXPECT_EQ(scriptOf(page), script);
    EXPECT_TRUE(page.contains(
        "'sha256-" + QCryptographicHash::hash(script, QCryptographicHash::Sha256).toBase64()));
    EXPECT_FALSE(page.contains(QRegularExpression(R"(https?:|url\(|(src|href)="(?!data:|#))")));
}

TEST_F(PhonePage, ItsResultIsImportedUnderAnyRules) {
    for (const QString& scenario :
         {QString("olde-albilande"), QString("sumer-and-akkad"), sampleScenario("cities"),
          sampleScenario("ladder"), sampleScenario("capitals")}) {
        SCOPED_TRACE(scenario.toStdString());
        const QString save = folder.path(QString::number(++opened) + ".albilande");
        runCli({"new", save, "--scenario", scenario, "--seed", "1"});
        runCli({"auto", save, "--until", "battle"});
        const Campaign campaign = readCampaign(save);
        const QString page = pageOf(campaign);
        const QStringList ids = unitsIn(page);
        const auto units = campaign.now().book().waiting(1).unitsOnTheTable();
        for (const auto side : {0, 1}) {
            const BattleRecord& record = import(
                campaign, resultOn(page, winnersIn(page).at(side), "crushing",
                                   ids.front() + "; " + ids.back(), "Rain, \"mud\"\nand <b>rout"));
            EXPECT_EQ(record.verdict, side == 0 ? Verdict::AttackerWon : Verdict::DefenderWon);
            EXPECT_EQ(record.fought->grade, Grade::Crushing);
            EXPECT_EQ(record.fought->lost, (std::vector{units.front()->name, units.back()->name}));
            EXPECT_EQ(document->campaign().notebook().notesOn(record.ready->code).notes,
                      "Rain, \"mud\"\nand <b>rout");
        }
        EXPECT_FALSE(import(campaign, resultOn(page, winnersIn(page).at(2), "", "none")).winner());
    }
}

TEST_F(PhonePage, ALossNamedBeforeIsTickedAndCanBeTakenBack) {
    const std::string id = war.battle().unitsOnTheTable()[0]->id;
    const QString page = pageOf(war.play("lost 1 " + id).campaign);
    EXPECT_EQ(found(page, R"x(data-keep="lost ([^"]*)" checked)x"), QStringList{id.c_str()});
    EXPECT_THAT(
        import(war.campaign, resultOn(page, winnersIn(page)[0], "clear", "none")).fought->lost,
        testing::IsEmpty());
}

TEST_F(PhonePage, MusteredRegimentsCanBeLostByNameAndAMistakeIsNamed) {
    const std::string name = war.battle().unitsOnTheTable()[0]->name;
    const BattleRecord& record = import(
        war.campaign, QString("battle\twinner\tgrade\tlost\n1\tattacker\tNarrow\t") + name.c_str());
    EXPECT_EQ(record.fought->grade, Grade::Narrow);
    EXPECT_EQ(record.fought->lost, std::vector{name});
    const QString page = pageOf(war.campaign);
    EXPECT_THAT(errorOf([&] { import(war.campaign, resultOn(page, "draw", "", "nobody-1")); }),
                HasSubstr(R"(no unit in battle 1 is called "nobody-1")"));
    // A count under the player's own heading is no mistake.
    import(war.campaign, "battle\twinner\tunits lost\n1\tdraw\t2 pike, a gun");
    EXPECT_THAT(document->campaign()
                    .notebook()
                    .notesOn(briefingOf(war.campaign, 1).code.toStdString())
                    .notes,
                HasSubstr("2 pike, a gun"));
}

TEST_F(PhonePage, AFoughtBattleTellsItsResultAndAsksForNone) {
    const QString page = pageOf(war.play("crivenshire").campaign);
    EXPECT_TRUE(page.contains(briefingOf(war.campaign, 1).result.toHtmlEscaped()));
    EXPECT_TRUE(winnersIn(page).isEmpty());
}

} // namespace

} // namespace albilande
