// Plays random campaigns on random maps, with the umpire interfering, and checks at every question
// what must always hold.

#include "campaign/status.h"
#include "storage/rulebook_file.h"
#include "storage/save_file.h"
#include "tests/support/script.h"
#include "text/briefing.h"
#include "text/log_line.h"
#include "text/prompt.h"
#include "text/recap.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace albilande {

namespace {

int from(int lowest, int highest) {
    return *rc::gen::resize(100, rc::gen::inRange(lowest, highest + 1));
}

template <Identifier Id>
Id any(const Scenario& scenario) {
    return idAt<Id>(
        static_cast<std::size_t>(from(0, static_cast<int>(scenario.all<Id>().size()) - 1)));
}

Json randomScenario(bool onRoads) {
    Json map = twoValleys();
    const int factions = onRoads ? 2 : from(2, 5);
    const int places = from(factions, 9);
    const auto place = [](int index) { return "p" + std::to_string(index); };
    map["factions"] = map["places"] = map["links"] = map["coasts"] = Json::array();
    for (int i = 0; i < factions; ++i)
        map["factions"].push_back({{"id", "f" + std::to_string(i)},
                                   {"name", "F"},
                                   {"rank", i < 2 ? "main" : "minor"},
                                   {"style", nameOf(static_cast<PlayStyle>(from(0, 4)))}});
    for (int i = 0; i < places; ++i) {
        map["places"].push_back(
            {{"id", place(i)},
             {"name", "P"},
             {"home", "f" + std::to_string(i < factions ? i : from(0, factions - 1))}});
        if (i > 0) map["links"].push_back({place(from(0, i - 1)), place(i)});
        if (i > 1 && from(0, 1) == 0) map["coasts"].push_back({place(from(0, i - 1)), place(i)});
    }
    map["muster"]["full"]["pike"] = "1d2";
    if (onRoads) {
        map["rules"] = "point-to-point";
        map["troops"][1]["cavalry"] = "light";
        for (const Json& shortCut : map["coasts"]) map["links"].push_back(shortCut);
        for (int i = 0, armies = from(2, std::min(5, places)); i < armies; ++i)
            map["armies"].push_back({{"id", "a" + std::to_string(i)},
                                     {"name", "A"},
                                     {"faction", "f" + std::to_string(i % 2)},
                                     {"place", place(i)},
                                     {"units", {{"pike", 2}, {"horse", from(0, 2)}}}});
    }
    map["cards"] = Json::parse(R"([{"id": "band", "title": "Band", "company": {"troop": "horse"}},
        {"id": "sack", "title": "Sack", "effects": [{"do": "dismiss", "army": "enemy"}]},
        {"id": "flux", "title": "Flux", "effects": [{"do": "remove", "count": 9}]}])");
    return map;
}

RuleSetting randomRule(const Scenario& scenario) {
    if (scenario.rulebook->options.empty()) return {"none", "1"};
    const HouseRule rule = *rc::gen::elementOf(scenario.rulebook->options);
    return {rule.key,
            rule.choices.empty()
                ? std::to_string(std::min(rule.highest, from(rule.lowest, rule.lowest + 3)))
                : *rc::gen::elementOf(rule.choices)};
}

Ruling randomRuling(const War& war) {
    const RulingForm form = *rc::gen::elementOf(war.rulings());
    Ruling ruling{form.name};
    for (const RulingForm::Particular& particular : form.particulars) {
        const int last = static_cast<int>(particular.choices.size()) - 1;
        ruling.values.push_back(last < 0 ? std::to_string(from(0, 3))
                                         : at(particular.choices, from(0, last)).value);
    }
    return ruling;
}

Input randomCommand(const Campaign& campaign) {
    const Scenario& scenario = campaign.scenario();
    const int battle = from(1, static_cast<int>(campaign.annals().battles.size()) + 1);
    switch (from(0, 8)) {
    case 0: return randomRule(scenario);
    case 1: return CorrectResult{battle, any<FactionId>(scenario)};
    case 2: return RecordResult{static_cast<int>(campaign.annals().battles.size()), std::nullopt};
    case 3: return StartRaid{any<FactionId>(scenario)};
    case 4:
        if (scenario.cards.empty()) break;
        if (from(0, 1) == 0) return DismissCompany{any<CardId>(scenario)};
        return RedrawCard{static_cast<int>(campaign.annals().battles.size()),
                          any<CardId>(scenario)};
    default: break;
    }
    return randomRuling(campaign.now());
}

void checkEveryCardIsInOnePlace(const Campaign& campaign) {
    const BattleBook& book = campaign.now().book();
    for (const CardId card : book.deck().piles.ids()) {
        std::ptrdiff_t onTables = 0;
        for (const Battle& battle : book.battles())
            for (const Army* army : battle.armies())
                onTables += std::ranges::count_if(army->cards, [&](const DrawnCard& drawn) {
                    return drawn.card == card && drawn.use != CardUse::Hired;
                });
        RC_ASSERT(onTables == (book.deck().piles[card] == Pile::InBattle ? 1 : 0));
        RC_ASSERT(std::ranges::count(book.deck().hired, card, &HiredCompany::card)
                  == (book.deck().piles[card] == Pile::Hired ? 1 : 0));
    }
}

void checkItCanGoOn(const Campaign& campaign) {
    const War& now = campaign.now();
    RC_ASSERT(now.question().has_value() != now.outcome().has_value());
    if (const auto question = now.question())
        RC_ASSERT(question->roll.has_value() == question->options.empty());
    RC_ASSERT(!promptFor(campaign).title.isEmpty());
    for (const Battle& battle : now.book().battles())
        RC_ASSERT(!briefingOf(campaign, battle.number).why.isEmpty());
}

/// What the two released systems promise, whatever the umpire does.
void checkTheMap(const War& now) {
    if (now.scenario().rules == "area")
        for (const FactionStanding& row : now.standings()) {
            if (row.standing == Standing::Vassal || row.standing == Standing::Out)
                RC_ASSERT(row.places == 0);
            if (row.standing == Standing::Main && !now.outcome() && now.book().battles().empty())
                RC_ASSERT(row.places > 0);
        }
    std::set<std::pair<FactionId, PlaceId>> stands;
    if (now.scenario().rules == "point-to-point")
        for (const ArmyMarker& marker : now.board().markers)
            if (marker.place) RC_ASSERT(stands.emplace(marker.faction, *marker.place).second);
}

void playOneStep(Campaign& unbroken, Campaign& reloaded) {
    const int kind = from(0, 11);
    const std::optional<Input> command = kind < 3 || !unbroken.now().question()
                                             ? std::optional(randomCommand(unbroken))
                                             : std::nullopt;
    const auto step = [&](Campaign& campaign) {
        return errorOf([&] {
            if (kind == 3)
                campaign.undo();
            else
                campaign.act([&](Recorder& recorder) {
                    command ? recorder.play(*command) : recorder.playAuto();
                });
        });
    };
    const std::string refusal = step(unbroken);
    RC_ASSERT(step(reloaded) == refusal);
    // The umpire can put two parties on one side, which the rules may then set fighting.
    if (!command && kind != 3)
        RC_ASSERT(refusal.empty() || refusal.find("same side") != std::string::npos);
}

void playACampaign(const std::shared_ptr<const Scenario>& scenario) {
    std::vector<RuleSetting> rules;
    while (rules.size() < std::min<std::size_t>(4, scenario->rulebook->options.size()))
        rules.push_back(randomRule(*scenario));
    Campaign unbroken = Campaign::begin(scenario, rules, static_cast<std::uint64_t>(from(0, 1000)));
    Campaign reloaded = unbroken;
    for (int step = 0; step < 50; ++step) {
        playOneStep(unbroken, reloaded);
        reloaded = parseSave(SaveWriter().bytesOf(Snapshot(reloaded)));
        RC_ASSERT(reloaded.now().saved() == unbroken.now().saved());
        RC_ASSERT(statusOf(reloaded) == statusOf(unbroken));
        checkEveryCardIsInOnePlace(unbroken);
        checkItCanGoOn(unbroken);
        checkTheMap(unbroken.now());
    }
    for (const Entry& entry : unbroken.annals().entries)
        RC_ASSERT(
            !isTold(*entry.fact)
            || !logLineFor(Words(*scenario), unbroken.annals(), *entry.fact).headline.isEmpty());
    RC_ASSERT(!recapOf(unbroken).standing.isEmpty());
    RC_ASSERT(forecast(unbroken.now(), usualAssumptions(unbroken.now()), {0, 2}).runs == 2);
}

TEST(RandomPlay, AnAreaWarAlwaysGoesOnAndReloadsExactly) {
    EXPECT_TRUE(rc::check([] { playACampaign(scenarioFrom(randomScenario(false))); }));
}

TEST(RandomPlay, SoDoesAPointToPointCampaign) {
    EXPECT_TRUE(rc::check([] { playACampaign(scenarioFrom(randomScenario(true))); }));
}

class EveryRulebook : public testing::TestWithParam<std::string> {};

TEST_P(EveryRulebook, AlwaysGoesOnAndReloadsExactly) {
    const auto scenario = scenarioFrom(testScenario(GetParam()));
    rc::detail::TestParams brief = rc::detail::configuration().testParams;
    brief.maxSuccess = std::max(1, brief.maxSuccess / 10);
    const auto result = rc::detail::checkTestable([&] { playACampaign(scenario); },
                                                  rc::detail::TestMetadata(), brief);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << result;
}

TEST_P(EveryRulebook, ComesToAnEnd) {
    EXPECT_EQ(Script({}, scenarioFrom(testScenario(GetParam()))).play("end").asking(),
              GetParam() == "by-hand" ? "by_hand" : "over"); // which only its player can end
}

INSTANTIATE_TEST_SUITE_P(RandomPlay, EveryRulebook, testing::ValuesIn(rulebookNames()),
                         [](const auto& each) {
                             return QString::fromStdString(each.param).remove('-').toStdString();
                         });

} // namespace

} // namespace albilande
