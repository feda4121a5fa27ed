#include "text/briefing.h"

#include "campaign/outlook.h"
#include "text/battle_words.h"
#include "text/forecast_words.h"
#include "text/prompt.h"
#include "text/roster.h"
#include "text/stakes.h"
#include "text/table_notes.h"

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
        const Roster roster(m_campaign, *m_state, m_battle);
        return {.state = m_state,
                .battle = &m_battle,
                .title = titleOf(m_campaign, m_battle),
                .code = m_record ? of(m_record->ready->code) : QString(),
                .dateline = dateline(),
                .why = why(),
                .stakes = stakesIn(*this, *m_state, m_battle),
                .mission = missionBriefOf(scenario(), m_battle, m_state->book().game()),
                .weather = weather(),
                .result = result(),
                .armies = {roster.briefOf(m_battle.attacker), roster.briefOf(m_battle.defender)},
                .companyRules = roster.markNotes() + roster.companyRules() + roster.missing()
                                + conditionNotes(scenario(), m_state->book().game(), m_battle),
                .troopNotes = roster.troopNotes(),
                .game = m_state->book().game()};
    }

private:
    QString dateline() const {
        const Date date = m_state->date();
        QString when = date.year ? fill(tr("%1 · turn %2"), date, date.turn) : of(date);
        // With no field, its number is its title.
        if (!m_battle.place) return when;
        return fill(m_battle.raid ? tr("Raid %1 · %2") : tr("Battle %1 · %2"), m_battle.number,
                    when);
    }

    QString meeting() const {
        const BattleWords words(*this);
        const QString first = words.nameOf(m_battle.attacker);
        const QString second = words.nameOf(m_battle.defender);
        const auto place = m_battle.place;
        if (m_battle.raid)
            return fill(tr("%1, half of %2 rides out against half of %3."),
                        place ? fill(tr("While the armies face each other at %1"), *place)
                              : tr("While the armies face each other"),
                        first, second);
        if (!place) return sentence(words.situation(m_battle));
        if (m_battle.approach.route.size() < 2)
            return fill(m_battle.roles == Roles::Given ? tr("%1 attacks %2 at %3.")
                                                       : tr("%1 and %2 meet at %3."),
                        first, second, *place);
        return fill(tr("%1 and %2 meet at %3, on the road from %4."), first, second, *place,
                    m_battle.approach.origin());
    }

    QString invasion() const {
        const FactionId attacker = m_battle.attacker.leader;
        const Approach& way = m_battle.approach;
        return fill(scenario()[*m_battle.place].home == attacker
                        ? tr("%1 comes %2 to win back %3 from %4.")
                        : tr("%1 comes %2 to take %3 from %4."),
                    BattleWords(*this).nameOf(m_battle.attacker),
                    fill(way.byFleet ? tr("by sea from %1") : tr("overland from %1"), way.origin()),
                    *m_battle.place, m_battle.defender.leader);
    }

    QString why() const {
        if (m_battle.roles != Roles::Given || !m_battle.place) return meeting();
        const bool invades =
            m_battle.approach.route.size() > 1
            && m_state->board().holdings[*m_battle.place].holder == m_battle.defender.leader;
        QString text = invades ? invasion() : meeting();
        const BattleRecord* last = nullptr;
        for (const BattleRecord& record : m_campaign.annals().battles)
            if (record.number() < m_battle.number && record.ready->place == m_battle.place
                && record.fought && !record.fought->calledOff)
                last = &record;
        if (!last) return text;
        const QString when = inMidSentence(of(last->date));
        if (const auto winner = last->winner())
            return fill(tr("%1 The last battle here, in %2, went to %3."), text, when, *winner);
        return fill(tr("%1 The last battle here, in %2, was drawn."), text, when);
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
        return sentences(
            {text, BattleWords(*this).toll(fought),
             fought.dice ? fill(tr("Not played, but settled by %1"), *fought.dice) : QString()});
    }

    const Campaign& m_campaign;
    std::shared_ptr<const War> m_state;
    const Battle& m_battle;
    const BattleRecord* m_record;
};

} // namespace

Briefing briefingOf(const Campaign& campaign, int battle) {
    return Briefer(campaign, battle).briefing();
}

QString winnerIn(const Briefing& briefing, std::size_t army) {
    const ArmyBrief& brief = briefing.armies[army];
    if (brief.army->side == brief.leader) return brief.name;
    return Words(briefing.state->scenario())
        .fill(Briefer::tr("%1 (%2)"), brief.army->side, brief.name);
}

Briefing briefingForPaper(const Campaign& campaign, int battle) {
    Briefing briefing = briefingOf(campaign, battle);
    if (campaign.now().book().find(battle) && briefing.battle->ready && !campaign.now().outcome()
        && !campaign.notebook().forecast.hidden)
        briefing.stakes = Words::sentences(
            {briefing.stakes, ForecastWords(Words(campaign.scenario()))
                                  .fork(forkAt(campaign.now(), assumptionsOf(campaign), battle))});
    return briefing;
}

QString tableSizeOf(const TableSize& table) {
    if (table.metric) return Briefer::tr("%1 by %2 cm").arg(table.width).arg(table.depth);
    if (table.width % 12 == 0 && table.depth % 12 == 0)
        return Briefer::tr("%1 by %2 feet").arg(table.width / 12).arg(table.depth / 12);
    return Briefer::tr("%1 by %2 inches").arg(table.width).arg(table.depth);
}

} // namespace albilande
