#include "text/briefing.h"

#include "text/battle_words.h"
#include "text/prompt.h"
#include "text/subject.h"

namespace albilande {

namespace {

class Briefer : Words {
    Q_DECLARE_TR_FUNCTIONS(Briefer)

public:
    Briefer(const Campaign& campaign, int number)
        : Words(campaign.scenario()),
          m_campaign(campaign),
          m_state(campaign.atBattle(number)),
          m_battle(*m_state->book().find(number)),
          m_record(campaign.annals().battle(number)) {}

    Briefing briefing() const {
        return {.state = m_state,
                .battle = &m_battle,
                .title = titleOf(m_campaign, m_battle),
                .code = m_record ? of(m_record->ready->code) : QString(),
                .dateline = fill(tr("Battle %1 · %2 · turn %3"), m_battle.number, m_state->date(),
                                 m_state->turn()),
                .why = why(),
                .stakes = stakes(),
                .deployment = deployment(),
                .weather = weather(),
                .result = result(),
                .armies = {brief(m_battle.attacker, tr("Attacks with %1")),
                           brief(m_battle.defender, tr("Defends with %1"))},
                .companyRules = companyRules(),
                .troopNotes = troopNotes(),
                .table = m_campaign.notebook().table};
    }

private:
    QString why() const {
        const FactionId attacker = m_battle.attacker.leader;
        const FactionId defender = m_battle.defender.leader;
        QString aim = tr("%1 comes %2 to take %3 from %4.");
        if (scenario()[m_battle.place].home == attacker)
            aim = tr("%1 comes %2 to win back %3 from %4.");
        const Approach& way = m_battle.approach;
        QString text =
            fill(aim, attacker,
                 fill(way.byFleet ? tr("by sea from %1") : tr("overland from %1"), way.origin()),
                 m_battle.place, defender);
        const BattleRecord* last = nullptr;
        for (const BattleRecord& record : m_campaign.annals().battles)
            if (record.number() < m_battle.number && record.ready->place == m_battle.place
                && record.fought)
                last = &record;
        if (!last) return text;
        if (const auto winner = last->winner())
            return fill(tr("%1 The last battle here, in %2, went to %3."), text, last->date,
                        *winner);
        return fill(tr("%1 The last battle here, in %2, was drawn."), text, last->date);
    }

    QString stakes() const {
        QStringList sentences;
        for (const Stake& stake : m_state->stakesIn(m_battle)) sentences << sentenceFor(stake);
        return sentences.join(' ');
    }

    QString sentenceFor(const Stake& stake) const {
        switch (stake.kind) {
        case Stake::Kind::Captures:
            return fill(tr("If the attack succeeds, %1 holds %2."), stake.faction, m_battle.place);
        case Stake::Kind::Falls:
            return fill(tr("It is the last free home region of %1, which would fall."),
                        stake.faction);
        case Stake::Kind::LosesWar:
            return fill(tr("It is all that %1 has left: defeat loses the war."), stake.faction);
        case Stake::Kind::Watches:
            return fill(tr("%1 is watching, and may be drawn into the war."), stake.faction);
        }
        return {};
    }

    QString deployment() const {
        return fill(m_battle.approach.byFleet
                        ? tr("%1 deploys first, along its own edge. %2 then lands on the shore, "
                             "and moves first. Cards overrule this.")
                        : tr("%1 deploys first, along its own edge. %2 then deploys opposite, and "
                             "moves first. Cards overrule this."),
                    m_battle.defender.leader, m_battle.attacker.leader);
    }

    QString weather() const {
        const auto dealt = m_battle.field.weather;
        return dealt
                   ? fill(tr("%1. %2"), scenario()[*dealt].name, scenario()[*dealt].text).trimmed()
                   : QString();
    }

    QString result() const {
        if (!m_record || !m_record->fought) return {};
        BattleFought fought = *m_record->fought;
        fought.verdict = *m_record->verdict;
        QString text = BattleWords(*this).result(fought);
        if (m_record->wasCorrected()) text = fill(tr("%1 (corrected later)"), text);
        return fought.dice ? fill(tr("%1. Not played, but settled by %2"), text, *fought.dice)
                           : text;
    }

    ArmyBrief brief(const Army& army, const QString& role) const {
        ArmyBrief brief{&army, of(army.leader), fill(role, units(army.unitsPresent())), {}};
        for (const Contingent& contingent : army.contingents) {
            if (contingent.units.empty()) continue;
            brief.rows.push_back({contingent.faction, BattleWords(*this).nameOf(contingent),
                                  BattleWords::serviceOf(contingent)});
            for (const Unit& unit : contingent.units)
                brief.rows.push_back(
                    {{},
                     of(unit.troop),
                     of(unit.name),
                     unit.condition ? BattleWords::conditionOf(*unit.condition) : QString(),
                     !unit.present()});
        }
        return brief;
    }

    QStringList troopNotes() const {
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

    /// A company's rule holds for as long as it serves, not only on the day of its card.
    QStringList companyRules() const {
        QStringList notes;
        for (const Army* army : m_battle.armies())
            for (const Contingent& each : army->contingents)
                if (each.service == Service::Hired && each.card
                    && !scenario()[*each.card].text.empty()
                    && std::ranges::count(army->cards, each.card, &DrawnCard::card) == 0)
                    notes.append(fill(tr("%1: %2"), *each.card, scenario()[*each.card].text));
        return notes;
    }

    const Campaign& m_campaign;
    std::shared_ptr<const Family> m_state;
    const Battle& m_battle;
    const BattleRecord* m_record;
};

} // namespace

Briefing briefingOf(const Campaign& campaign, int battle) {
    return Briefer(campaign, battle).briefing();
}

QString tableSizeOf(const TableSize& table) {
    if (table.metric) return Briefer::tr("%1 by %2 cm").arg(table.width).arg(table.depth);
    if (table.width % 12 == 0 && table.depth % 12 == 0)
        return Briefer::tr("%1 by %2 feet").arg(table.width / 12).arg(table.depth / 12);
    return Briefer::tr("%1 by %2 inches").arg(table.width).arg(table.depth);
}

} // namespace albilande
