#include "text/story/scenes.h"

#include "text/subject.h"

namespace albilande::story {
namespace {

template <class... Kinds>
bool isAnyOf(const Fact& fact) {
    return (std::holds_alternative<Kinds>(fact) || ...);
}

/// A change that a correction of the battle puts right, or that only remarks on its result.
bool goesWithAResult(const Fact& fact) {
    return isAnyOf<PlacesTaken, AttributeChanged, UnitsChanged, Said, ArmyMoved>(fact);
}

bool isOfLand(const Fact* fact) {
    return isAnyOf<PlacesTaken>(*fact);
}

/// What comes of a battle runs up to the next thing that somebody sets about.
bool beginsAfresh(const Fact& fact) {
    const Told* told = toldOf(fact);
    if (told && told->roll && told->roll->needs) return true;
    if (isAnyOf<Said>(fact)) return !told->isNote;
    if (const auto* changed = std::get_if<StandingChanged>(&fact))
        return changed->standing == Standing::Ally;
    if (const auto* picked = std::get_if<Picked>(&fact)) return picked->ofArmy;
    if (const auto* moved = std::get_if<ArmyMoved>(&fact))
        return !moved->fallsBack && moved->told.headline.empty();
    return subjectOf(fact) == Subject::Umpire
           || isAnyOf<AttackDeclared, CardDrawn, DateMoved, OfferAnswered, BattleReady,
                      BattleFought, TurnEnded>(fact);
}

std::optional<FactionId> actorOf(const Scenario& scenario, const Fact& fact) {
    return std::visit(
        [&](const auto& kind) -> std::optional<FactionId> {
            if constexpr (requires { kind.faction; })
                return kind.faction;
            else if constexpr (requires { scenario[kind.army]; })
                return scenario[kind.army].faction;
            else
                return std::nullopt;
        },
        fact);
}

bool isThere(FactionId faction, const BattleReady& ready) {
    return std::ranges::count(ready.attackers, faction) > 0
           || std::ranges::count(ready.defenders, faction) > 0;
}

/// What the dice brought to somebody who had no part in the battle.
bool isAnothersLuck(const Scenario& scenario, const Fact& fact, const BattleReady& ready) {
    if (!isAnyOf<AttributeChanged, UnitsChanged>(fact) || !toldOf(fact)->roll) return false;
    const std::optional<FactionId> actor = actorOf(scenario, fact);
    return actor && !isThere(*actor, ready);
}

/// Such as the losses of the siege that has just been told.
bool followsFrom(const Scenario& scenario, const Fact& fact, const Scene& scene) {
    const Fact& last = *scene.fact;
    if (isAFall(scene.after.empty() ? last : *scene.after.back()))
        return isAnyOf<PlacesTaken, ArmyRemoved>(fact);
    if (isAnyOf<PlacesTaken>(last))
        return isAFall(fact)
               || (toldOf(fact) && toldOf(fact)->isNote && isAnyOf<AttributeChanged>(fact));
    const std::optional<FactionId> actor = actorOf(scenario, fact);
    return isAnyOf<AttributeChanged, UnitsChanged>(fact) && isAnyOf<Said, AttributeChanged>(last)
           && !toldOf(last)->isNote && !toldOf(fact)->roll
           && (!actor || actor == actorOf(scenario, last));
}

bool leadsTo(const AttackDeclared& declared, const BattleReady& ready) {
    const std::vector<PlaceId>& route = declared.attack.approach.route;
    return !ready.raid && isThere(declared.attack.attacker, ready)
           && (route.empty() ? !ready.place : ready.place == route.back())
           && (!declared.army || ready.armies.empty()
               || std::ranges::count(ready.armies, *declared.army) > 0);
}

/// The scenes of one turn, as its facts are taken in.
class Stage {
public:
    explicit Stage(const Campaign& campaign) : m_campaign(campaign) {}

    void add(const Fact& fact) {
        m_isAfterABattle =
            m_isAfterABattle && !beginsAfresh(fact)
            && !isAnothersLuck(m_campaign.scenario(), fact, *m_scenes.back().battle->ready);
        if (const auto* declared = std::get_if<AttackDeclared>(&fact))
            m_coming.push_back({.fact = &fact, .declared = declared});
        else if (const auto* ready = std::get_if<BattleReady>(&fact))
            prepare(fact, *ready);
        else if (const auto* fought = std::get_if<BattleFought>(&fact))
            fight(fact, fought->battle);
        else if (!m_isAfterABattle && m_coming.size() == 1 && toldOf(fact)
                 && !isAnyOf<Ruling>(fact))
            m_coming.front().before.push_back(&fact);
        else if (m_isAfterABattle
                 || (!m_scenes.empty()
                     && followsFrom(m_campaign.scenario(), fact, m_scenes.back())))
            m_scenes.back().after.push_back(&fact);
        else
            m_scenes.push_back({&fact});
    }

    std::vector<Scene> finish() {
        for (Scene& scene : m_coming)
            if (!scene.battle || !scene.battle->fought) m_scenes.push_back(std::move(scene));
        return std::move(m_scenes);
    }

private:
    void prepare(const Fact& fact, const BattleReady& ready) {
        auto scene = std::ranges::find_if(m_coming, [&](const Scene& each) {
            return !each.battle && leadsTo(*each.declared, ready);
        });
        if (scene == m_coming.end()) scene = m_coming.insert(scene, Scene());
        scene->fact = &fact;
        scene->battle = m_campaign.annals().battle(ready.battle);
    }

    void fight(const Fact& fact, int number) {
        const BattleRecord* record = m_campaign.annals().battle(number);
        const auto scene = std::ranges::find(m_coming, record, &Scene::battle);
        m_scenes.push_back({.battle = record});
        if (scene != m_coming.end()) {
            m_scenes.back() = std::move(*scene);
            m_coming.erase(scene);
        }
        m_scenes.back().fact = &fact;
        m_isAfterABattle = true;
    }

    const Campaign& m_campaign;
    std::vector<Scene> m_scenes;
    std::vector<Scene> m_coming; ///< battles that have no result yet
    bool m_isAfterABattle = false;
};

} // namespace

bool isAFall(const Fact& fact) {
    const auto* changed = std::get_if<StandingChanged>(&fact);
    return changed && (changed->standing == Standing::Out || changed->standing == Standing::Vassal);
}

std::vector<const Fact*> Scene::facts() const {
    std::vector<const Fact*> all = before;
    all.push_back(fact);
    all.insert(all.end(), after.begin(), after.end());
    return all;
}

std::optional<PlaceId> Scene::field() const {
    if (battle) return battle->ready->place;
    const auto* taken = std::get_if<PlacesTaken>(fact);
    return taken && taken->to && taken->places.size() == 1 ? std::optional(taken->places.front())
                                                           : std::nullopt;
}

const Fact* Scene::capture() const {
    if (!field()) return nullptr;
    if (!battle) return fact;
    if (!battle->winner()) return nullptr;
    const BattleReady& ready = *battle->ready;
    const FactionId winner =
        battle->verdict == Verdict::AttackerWon ? ready.attacker : ready.defender;
    for (const Fact* each : after)
        if (const auto* taken = std::get_if<PlacesTaken>(each);
            taken && taken->places == std::vector{*ready.place} && taken->to == winner)
            return each;
    return nullptr;
}

bool Scene::isFateful() const {
    return std::ranges::any_of(facts(), [](const Fact* each) {
        const auto* taken = std::get_if<PlacesTaken>(each);
        return isAnyOf<ArmyRemoved>(*each) || (taken && taken->places.size() > 2) || isAFall(*each);
    });
}

SceneSetter::SceneSetter(const Campaign& campaign) : m_campaign(campaign) {
    const ResultCorrected* correction = nullptr;
    std::size_t moment = 0;
    bool hasMovedLand = false;
    for (const Entry& entry : campaign.annals().entries) {
        if (const auto* corrected = std::get_if<ResultCorrected>(entry.fact)) {
            correction = corrected;
            moment = entry.moment;
            hasMovedLand = false;
            // Land stays where an earlier correction put it, unless this one moves it.
            std::erase_if(m_corrections[corrected->battle], std::not_fn(isOfLand));
            m_ofCorrections.insert(entry.fact);
        } else if (isAnyOf<TurnEnded, TurnBegan, AttackDeclared>(*entry.fact)) {
            correction = nullptr;
        } else if (correction && entry.moment == moment && goesWithAResult(*entry.fact)) {
            std::vector<const Fact*>& changes = m_corrections[correction->battle];
            if (isOfLand(entry.fact) && !std::exchange(hasMovedLand, true))
                std::erase_if(changes, isOfLand);
            changes.push_back(entry.fact);
            m_ofCorrections.insert(entry.fact);
        }
    }
}

void SceneSetter::correct(Scene& scene) const {
    std::vector<const Fact*> changes = m_corrections.at(scene.battle->number());
    if (std::ranges::none_of(changes, isOfLand))
        for (const Fact* fact : scene.after | std::views::filter(isOfLand))
            scene.takenRegardless.push_back(std::get_if<PlacesTaken>(fact));
    std::erase_if(scene.after, [](const Fact* fact) { return goesWithAResult(*fact); });
    // A field that goes back to its defender was never lost.
    if (scene.battle->verdict != Verdict::AttackerWon) std::erase_if(changes, isOfLand);
    scene.after.insert(scene.after.begin(), changes.begin(), changes.end());
}

std::vector<Scene> SceneSetter::scenesOf(const Chapter& chapter) const {
    Stage stage(m_campaign);
    for (const Fact* fact : chapter.facts)
        if (!m_ofCorrections.contains(fact)) stage.add(*fact);
    std::vector<Scene> scenes = stage.finish();
    for (Scene& scene : scenes)
        if (scene.battle && scene.battle->wasCorrected()) correct(scene);
    return scenes;
}

} // namespace albilande::story
