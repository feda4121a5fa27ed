#include "text/briefing.h"

#include "campaign/outlook.h"
#include "text/battle_words.h"
#include "text/forecast_words.h"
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
                .dateline = fill(m_battle.raid ? tr("Raid %1 · %2 · turn %3")
                                               : tr("Battle %1 · %2 · turn %3"),
                                 m_battle.number, m_state->date(), m_state->turn()),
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
    QString meeting() const {
        const BattleWords words(*this);
        const QString first = words.nameOf(m_battle.attacker);
        const QString second = words.nameOf(m_battle.defender);
        if (m_battle.raid)
            return fill(tr("While the armies face each other at %1, half of %2 rides out against "
                           "half of %3."),
                        m_battle.place, first, second);
        return fill(tr("%1 and %2 meet at %3, on the road from %4."), first, second, m_battle.place,
                    m_battle.approach.origin());
    }

    QString why() const {
        if (m_battle.roles != Roles::Given) return meeting();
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
        case Stake::Kind::Loss:
            return fill(tr("If %1 is beaten, it takes a loss and must retreat."), *stake.army);
        case Stake::Kind::Removal:
            return fill(tr("If %1 is beaten, it is destroyed."), *stake.army);
        case Stake::Kind::Point:
            return tr("The winner gains an operational point. No army loses anything.");
        case Stake::Kind::Watches:
            return fill(tr("%1 is watching, and may be drawn into the war."), stake.faction);
        }
        return {};
    }

    QString deployment() const {
        QStringList sentences{setUp(), of(scenario().victory)};
        if (scenario().battleTurns)
            sentences.insert(1, fill(tr("The battle lasts %1 turns."), *scenario().battleTurns));
        return sentences.join(' ').trimmed();
    }

    QString setUp() const {
        if (m_battle.roles == Roles::ToChoose)
            return tr("The better scout chooses whether to attack or defend.");
        if (m_battle.roles == Roles::Chosen)
            return fill(tr("%1 picks a table edge and sets up. %2 moves on in the first turn."),
                        BattleWords(*this).nameOf(m_battle.defender),
                        BattleWords(*this).nameOf(m_battle.attacker));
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
        const QString size = units(army.unitsPresent());
        ArmyBrief brief{&army,
                        army.leader,
                        BattleWords(*this).nameOf(army),
                        m_battle.roles == Roles::ToChoose ? size : fill(role, size),
                        {}};
        if (!army.commander.empty())
            brief.role = fill(tr("%1, under %2"), brief.role, army.commander);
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

Briefing briefingForPaper(const Campaign& campaign, int battle) {
    Briefing briefing = briefingOf(campaign, battle);
    if (campaign.now().book().find(battle) && briefing.battle->ready && !campaign.now().outcome()
        && !campaign.notebook().forecast.hidden)
        briefing.stakes += ' '
                           + ForecastWords(Words(campaign.scenario()))
                                 .fork(forkAt(campaign.now(), assumptionsOf(campaign), battle));
    return briefing;
}

QString tableSizeOf(const TableSize& table) {
    if (table.metric) return Briefer::tr("%1 by %2 cm").arg(table.width).arg(table.depth);
    if (table.width % 12 == 0 && table.depth % 12 == 0)
        return Briefer::tr("%1 by %2 feet").arg(table.width / 12).arg(table.depth / 12);
    return Briefer::tr("%1 by %2 inches").arg(table.width).arg(table.depth);
}

} // namespace albilande
