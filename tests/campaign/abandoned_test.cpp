// What was undone and played over is kept at home, and goes nowhere else.

#include "storage/save_file.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;
using testing::Not;

std::string savedText(const Campaign& campaign) {
    return SaveWriter().bytesOf(Snapshot(campaign)).toStdString();
}

TEST(Abandoned, AJournalIsNotGivenToTheTurnThatIsPlayedInItsPlace) {
    Script war;
    war.play("turn; turn").campaign.annotate([](Notebook& notebook) {
        notebook.setEntry({1, "The eve of war"});
        notebook.setEntry({3, "Unsaid xyzzy", {{"xyzzy.jpg"}}});
    });
    while (war.campaign.canUndo()) war.campaign.undo();
    EXPECT_TRUE(war.campaign.hasUndoneWork());
    EXPECT_THAT(savedText(war.campaign.forSharing()), Not(HasSubstr("xyzzy")));

    war.play("turn; turn");
    EXPECT_EQ(war.campaign.notebook().entryFor(3).text, "");
    EXPECT_EQ(war.campaign.notebook().entryFor(1).text, "The eve of war");
    EXPECT_THAT(savedText(war.campaign), HasSubstr("Unsaid xyzzy"));
    EXPECT_THAT(savedText(war.campaign.forSharing()), Not(HasSubstr("xyzzy")));
}

TEST(Abandoned, TheUmpiresCalendarAbandonsNoJournal) {
    Script war;
    war.play("turn; turn").campaign.annotate([](Notebook& notebook) {
        notebook.setEntry({3, "Kept"});
    });
    EXPECT_EQ(war.play("umpire turn 2; auto").campaign.notebook().entryFor(3).text, "Kept");
}

TEST(Abandoned, ABattlesNotesAndPhotosAreNotShared) {
    Script war;
    war.play("7; brickage; prepare");
    const std::string code = war.campaign.annals().battle(1)->ready->code;
    war.campaign.annotate([&](Notebook& notebook) {
        notebook.setNotes(code, {.notes = "Unsaid xyzzy", .photos = {{"xyzzy.jpg"}}});
    });
    while (war.campaign.canUndo()) war.campaign.undo();
    const Campaign shared =
        parseSave(QByteArray::fromStdString(savedText(war.campaign.forSharing())));
    EXPECT_THAT(savedText(shared), Not(HasSubstr("xyzzy")));
    EXPECT_FALSE(shared.canRedo());
    EXPECT_EQ(shared.undoneBattles().size(), 1U);
    EXPECT_TRUE(war.campaign.canRedo());
    war.play("1");
    EXPECT_THAT(savedText(war.campaign), HasSubstr("Unsaid xyzzy"));
    EXPECT_THAT(savedText(war.campaign.forSharing()), Not(HasSubstr("xyzzy")));
}

TEST(Abandoned, NorAreWordsThatWereImportedAndThenErased) {
    Script war;
    war.play("7; brickage; prepare");
    const std::string code = war.campaign.annals().battle(1)->ready->code;
    war.campaign.act([&](Recorder& recorder) {
        recorder.changeNotes(code, {.margin = "narrow", .notes = "Unsaid xyzzy"});
    });
    war.campaign.annotate(
        [&](Notebook& notebook) { notebook.setNotes(code, {.margin = "narrow"}); });
    Campaign shared = parseSave(QByteArray::fromStdString(savedText(war.campaign.forSharing())));
    EXPECT_THAT(savedText(shared), Not(HasSubstr("xyzzy")));
    shared.undo();
    EXPECT_EQ(shared.notebook().notesOn(code).margin, "");
}

TEST(Abandoned, NorAreWordsThatALaterImportReplacedOrThatWereUndone) {
    Script war;
    war.play("7; brickage; prepare");
    const std::string code = war.campaign.annals().battle(1)->ready->code;
    war.campaign.annotate([&](Notebook& notebook) { notebook.setNotes(code, {.notes = "Mine"}); });
    for (const BattleNotes& notes : {BattleNotes{.margin = "xyzzy", .notes = "Mine\n\nA xyzzy"},
                                     BattleNotes{.margin = "3-1", .notes = "Mine\n\nA rout"},
                                     BattleNotes{.margin = "3-1", .notes = "Undone xyzzy"}})
        war.campaign.act([&](Recorder& recorder) { recorder.changeNotes(code, notes); });
    war.campaign.undo();
    Campaign shared = parseSave(QByteArray::fromStdString(savedText(war.campaign.forSharing())));
    EXPECT_THAT(savedText(shared), Not(HasSubstr("xyzzy")));
    EXPECT_EQ(shared.notebook().notesOn(code).notes, "Mine\n\nA rout");
    shared.undo();
    EXPECT_EQ(shared.notebook().notesOn(code), BattleNotes{.notes = "Mine"});
}

} // namespace

} // namespace albilande
