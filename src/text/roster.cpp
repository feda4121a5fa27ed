#include "text/roster.h"

#include "text/battle_words.h"
#include "text/standing_words.h"

namespace albilande {
namespace {

bool hasMeaning(const Reading& reading) {
    return reading.attribute->form == rulebook::Attribute::Form::Mark
           && !reading.attribute->label.empty();
}

} // namespace

Roster::Roster(const Words& words, const War& war, const Battle& battle)
    : Words(words), m_war(war), m_battle(battle), m_forces(war.forces()) {}

QString Roster::conditionOf(const Unit& unit) const {
    QStringList parts;
    if (unit.condition) parts << BattleWords::conditionOf(*unit.condition);
    for (const Forces::List& list : m_forces.armies)
        for (const Forces::Member& regiment : list.regiments)
            if (regiment.id == unit.id && !regiment.readings.empty())
                parts << StandingWords::readings(regiment.readings);
    return parts.join(", ");
}

QString Roster::standInOf(const Unit& unit) const {
    if (!unit.standIn) return {};
    return fill(tr("stand-in: %1"), unit.standIn->troop ? of(*unit.standIn->troop)
                                                        : BattleWords::kindOf(unit.standIn->kind));
}

ArmyBrief Roster::briefOf(const Army& army) const {
    const BattleWords words(*this);
    ArmyBrief brief{&army, army.leader, words.nameOf(army), units(army.unitsPresent()), {}};
    if (m_battle.roles != Roles::ToChoose)
        brief.role =
            fill(&army == &m_battle.attacker ? tr("Attacks with %1") : tr("Defends with %1"),
                 brief.role);
    if (!army.player.empty()) brief.role = fill(tr("%1, under %2"), brief.role, army.player);
    const Commander commander = m_war.commanderOf(army.leader, army.host);
    brief.commander = {commander.id, of(commander.name)};
    if (commander.trait)
        brief.commander.trait = fill(tr("%1: %2"), commander.trait->name, commander.trait->text);
    for (const Contingent& contingent : army.contingents) {
        if (contingent.units.empty()) continue;
        brief.rows.push_back(
            {contingent.faction, words.nameOf(contingent), BattleWords::serviceOf(contingent)});
        for (const Unit& unit : contingent.units)
            brief.rows.push_back({.name = of(unit.troop),
                                  .detail = of(unit.name),
                                  .condition = conditionOf(unit),
                                  .absent = !unit.present(),
                                  .id = unit.id,
                                  .standIn = standInOf(unit),
                                  .hits = unit.present() ? m_war.book().game().hits : 0});
    }
    return brief;
}

QStringList Roster::troopNotes() const {
    std::set<TroopId> types;
    for (const Army* army : m_battle.armies())
        for (const Contingent& contingent : army->contingents)
            for (const Unit& unit : contingent.units) types.insert(unit.troop);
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
    for (const Forces::Member& regiment : m_forces.armies[army].regiments)
        for (const Reading& each : regiment.readings) {
            if (each.attribute == &attributes[rulebook::kAbsentMark])
                absent.push_back(regiment.name);
            else if (hasMeaning(each) && each.attribute != &attributes[rulebook::kLostMark])
                notes << fill(tr("%1: %2"), capitalised(of(each.text)), each.attribute->label);
        }
    if (!absent.empty()) notes << fill(tr("Absent from %1: %2."), army, absent);
    return notes;
}

QStringList Roster::markNotes() const {
    QStringList notes;
    if (const auto place = m_battle.place)
        notes << meanings(of(*place), m_war.readingsOf(Kind::Place, thingOf(*place)));
    for (const Army* army : m_battle.armies()) {
        notes << meanings(of(army->leader), m_war.readingsOf(Kind::Faction, thingOf(army->leader)));
        if (army->host) notes << notesOn(*army->host);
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
            if (each.service == Service::Hired && each.card && !scenario()[*each.card].text.empty()
                && std::ranges::count(army->cards, each.card, &DrawnCard::card) == 0)
                notes.append(fill(tr("%1: %2"), *each.card, scenario()[*each.card].text));
    return notes;
}

} // namespace albilande
