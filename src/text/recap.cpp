#include "text/recap.h"

#include "text/battle_words.h"
#include "text/log_line.h"
#include "text/prompt.h"
#include "text/standing_words.h"
#include "text/subject.h"

namespace albilande {

namespace {

constexpr int kEventsRecalled = 4;

class Recapper : Words {
    Q_DECLARE_TR_FUNCTIONS(Recapper)

public:
    explicit Recapper(const Campaign& campaign)
        : Words(campaign.scenario()), m_campaign(campaign) {}

    /// The last few events, a line to a turn.
    QString lately() const {
        const Annals& annals = m_campaign.annals();
        std::map<std::size_t, QStringList> turns;
        bool toldByConquest = false;
        for (int told = 0; const Entry& entry : annals.entries | std::views::reverse) {
            if (entry.struck || !isEvent(*entry.fact) || subjectOf(*entry.fact) == Subject::Moves)
                continue;
            if (std::exchange(toldByConquest, std::holds_alternative<PlacesTaken>(*entry.fact))
                && std::holds_alternative<BattleFought>(*entry.fact))
                continue;
            // The umpire may have put the calendar back since.
            turns[std::min(static_cast<std::size_t>(entry.turn), annals.turns.size())].prepend(
                logLineFor(*this, annals, *entry.fact).headline);
            if (++told == kEventsRecalled) break;
        }
        QStringList lines;
        for (const auto& [turn, events] : turns)
            lines << fill(tr("%1: %2"), annals.turns.at(turn - 1).date,
                          sentence(sentences(events)));
        return lines.join('\n');
    }

    QString standing() const {
        const War& now = m_campaign.now();
        QStringList lines{fill(tr("It is %1."), inMidSentence(of(now.date())))};
        if (const auto scores = now.scores(); !scores.empty())
            lines << fill(tr("The count: %1."), scores);
        for (const Reading& reading : now.readingsOf(std::nullopt))
            lines << capitalised(sentence(of(reading.text)));
        for (const FactionStanding& row : now.standings()) {
            if (row.standing == Standing::Ally)
                lines << fill(tr("%1 fights for %2."), row.faction, *row.side);
            if (row.standing == Standing::Vassal)
                lines << fill(tr("%1 is a vassal of %2."), row.faction, *row.side);
            if (row.standing == Standing::Out)
                lines << fill(tr("%1 is out of the war."), row.faction);
        }
        const Board board = now.board();
        for (const ArmyId army : board.markers.ids())
            if (const ArmyMarker& marker = board.markers[army]; marker.removed)
                lines << fill(tr("%1 is destroyed."), army);
            else if (marker.count != 0)
                lines << fill(tr("%1 is in the field, %2."), army,
                              StandingWords::conditionOf(army, now));
        std::map<FactionId, QStringList> payrolls;
        for (const auto& [card, side] : now.book().deck().hired)
            payrolls[side] << inMidSentence(of(card));
        for (const auto& [side, companies] : payrolls)
            lines << fill(tr("%1 has in its pay %2."), side, list(companies));
        return lines.join(' ');
    }

    QString waiting() const {
        QStringList lines;
        for (const Battle& battle : m_campaign.now().book().battles())
            lines << fill(tr("%1: %2."), titleOf(m_campaign, battle),
                          BattleWords(*this).situation(battle));
        return lines.empty() ? promptFor(m_campaign).title : lines.join('\n');
    }

private:
    const Campaign& m_campaign;
};

} // namespace

Recap recapOf(const Campaign& campaign) {
    const Recapper recapper(campaign);
    return {recapper.lately(), recapper.standing(), recapper.waiting()};
}

QString waitingFor(const Campaign& campaign) {
    const std::vector<Battle>& battles = campaign.now().book().battles();
    if (battles.empty() || campaign.now().outcome()) return promptFor(campaign).title;
    if (battles.size() > 1) return Recapper::tr("%1 battles wait").arg(battles.size());
    return Recapper::tr("%1 waits").arg(titleOf(campaign, battles.front()));
}

} // namespace albilande
