#include "document/document.h"
#include "publish/export.h"
#include "tests/publish/no_forecast.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "text/army_lists.h"

#include <QBuffer>
#include <QPageRanges>
#include <QPaintEngine>
#include <QPdfWriter>
#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

QString withoutSpaces(const QString& text) {
    return text.simplified().remove(' ');
}

/// Reads what is printed on it.
class ProofReader : public QPaintEngine {
public:
    ProofReader() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        pages.back() += withoutSpaces(item.text());
        const double width = QFontMetricsF(item.font()).horizontalAdvance(item.text().trimmed());
        inked |= painter()->transform().mapRect(QRectF(at, QSizeF(width, 1)));
    }

    QStringList pages{""}; ///< with no spaces
    QRectF inked;
};

class PdfOnPaper : public QPdfWriter {
public:
    PdfOnPaper(QIODevice* file, QPageSize::PageSizeId size) : QPdfWriter(file) {
        setPageSize(QPageSize(size));
        setResolution(96);
    }

    QPaintEngine* paintEngine() const override { return &reader; }
    bool newPage() override {
        reader.pages << "";
        return true;
    }

    mutable ProofReader reader;
};

class Printing : public testing::Test {
protected:
    /// The words of each page, none of which may stray into a margin.
    QStringList pagesOf(const Script& war, const ExportRequest& request,
                        QPageSize::PageSizeId size = QPageSize::A4, const QString& ranges = {}) {
        QBuffer file;
        PdfOnPaper proof(&file, size);
        proof.setPageRanges(QPageRanges::fromString(ranges));
        QRectF room;
        Paper::printOn(proof, [&](Paper& paper) {
            room = paper.room();
            print(paper,
                  {withoutForecast(war.campaign),
                   std::make_shared<const MapPainter>(war.campaign.sharedScenario()),
                   picturesOf(folder.path("war"), war.campaign)},
                  request);
        });
        if (request.what == Exported::Briefing || request.what == Exported::Armies) {
            EXPECT_TRUE(room.adjusted(-2, -2, 2, 2).contains(proof.reader.inked));
        }
        return proof.reader.pages;
    }

    static void expectAll(const QString& page, const QStringList& texts) {
        for (const QString& text : texts)
            EXPECT_TRUE(page.contains(withoutSpaces(text))) << text.toStdString();
    }

    static QStringList wordsOf(const ArmyBrief& army) {
        QStringList all{army.name, army.commander.name, army.commander.trait};
        for (const RosterRow& row : army.rows)
            if (!row.heading)
                all << row.name << row.detail << row.condition << row.standIn << row.record;
        return all;
    }

    static Script fiveShires(const std::string& game) {
        return Script().play("game " + game
                             + "; umpire standing berkshire ally crivenshire; umpire standing "
                               "lamavic vassal crivenshire; umpire standing ruckinghammeshire ally "
                               "tuttinghammeshire; 4; spillage; prepare");
    }

    Folder folder;
};

TEST_F(Printing, ABriefingIsOneSheetWithThePlanOnItsBack) {
    for (const auto* game :
         {R"({"units": 6, "hits": 15, "table": [36, 36], "figures": {"foot": 12}})",
          R"({"units": 6, "hits": 30})", R"({"units": 12, "hits": 0})", R"({"units": 20})"}) {
        const Script war = fiveShires(game);
        const Briefing briefing = briefingOf(war.campaign, 1);
        const MissionBrief& mission = briefing.mission;
        for (const auto size : {QPageSize::A4, QPageSize::Letter}) {
            SCOPED_TRACE(game);
            const QStringList pages = pagesOf(war, {Exported::Briefing}, size);
            ASSERT_EQ(pages.size(), 2);
            expectAll(pages[0], {briefing.title, briefing.code, briefing.why, briefing.stakes,
                                 briefing.weather, mission.name, mission.aims[0], mission.aims[1],
                                 mission.ending, "Crushing", "Turn 1 2 3"});
            expectAll(pages[0], wordsOf(briefing.armies[0]) + wordsOf(briefing.armies[1]));
            expectAll(pages[1], mission.setUp + mission.terrain);
            expectAll(pages.join(""), briefing.companyRules + briefing.troopNotes);
        }
    }
}

TEST_F(Printing, AHordeRunsOnAndLosesNoUnit) {
    const Script war = fiveShires(R"({"units": 120, "hits": 10})");
    const Briefing briefing = briefingOf(war.campaign, 1);
    const QStringList pages = pagesOf(war, {Exported::Briefing});
    EXPECT_GT(pages.size(), 2);
    for (const QString& page : pages) expectAll(page, {briefing.code});
    expectAll(pages.join(""),
              wordsOf(briefing.armies[0]) + wordsOf(briefing.armies[1]) + briefing.mission.setUp);
}

TEST_F(Printing, LongWordsAndALongGameAreNeverCutShort) {
    Json map = twoValleys();
    map["battles"] = {{"turn_limit", 1000},
                      {"victory", QString("Hold on. ").repeated(200).toStdString() + "Then stop."}};
    map["factions"][0]["name"] = QString("Northmost ").repeated(7).toStdString() + "North";
    const Script war = Script({}, scenarioFrom(map)).play("4; dale");
    expectAll(pagesOf(war, {Exported::Briefing}).join(""),
              {"Then stop.", "999 1000", briefingOf(war.campaign, 1).armies[0].name});
}

TEST_F(Printing, EachBattleBeginsOnAFreshSheet) {
    int blanks = 0;
    for (const std::string units : {"6", "50", "70", "100"}) {
        Script war({"order=simultaneous"});
        war.play(R"(game {"units": )" + units + "}; 8; whiffy; 5; slagmere; prepare");
        const QString second = withoutSpaces(briefingOf(war.campaign, 2).code);
        const QStringList pages = pagesOf(war, {Exported::Briefing});
        const auto first =
            std::ranges::find_if(pages, [&](const QString& page) { return page.contains(second); });
        ASSERT_NE(first, pages.end());
        EXPECT_EQ((first - pages.begin()) % 2, 0) << units;
        blanks += static_cast<int>(pages.count(""));
    }
    EXPECT_GT(blanks, 0);
}

TEST_F(Printing, OnlyThePagesAskedForArePrinted) {
    const Script war = fiveShires("{}");
    for (const Exported what :
         {Exported::Cards, Exported::Briefing, Exported::Armies, Exported::Blank}) {
        const QStringList all = pagesOf(war, {what});
        EXPECT_EQ(pagesOf(war, {what}, QPageSize::A4, "1-1"), all.mid(0, 1));
        EXPECT_EQ(pagesOf(war, {what}, QPageSize::A4, "2-99"), all.mid(1));
    }
    const QStringList deck = pagesOf(war, {Exported::Cards});
    EXPECT_EQ(deck.size(), (std::ssize(oldeAlbilande()->cards) + 8) / 9);
    EXPECT_EQ(pagesOf(war, {Exported::Cards}, QPageSize::A4, "2,4-5"),
              (QStringList{deck[1], deck[3], deck[4]}));
    EXPECT_THAT(errorOf([&] { pagesOf(war, {Exported::Briefing}, QPageSize::A4, "3-4"); }),
                HasSubstr("there is no page 3; the last is page 2"));
}

TEST_F(Printing, TheArmyListsHaveCommandersAndRecords) {
    const Script war = fiveShires("{}").play("crivenshire");
    const QString pages = pagesOf(war, {Exported::Armies}).join("");
    EXPECT_THAT(pages.toStdString(), HasSubstr("Spillage"));
    for (const ArmyBrief& list : armyListsOf(war.campaign)) expectAll(pages, wordsOf(list));
}

TEST(UsualPaper, IsLetterWhereverLetterIsUsed) {
    const auto paperWith = [](const std::map<std::string, QByteArray>& variables) {
        std::map<std::string, QByteArray> before;
        for (const std::string name : {"LC_ALL", "LC_PAPER", "LANG"}) {
            before[name] = qgetenv(name.c_str());
            qputenv(name.c_str(), variables.contains(name) ? variables.at(name) : QByteArray(""));
        }
        const auto size = usualPaper().id();
        for (const auto& [name, value] : before) qputenv(name.c_str(), value);
        return size;
    };
    for (const auto* locale : {"en_CA", "fr_CA.UTF-8", "en_US.UTF-8", "es_MX", "fil_PH", "es_CL"})
        EXPECT_EQ(paperWith({{"LANG", locale}}), QPageSize::Letter) << locale;
    for (const auto* locale : {"en_GB.UTF-8", "ca_ES", "es_AR", "en_LR", "C", "C.UTF-8"})
        EXPECT_EQ(paperWith({{"LANG", locale}}), QPageSize::A4) << locale;
    EXPECT_EQ(paperWith({{"LANG", "en_US"}, {"LC_PAPER", "de_DE"}}), QPageSize::A4);
    EXPECT_EQ(paperWith({{"LC_ALL", "en_CA"}, {"LC_PAPER", "de_DE"}}), QPageSize::Letter);
}

} // namespace

} // namespace albilande
