#include "text/roster.h"

#include "text/battle_words.h"
#include "text/standing_words.h"
#include "text/table_notes.h"

namespace albilande {
namespace {

bool hasMeaning(const Reading& reading) {
    return reading.attribute->form == rulebook::Attribute::Form::Mark
           && !reading.attribute->label.empty();
}

std::size_t eveOf(const Campaign& campaign, const Battle& battle) {
    const BattleRecord* record = campaign.annals().battle(battle.number);
    return record && record->fought ? record->foughtAt - 1 : campaign.present();
}

} // namespace

Roster::Roster(const Campaign& campaign, const War& war, const Battle& battle)
    : Words(campaign.scenario()),
      m_war(war),
      m_battle(battle),
      m_lists(war.armyLists()),
      m_service(campaign, eveOf(campaign, battle), 2) {}

QString Roster::conditionOf(const Unit& unit) const {
    QStringList parts;
    if (!unit.present() && std::ranges::count(m_battle.away, unit.id, &Rest::unit) > 0)
        parts << m_service.latestLossOf(unit.id);
    else if (unit.condition)
        parts << BattleWords::conditionOf(*unit.condition);
    for (const ArmyLists::List& list : m_lists.armies)
        for (const ArmyLists::Member& regiment : list.regiments)
            if (regiment.id == unit.id && !regiment.readings.empty())
                parts << StandingWords::readings(regiment.readings);
    return parts.join(", ");
}

QString Roster::standInOf(const Unit& unit) const {
    if (!unit.standIn) return {};
    return fill(tr("stand-in: %1"), unit.standIn->troop ? of(*unit.standIn->troop)
                                                        : BattleWords::kindOf(unit.standIn->kind));
}

/// With its arm, if that is how the player keeps their figures.
QString Roster::typeOf(const Unit& unit) const {
    const TroopKind kind = scenario()[unit.troop].kind;
    const bool isByArm = std::ranges::any_of(m_war.book().collection().stock,
                                             [](const Stock& stock) { return !stock.troop; });
    if (!isByArm || unit.standIn
        || of(unit.troop).contains(BattleWords::kindOf(kind), Qt::CaseInsensitive))
        return of(unit.troop);
    return fill(tr("%1 (%2)"), unit.troop, BattleWords::kindOf(kind));
}

ArmyBrief Roster::briefOf(const Army& army) const {
    const BattleWords words(*this);
    ArmyBrief brief{&army, army.leader, words.nameOf(army), units(army.unitsPresent()), {}};
    const bool isPlural = mannerOf(scenario(), brief.name.toStdString()).isPlural();
    const std::array roles = isPlural ? std::array{tr("Attack with %1"), tr("Defend with %1")}
                                      : std::array{tr("Attacks with %1"), tr("Defends with %1")};
    if (m_battle.roles != Roles::ToChoose)
        brief.role = fill(roles[&army == &m_battle.attacker ? 0 : 1], brief.role);
    if (!army.player.empty()) brief.role = fill(tr("%1, played by %2"), brief.role, army.player);
    brief.commander = m_service.briefOf(m_war.commanderOf(army.leader, army.mapArmy));
    for (const Contingent& contingent : army.contingents) {
        if (contingent.units.empty()) continue;
        brief.rows.push_back(
            {contingent.faction, words.nameOf(contingent), own(words.serviceOf(contingent))});
        for (const Unit& unit : contingent.units) {
            const auto [boxes, ticked] = hitBoxesOf(m_war.book().game(), contingent, unit);
            brief.rows.push_back({{},
                                  typeOf(unit),
                                  of(unit.name),
                                  conditionOf(unit),
                                  !unit.present(),
                                  unit.id,
                                  standInOf(unit),
                                  m_service.recordOf(unit.id),
                                  boxes,
                                  ticked});
        }
    }
    return brief;
}

QStringList Roster::missing() const {
    QStringList notes;
    for (const Army* army : m_battle.armies()) {
        std::vector<std::string> names;
        std::vector<std::string> recovering;
        const auto isListed = [&](const std::string& id) {
            return std::ranges::any_of(army->contingents, [&](const Contingent& each) {
                return std::ranges::count(each.units, id, &Unit::id) > 0;
            });
        };
        for (const Rest& rest : m_battle.away) {
            const auto regiment = regimentWithId(scenario(), rest.unit);
            const auto* faction = regiment ? std::get_if<FactionId>(&regiment->owner) : nullptr;
            if (faction && !isListed(rest.unit)
                && std::ranges::count(army->contingents, *faction, &Contingent::faction) > 0)
                (rest.replaced ? names : recovering)
                    .push_back(nameOf(unitOf(scenario(), *regiment), m_war.book().names()));
        }
        if (!recovering.empty())
            notes << fill(tr("Also lost to %1 for now: %2."), army->leader, recovering);
        if (!names.empty())
            notes << fill(tr("Lost earlier this turn, so that others march for %1 instead: %2."),
                          army->leader, names);
    }
    return notes;
}

QStringList Roster::troopNotes() const {
    std::set<TroopId> types;
    for (const Army* army : m_battle.armies())
        for (const Contingent& contingent : army->contingents)
            for (const Unit& unit : contingent.units)
                if (unit.present()) types.insert(unit.troop);
    QStringList notes;
    for (const TroopId troop : types)
        if (!scenario()[troop].note.empty())
            notes << fill(tr("%1: %2"), troop, scenario()[troop].note);
    return notes;
}

QStringList Roster::meanings(const QString& who, const std::vector<Reading>& readings) const {
    QStringList notes;
    for (const Reading& each : readings | std::views::filter(hasMeaning))
        notes << fill(tr("%1 is %2: %3"), who, each.text, each.attribute->label);
    return notes;
}

QStringList Roster::notesOn(ArmyId army) const {
    const std::vector<rulebook::Attribute>& attributes = m_war.rulebook().attributes;
    QStringList notes = meanings(of(army), m_war.readingsOf(Kind::Army, thingOf(army)));
    std::vector<std::string> absent;
    std::vector<std::string> lost;
    for (const ArmyLists::Member& regiment : m_lists.armies[army].regiments)
        for (const Reading& each : regiment.readings) {
            if (each.attribute == &attributes[rulebook::kAbsentMark])
                absent.push_back(regiment.name);
            else if (each.attribute == &attributes[rulebook::kLostMark])
                lost.push_back(regiment.name);
            else if (hasMeaning(each))
                notes << fill(tr("%1: %2"), capitalised(of(each.text)), each.attribute->label);
        }
    if (!lost.empty()) notes << fill(tr("Lost to %1: %2."), army, lost);
    if (!absent.empty()) notes << fill(tr("Absent from %1: %2."), army, absent);
    return notes;
}

QStringList Roster::markNotes() const {
    QStringList notes;
    if (const auto place = m_battle.place)
        // A place's mark is as often a noun, such as capital, as an adjective.
        for (const Reading& each : m_war.readingsOf(Kind::Place, thingOf(*place)))
            if (hasMeaning(each))
                notes << fill(tr("%1 (%2): %3"), *place, each.text, each.attribute->label);
    for (const Army* army : m_battle.armies()) {
        notes << meanings(of(army->leader), m_war.readingsOf(Kind::Faction, thingOf(army->leader)));
        if (army->mapArmy) notes << notesOn(*army->mapArmy);
        for (const Contingent& each : army->contingents)
            if (each.army) notes << notesOn(*each.army);
    }
    notes.removeDuplicates();
    return notes;
}

QStringList Roster::companyRules() const {
    QStringList notes;
    for (const Army* army : m_battle.armies())
        for (const Contingent& each : army->contingents)
            if (each.service == Service::Hired && each.card
                && std::ranges::any_of(each.units, &Unit::present)
                && !scenario()[*each.card].text.empty()
                && std::ranges::count(army->cards, each.card, &DrawnCard::card) == 0)
                notes.append(fill(tr("%1: %2"), *each.card, scenario()[*each.card].text));
    return notes;
}

} // namespace albilande
