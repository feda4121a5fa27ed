// The saves in tests/saves/version-2 always open. Each stands in the middle of a war, with a report
// on its first battle and one action undone, and has beside it what `status` then said.

#include "campaign/autoplay.h"
#include "campaign/status.h"
#include "document/document.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "tests/storage/says_all_of.h"
#include "text/briefing.h"

#include <climits>
#include <gmock/gmock.h>

namespace albilande {

namespace {

class KeptWar : public testing::TestWithParam<const char*> {
protected:
    QString stem = ALBILANDE_SOURCE_DIR "/tests/saves/version-2/" + QString(GetParam());
    Campaign campaign = readCampaign(stem + ".albilande");
};

TEST_P(KeptWar, OpensWhole) {
    EXPECT_TRUE(saysAllOf(statusOf(campaign), parseJson(readFile(stem + ".status.json", INT_MAX))));
    EXPECT_TRUE(campaign.canRedo());
    ASSERT_NE(campaign.annals().battle(1), nullptr);
    EXPECT_THAT(campaign.notebook().notesOn(campaign.annals().battle(1)->ready->code).notes,
                testing::StartsWith("A *fine* game"));
    for (const BattleRecord& battle : campaign.annals().battles)
        EXPECT_FALSE(briefingOf(campaign, battle.number()).armies[0].rows.empty());
}

TEST_P(KeptWar, PlaysOnFromEveryPointOfItsPast) {
    for (; campaign.canUndo(); campaign.undo()) {
        Campaign onward = campaign;
        EXPECT_TRUE(onward.act([](Recorder& recorder) { playUntil(recorder, Until::Turn); }));
    }
    EXPECT_EQ(campaign.now().turn(), 1);
}

INSTANTIATE_TEST_SUITE_P(Format2, KeptWar,
                         testing::Values("olde-albilande", "sumer-and-akkad", "english-civil-war",
                                         "western-desert", "planetfall", "successors",
                                         "isle-of-merrow"));

} // namespace

} // namespace albilande
