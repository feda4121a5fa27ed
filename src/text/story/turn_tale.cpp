#include "text/story/turn_tale.h"

#include "text/battle_words.h"

#include <QSet>

// What to tell of a turn. turn_tale_words.cpp tells it.
namespace albilande::story {
namespace {

/// The weights at which a battle that dice settled has a paragraph, and a heading.
constexpr int kWorthATale = 4;
constexpr int kWorthAHeading = 6;

bool wasFought(const Scene& scene) {
    return scene.battle && scene.battle->fought && !scene.battle->fought->calledOff;
}

} // namespace

Telling::Telling(const Campaign& told)
    : campaign(told),
      speaker(told.now(), told.origin().seed),
      happenings(speaker, told.now().rulebook().uses(rulebook::Do::ByHand)) {}

TurnTale::TurnTale(Telling& telling, const Chapter& chapter, std::vector<Scene> scenes)
    : m_telling(telling),
      m_say(telling.speaker),
      m_chapter(chapter),
      m_prose(m_say, chapter.turn, telling.lastDate) {
    m_say.beginTurn();
    ++telling.turnsSinceATale;
    ++telling.turnsSinceACard;
    m_items.reserve(scenes.size());
    for (Scene& scene : scenes) m_items.push_back({std::move(scene)});
    weighBattles();
    markTheLast();
    gatherSweeps();
    pickHappenings();
}

bool TurnTale::isThePlayers(const BattleRecord& battle) const {
    return (battle.fought && !battle.fought->dice && !battle.fought->calledOff)
           || m_telling.campaign.notebook().notesOn(battle.ready->code) != BattleNotes();
}

void TurnTale::weighBattles() {
    Item* heaviest = nullptr;
    for (Item& item : m_items) {
        const BattleRecord* battle = item.scene.battle;
        if (!battle) continue;
        item.space = isThePlayers(*battle) ? Space::Headed : Space::Clause;
        if (!wasFought(item.scene) || battle->ready->raid) continue;
        item.threads =
            m_telling.ledger.add(*battle, BattleWords(m_say).tellsOfLosses(*battle->fought));
        item.weight = item.threads.weight() + (item.scene.isFateful() ? kWorthATale : 0)
                      + (battle->fought->grade == Grade::Crushing ? 1 : 0);
        if (item.scene.isFateful()) item.space = std::max(item.space, Space::Full);
        if (!heaviest
            || std::pair(item.space, item.weight) >= std::pair(heaviest->space, heaviest->weight))
            heaviest = &item;
    }
    if (!heaviest) return;
    // After a few turns of small affairs, it takes less to be worth a tale.
    const int weight = heaviest->weight + std::min(2, m_telling.turnsSinceATale - 1);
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
        if (wasFought(item.scene) && !item.scene.battle->ready->raid) {
            item.space = Space::Headed;
            item.endsTheWar = true;
            return;
        }
}

void TurnTale::gatherSweeps() {
    const auto fieldOf = [](const Item& item) {
        return item.scene.battle ? item.scene.battle->ready->place : std::nullopt;
    };
    const auto isPlain = [&](const Item& item) {
        const Scene& scene = item.scene;
        return item.space == Space::Clause && wasFought(scene) && !scene.battle->ready->raid
               && !scene.battle->wasCorrected() && scene.battle->winner() && fieldOf(item)
               && std::ranges::count(m_items, fieldOf(item), fieldOf) == 1
               && std::ranges::none_of(scene.facts(), [&](const Fact* fact) {
                      return fact != scene.capture() && m_telling.happenings.matters(*fact);
                  });
    };
    Item* first = nullptr;
    for (Item& item : m_items) {
        if (!item.scene.battle) continue;
        if (!isPlain(item)) {
            first = nullptr;
            continue;
        }
        if (first && first->scene.battle->winner() == item.scene.battle->winner())
            item.space = Space::Swept;
        else
            first = &item;
        first->sweep.push_back(&item.scene);
    }
}

bool TurnTale::isMarchToSomething(const Fact& fact) const {
    const auto* moved = std::get_if<ArmyMoved>(&fact);
    return moved && moved->place && moved->told.headline.empty()
           && std::ranges::any_of(m_chapter.facts, [&](const Fact* each) {
                  const auto* taken = std::get_if<PlacesTaken>(each);
                  const auto* declared = std::get_if<AttackDeclared>(each);
                  return (taken && std::ranges::count(taken->places, *moved->place) > 0)
                         || (declared && declared->army == moved->army);
              });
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
            item.space = Space::Clause;
        if (item.space != Space::None) {
            ++told;
            continue;
        }
        item.weight = happenings.interestOf(*item.scene.fact);
        if (item.weight > 0 && !isMarchToSomething(*item.scene.fact)) candidates.push_back(&item);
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

bool TurnTale::isQuiet() const {
    return std::ranges::all_of(m_items, [](const Item& item) { return item.space == Space::None; });
}

bool TurnTale::isMomentous() const {
    return std::ranges::any_of(m_items, [](const Item& item) {
        return item.space == Space::Headed || item.scene.isFateful();
    });
}

} // namespace albilande::story
