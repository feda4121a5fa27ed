#include "text/story/turn_tale.h"

#include "text/battle_words.h"

#include <QSet>

// What to tell of a turn. turn_tale_words.cpp and turn_tale_battles.cpp tell it.
namespace albilande::story {
namespace {

/// The weights at which a battle that dice settled has a paragraph, and a heading.
constexpr int kWorthATale = 4;
constexpr int kWorthAHeading = 7;

bool isABattleOfTheWar(const Scene& scene) {
    return scene.wasFought() && !scene.battle->ready->raid;
}

} // namespace

Telling::Telling(const Campaign& told) : Telling(told, *told.atEndOfTurn(0)) {}

Telling::Telling(const Campaign& told, const War& outset)
    : campaign(told),
      speaker(told.now(), told.origin().seed),
      land(outset, speaker.voice()["~capitals"]),
      ledger(told.scenario()),
      happenings(speaker, land, ledger, told.now().rulebook().uses(rulebook::Do::ByHand)),
      remarks(told, speaker, ledger) {
    for (const FactionStanding& each : outset.standings())
        speaker.cast().setStanding(each.faction, each.standing, each.side);
}

TurnTale::TurnTale(Telling& telling, const Chapter& chapter, std::vector<Scene> scenes)
    : m_telling(telling),
      m_say(telling.speaker),
      m_chapter(chapter),
      m_prose(m_say, chapter.turn, telling.lastDate) {
    m_say.beginTurn();
    telling.land.beginTurn(chapter.date);
    ++telling.turnsSinceATale;
    ++telling.turnsSinceACard;
    m_items.reserve(scenes.size());
    for (Scene& scene : scenes) takeIn(std::move(scene));
    weighBattles();
    markTheLast();
    pickHappenings();
    foldMarches();
}

void TurnTale::takeIn(Scene scene) {
    Item& item = m_items.emplace_back(Item{{std::move(scene)}});
    const BattleRecord* battle = item.scene.battle;
    if (battle)
        item.occasion = occasionOf(m_say.scenario(), item.scene, m_telling.land, m_telling.ledger);
    if (isABattleOfTheWar(item.scene)) {
        item.threads =
            m_telling.ledger.add(*battle, BattleWords(m_say).tellsOfLosses(*battle->fought));
        item.side = battle->winner();
        if (item.occasion.kind == Occasion::Kind::LastPlace)
            m_telling.cornered.insert(*item.occasion.tenure.holder);
        if (item.winsACapital(m_say.scenario())) m_telling.lastCapitalWon = battle;
    } else if (const PlacesTaken* taken = item.capture()) {
        item.side = m_telling.land.sideOf(*taken->to).value_or(*taken->to);
    }
    m_telling.land.takeIn(item.scene);
    for (const Fact* fact : item.scene.facts())
        if (const auto* changed = std::get_if<StandingChanged>(fact))
            m_say.cast().setStanding(changed->faction, changed->standing, changed->side);
}

bool TurnTale::isThePlayers(const BattleRecord& battle) const {
    return battle.wasPlayed() || m_telling.campaign.notebook().hasNotesOn(battle.ready->code);
}

bool TurnTale::isPlain(const Scene& scene) const {
    const Happenings& happenings = m_telling.happenings;
    if (scene.battle ? !isABattleOfTheWar(scene) || !scene.takenRegardless.empty()
                     : !scene.capture() || happenings.hasFreshLine(*scene.fact))
        return false;
    return std::ranges::none_of(scene.facts(), [&](const Fact* fact) {
        return fact != scene.capture()
               && (happenings.matters(*fact) || happenings.tellsOnTheScore(*fact));
    });
}

void TurnTale::weigh(Item& item) const {
    const BattleRecord& battle = *item.scene.battle;
    item.space = isPlain(item.scene) ? Space::Digested : Space::Clause;
    if (isThePlayers(battle) || item.winsACapital(m_say.scenario())
        || item.winsAChiefTown(m_say.scenario()))
        item.space = Space::Headed;
    if (!isABattleOfTheWar(item.scene)) return;
    item.weight = item.threads.weight() + item.occasion.weight()
                  + (item.scene.isFateful() ? kWorthATale : 0) + (item.capture() ? 1 : 0)
                  + (battle.fought->grade == Grade::Crushing ? 1 : 0);
    if (item.occasion.isGrave() || item.threads.nth == 1 || item.threads.isGreatestUpset)
        item.space = std::max(item.space, Space::Brief);
    if (item.scene.isFateful()) item.space = std::max(item.space, Space::Full);
}

void TurnTale::weighBattles() {
    const auto rank = [](const Item& each) {
        return std::pair(std::max(each.space, Space::Brief), each.weight);
    };
    Item* heaviest = nullptr;
    for (Item& item : m_items) {
        if (item.scene.battle) weigh(item);
        if (isABattleOfTheWar(item.scene) && (!heaviest || rank(item) >= rank(*heaviest)))
            heaviest = &item;
    }
    if (!heaviest) return;
    // After a few turns of small affairs, it takes less to be worth a tale.
    const int weight = heaviest->weight + std::min(3, m_telling.turnsSinceATale - 1);
    Space space = weight >= kWorthATale ? Space::Full : Space::Brief;
    if (heaviest->weight >= kWorthAHeading) space = Space::Headed;
    heaviest->space = std::max(heaviest->space, space);
    if (heaviest->space >= Space::Full) m_telling.turnsSinceATale = 0;
}

void TurnTale::markTheLast() {
    const Campaign& campaign = m_telling.campaign;
    const std::optional<Outcome>& outcome = campaign.now().outcome();
    if (!outcome || outcome->ending == Ending::Umpire || m_chapter.turn != campaign.now().turn()
        || std::ranges::none_of(m_chapter.facts, [](const Fact* fact) {
               return std::holds_alternative<WarEnded>(*fact);
           }))
        return;
    for (Item& item : m_items | std::views::reverse)
        if (isABattleOfTheWar(item.scene)) {
            item.space = Space::Headed;
            item.endsTheWar = true;
            return;
        }
}

bool TurnTale::isAmidLesserBattles(const Item& item) const {
    const auto isLesser = [](auto&& items) {
        const auto nearest =
            std::ranges::find_if(items, [](const Item& each) { return each.scene.battle; });
        return nearest != items.end() && nearest->space == Space::Digested;
    };
    const std::span all(m_items);
    const auto at = static_cast<std::size_t>(&item - m_items.data());
    return isLesser(all.first(at) | std::views::reverse) && isLesser(all.subspan(at));
}

void TurnTale::pickHappenings() {
    const Happenings& happenings = m_telling.happenings;
    const auto matters = [&](const Fact* fact) {
        return happenings.matters(*fact)
               || !happenings.asideFor(*fact, m_telling.campaign.annals()).isEmpty();
    };
    std::vector<Item*> candidates;
    int told = 0;
    for (Item& item : m_items) {
        if (!item.scene.battle && std::ranges::any_of(item.scene.facts(), matters))
            item.space = isPlain(item.scene) ? Space::Digested : Space::Clause;
        if (item.space != Space::None) {
            ++told;
            continue;
        }
        item.weight = happenings.interestOf(*item.scene.fact);
        if (item.weight > 0 && !isAmidLesserBattles(item)) candidates.push_back(&item);
    }
    std::ranges::stable_sort(candidates, std::greater(), &Item::weight);
    QSet<QString> shapes;
    for (Item* item : candidates) {
        // The least of them only round out a thin turn, and do not make one.
        const bool isWanted = item->weight > 1 ? shapes.size() < std::max(1, 3 - told / 2)
                                               : told == 1 && shapes.empty();
        const Told* words = toldOf(*item->scene.fact);
        const QString shape = words ? shapeOf(Words::of(words->headline)) : QString();
        if (!isWanted || shapes.contains(shape)) continue;
        shapes << shape;
        item->space = Space::Clause;
    }
}

void TurnTale::foldMarches() {
    Item* last = nullptr;
    for (Item& item : m_items) {
        if (item.space == Space::None) continue;
        Item* before = std::exchange(last, &item);
        const auto* moved = before ? std::get_if<ArmyMoved>(before->scene.fact) : nullptr;
        if (!moved || !moved->place || moved->place != item.scene.field() || moved->fallsBack
            || !moved->told.headline.empty() || before->scene.facts().size() > 1)
            continue;
        const FactionId mover = m_say.scenario()[moved->army].faction;
        if (item.scene.battle) {
            if (item.scene.battle->ready->attacker == mover) before->space = Space::None;
        } else if (item.scene.facts().size() == 1 && item.capture()
                   && item.capture()->to == mover) {
            before->taking = item.scene.fact;
            item.space = Space::None;
        }
    }
}

bool TurnTale::isQuiet() const {
    return std::ranges::all_of(m_items, [](const Item& item) { return item.space == Space::None; });
}

bool TurnTale::isMomentous() const {
    return std::ranges::any_of(m_items, [](const Item& item) {
        return item.space == Space::Headed || item.scene.isFateful();
    });
}

} // namespace albilande::story
