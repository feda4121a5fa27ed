#include "storage/save_file.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

using testing::HasSubstr;

class LongHistory : public testing::Test {
protected:
    LongHistory() {
        while (war.campaign.now().turn() < 6) {
            war.play("prepare; auto");
            states.emplace(war.campaign.present(), war.campaign.now().saved());
        }
        bytes = SaveWriter().bytesOf(Snapshot(war.campaign));
    }

    /// The save, with other text for the changes of its second step.
    QByteArray withEarlyChanges(const QByteArray& text) const {
        const QByteArrayView mark("\n,\"changes\":");
        const qsizetype from = bytes.indexOf(mark, bytes.indexOf(mark) + 1) + mark.size();
        return QByteArray(bytes).replace(from, bytes.indexOf('\n', from) - from, text);
    }

    Script war;
    std::map<std::size_t, Json> states; ///< by moment
    QByteArray bytes;
};

TEST_F(LongHistory, EveryStateComesBackInAnyLayoutOfTheSave) {
    ASSERT_GT(std::ranges::count(war.campaign.history().steps(), true, &Step::isWaymark), 1);
    const Json whole = Json::parse(bytes.toStdString());
    const QByteArray partly = QByteArray(bytes).insert(bytes.indexOf("\n{\"answers") + 1, ' ');
    for (const QByteArray& layout : {bytes, QByteArray::fromStdString(whole.dump(2)), partly}) {
        const Campaign opened = parseSave(layout);
        for (const auto& [moment, state] : states)
            EXPECT_EQ(opened.history().stateAfter(moment), state) << moment;
        EXPECT_EQ(opened.history().steps().back()->changes.view(),
                  war.campaign.history().steps().back()->changes.view());
    }
    EXPECT_EQ(SaveWriter().bytesOf(Snapshot(parseSave(bytes))), bytes);
}

TEST_F(LongHistory, PlayGoesOnFromBeforeAWaymark) {
    while (war.campaign.present() > states.begin()->first) war.campaign.undo();
    EXPECT_EQ(war.campaign.now().saved(), states.begin()->second);
    war.play("umpire holder whiffy tuttinghammeshire; turn; turn; turn");
    EXPECT_EQ(parseSave(SaveWriter().bytesOf(Snapshot(war.campaign))).now().saved(),
              war.campaign.now().saved());
}

TEST_F(LongHistory, DamageFarBehindThePresentIsFoundOnOpening) {
    const auto refusalOf = [&](const QByteArray& text) {
        return errorOf([&] { parseSave(withEarlyChanges(text)); });
    };
    EXPECT_THAT(refusalOf(R"({"turn":x})"), HasSubstr("is not valid JSON"));
    EXPECT_THAT(refusalOf("[]"), HasSubstr("actions[1].steps[0].changes: expected an object"));
    EXPECT_THAT(refusalOf(QByteArray("{}\0", 3)), HasSubstr("zero bytes"));
    EXPECT_THAT(refusalOf("{\"a\":" + QByteArray(70, '[') + QByteArray(70, ']') + '}'),
                HasSubstr("nested deeper"));
}

TEST_F(LongHistory, ADamagedFactFarBehindThePresentIsFoundOnOpening) {
    const auto refusalOf = [&](QByteArrayView sound, QByteArrayView damaged) {
        const qsizetype from = bytes.indexOf(sound, bytes.indexOf("\n{\"answers"));
        return errorOf([&] { parseSave(QByteArray(bytes).replace(from, sound.size(), damaged)); });
    };
    const QByteArrayView began(R"("kind":"turn_began","turn":1)");
    for (const auto& [damaged, cause] :
         {std::pair{R"("kind":"turn_began")", R"(facts[0]: "turn" is missing)"},
          {R"("kind":"turn_began","turn":null)", R"(facts[0]: "turn" is missing)"},
          {R"("kind":"turn_began","turn":"1")", "facts[0].turn: expected a number"},
          {R"("kind":"turn_began","turn":1.5)", "facts[0].turn: expected a whole number"},
          {R"("kind":"turn_began","turn":4294967297)", "facts[0].turn: expected a whole number"},
          {R"("kind":"turn_began","turn":1,"turn":1)", R"(gives the key "turn" twice)"},
          {R"("kind":"turn_begun","turn":1)", R"(facts[0].kind: "turn_begun" is not known)"}})
        EXPECT_THAT(refusalOf(began, damaged), HasSubstr(cause));
    EXPECT_THAT(refusalOf(R"("route":[")", R"("route":["x)"), HasSubstr("there is no place"));
    EXPECT_THAT(refusalOf(R"("1d10","faces":[)", R"("1d10","faces":7,"g":[)"),
                HasSubstr("expected a list"));
}

TEST_F(LongHistory, AFactMayBeWrittenInOtherWays) {
    for (const char* other :
         {R"("turn":1,"kind":"turn_began")", R"("kind":"turn_began","turn":1.0)"}) {
        const QByteArray edited =
            QByteArray(bytes).replace(R"("kind":"turn_began","turn":1})", QByteArray(other) + '}');
        ASSERT_NE(edited, bytes);
        EXPECT_EQ(SaveWriter().bytesOf(Snapshot(parseSave(edited))), bytes);
    }
}

TEST(Recorder, RefusesWhatASaveCouldNotHold) {
    Script war;
    war.play("4; whiffy; prepare");
    const QByteArray before = SaveWriter().bytesOf(Snapshot(war.campaign));
    const auto refusalOf = [&](const Input& input) {
        return errorOf([&] { war.campaign.act([&](Recorder& each) { each.play(input); }); });
    };
    EXPECT_THAT(refusalOf(RecordResult{1, FactionId{0}, Rolled{{Dice{1, 100}}, Faces{INT_MAX}}}),
                HasSubstr("past what a save can hold"));
    EXPECT_EQ(SaveWriter().bytesOf(Snapshot(war.campaign)), before);
}

} // namespace

} // namespace albilande
