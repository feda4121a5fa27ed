// Plays random campaigns on random maps, with the umpire interfering, and checks at every question
// what must always hold.

#include "campaign/status.h"
#include "rules/families.h"
#include "storage/save_file.h"
#include "tests/support/script.h"
#include "text/briefing.h"
#include "text/passage.h"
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
    const HouseRule rule = *rc::gen::elementOf(familyType(scenario.rules).houseRules);
    return {rule.key, rule.choices.empty() ? std::to_string(from(rule.lowest, rule.lowest + 3))
                                           : *rc::gen::elementOf(rule.choices)};
}

Input randomCommand(const Campaign& campaign) {
    const Scenario& scenario = campaign.scenario();
    const int battle = from(1, static_cast<int>(campaign.annals().battles.size()) + 1);
    switch (from(0, 8)) {
    case 0: return randomRule(scenario);
    case 1: return CorrectResult{battle, any<FactionId>(scenario)};
    case 2: return RecordResult{static_cast<int>(campaign.annals().battles.size()), std::nullopt};
    case 3:
        return RedrawCard{static_cast<int>(campaign.annals().battles.size()),
                          any<CardId>(scenario)};
    case 5: return StartRaid{any<FactionId>(scenario)};
    case 4: return DismissCompany{any<CardId>(scenario)};
    default:
        return Ruling{*rc::gen::elementOf(familyType(scenario.rules).decrees),
                      any<FactionId>(scenario),
                      any<PlaceId>(scenario),
                      static_cast<Standing>(from(0, 4)),
                      any<FactionId>(scenario),
                      any<CardId>(scenario),
                      from(0, 3),
                      scenario.armies.empty() ? std::nullopt
                                              : std::optional(any<ArmyId>(scenario))};
    }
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
    const Family& now = campaign.now();
    RC_ASSERT(now.question().has_value() != now.outcome().has_value());
    if (const auto question = now.question())
        RC_ASSERT(question->roll.has_value() == question->options.empty());
    int places = 0;
    for (const FactionStanding& row : now.standings()) {
        places += row.places;
        if (row.standing == Standing::Vassal || row.standing == Standing::Out)
            RC_ASSERT(row.places == 0);
        if (row.standing == Standing::Main && !now.outcome()) RC_ASSERT(row.places > 0);
    }
    const Board board = now.board();
    RC_ASSERT(places
                  + std::ranges::count_if(board.markers,
                                          [](const Marker& marker) { return !marker.place; })
              == now.totalScore());
    std::set<std::pair<FactionId, PlaceId>> stands;
    for (const Marker& marker : board.markers)
        if (marker.place) RC_ASSERT(stands.emplace(marker.side, *marker.place).second);
    RC_ASSERT(!promptFor(campaign).title.isEmpty());
    for (const Battle& battle : now.book().battles())
        RC_ASSERT(!briefingOf(campaign, battle.number).why.isEmpty());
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
    if (!command && kind != 3) RC_ASSERT(refusal.empty());
}

void playACampaign(bool onRoads) {
    const auto scenario = scenarioFrom(randomScenario(onRoads));
    const std::array rules{randomRule(*scenario), randomRule(*scenario), randomRule(*scenario),
                           randomRule(*scenario)};
    Campaign unbroken = Campaign::begin(scenario, rules, static_cast<std::uint64_t>(from(0, 1000)));
    Campaign reloaded = unbroken;
    for (int step = 0; step < 50; ++step) {
        playOneStep(unbroken, reloaded);
        reloaded = parseSave(SaveWriter().bytesOf(Snapshot(reloaded)));
        RC_ASSERT(reloaded.now().state() == unbroken.now().state());
        RC_ASSERT(statusOf(reloaded) == statusOf(unbroken));
        checkEveryCardIsInOnePlace(unbroken);
        checkItCanGoOn(unbroken);
    }
    for (const Entry& entry : unbroken.annals().entries)
        RC_ASSERT(!passageFor(Words(*scenario), unbroken.annals(), *entry.fact).headline.isEmpty());
    RC_ASSERT(!recapOf(unbroken).standing.isEmpty());
    RC_ASSERT(forecast(unbroken.now(), usualAssumptions(unbroken.now()), {0, 2}).runs == 2);
}

TEST(RandomPlay, AnAreaWarAlwaysGoesOnAndReloadsExactly) {
    EXPECT_TRUE(rc::check([] { playACampaign(false); }));
}

TEST(RandomPlay, SoDoesAPointToPointCampaign) {
    EXPECT_TRUE(rc::check([] { playACampaign(true); }));
}

} // namespace

} // namespace albilande
