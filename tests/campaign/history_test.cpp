#include "campaign/autoplay.h"
#include "campaign/play_line.h"
#include "campaign/status.h"
#include "storage/save_file.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

TEST(History, UndoRestoresTheDiceAndStopsAtBothEnds) {
    Script war;
    EXPECT_THAT(war.refusal("undo"), HasSubstr("nothing to undo"));
    const Json after = war.play("turn").campaign.now().saved();
    EXPECT_THAT(war.refusal("redo"), HasSubstr("nothing to redo"));
    EXPECT_EQ(war.play("undo; turn").campaign.now().saved(), after);
}

TEST(PlayingOn, ToTheYearsEndGoesNoFurtherIfAHeldResultEndsTheYear) {
    for (const std::string_view length : {"turns_per_year=1", "turns_per_year=3"}) {
        Script war({length}, scenarioFrom(twoValleys()));
        const Date from = war.play("1; 4; fell").campaign.now().date();
        war.campaign.act([&](Recorder& recorder) {
            recorder.play(parseLine(war.campaign.scenario(), recorder.question(), "draw"));
            ASSERT_EQ(recorder.now().turn(), 2);
            playUntil(recorder, Until::Year, from);
        });
        EXPECT_EQ(war.campaign.now().turn(), from.periods + 1) << length;
    }
}

TEST(History, ARefusedLineChangesNothing) {
    Script war;
    const QByteArray before = SaveWriter().bytesOf(Snapshot(war.campaign));
    for (const std::string_view line : {"11", "0", "4 4", "whiffy", "result 1 draw",
                                        "umpire turn 99", "raid crivenshire", "dismiss goose"})
        EXPECT_NE(war.refusal(line), "") << line;
    EXPECT_EQ(SaveWriter().bytesOf(Snapshot(war.campaign)), before);
}

TEST(History, AFinishedTurnReadsAsItDidThen) {
    Script war;
    const Json holders = war.play("turn; turn").status()["holders"];
    war.play("end");
    EXPECT_EQ(statusAtEndOfTurn(war.campaign, 2)["holders"], holders);
    EXPECT_EQ(statusAtEndOfTurn(war.campaign, 0)["holders"], Script().status()["holders"]);
    EXPECT_THAT(errorOf([&] { statusAtEndOfTurn(war.campaign, 31); }),
                HasSubstr("not a finished turn"));
}

TEST(History, ACodeBelongsToOneBattleOnly) {
    const auto code = [](const Script& war) { return war.status()["battles"][0]["code"]; };
    Script war;
    const Json first = code(war.play("4; whiffy; prepare"));
    EXPECT_EQ(code(war.play("undo; redo")), first);
    EXPECT_NE(code(war.play("undo; undo; brickage; prepare")), first);
    EXPECT_NE(code(Script().play("4; whiffy; prepare")), first);
}

TEST(History, ABranchSharesThePastAndLeavesTheOriginalAlone) {
    Script war;
    war.play("turn; turn; turn");
    const Json before = war.status();
    const Campaign branch = war.campaign.branchAt(war.campaign.endOfTurn(1));
    EXPECT_EQ(statusOf(branch)["holders"], statusAtEndOfTurn(war.campaign, 1)["holders"]);
    EXPECT_NE(branch.origin().identity, war.campaign.origin().identity);
    EXPECT_EQ(war.status(), before);
}

} // namespace

} // namespace albilande
