#include "text/recap.h"

#include "text/battle_words.h"
#include "text/prompt.h"
#include "text/standing_words.h"
#include "text/story.h"

namespace albilande {

namespace {

class Recapper : Words {
    Q_DECLARE_TR_FUNCTIONS(Recapper)

public:
    explicit Recapper(const Campaign& campaign)
        : Words(campaign.scenario()), m_campaign(campaign) {}

    /// The last few battles, or whatever has happened if none has been fought.
    QString lately() const {
        constexpr qsizetype kParagraphs = 3;
        const bool hasFought =
            std::ranges::any_of(m_campaign.annals().battles, [](const BattleRecord& battle) {
                return battle.fought != nullptr;
            });
        QStringList latest;
        for (int turn = m_campaign.now().turn(); turn > 0 && latest.size() < kParagraphs; --turn) {
            const std::vector<Episode> story = storyOf(m_campaign, turn);
            for (const Episode& episode : story | std::views::reverse)
                if (latest.size() < kParagraphs && (episode.battle || !hasFought))
                    latest.prepend(episode.text);
        }
        return latest.join(' ');
    }

    QString standing() const {
        const Family& now = m_campaign.now();
        QStringList lines{fill(tr("It is %1."), now.date())};
        lines << fill(tr("The count: %1."), now.scores());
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
            if (const Marker& marker = board.markers[army]; !marker.place || marker.losses > 0)
                lines << fill(marker.place ? tr("%1 has been beaten.") : tr("%1 is destroyed."),
                              army);
        for (const HiredCompany& company : now.book().deck().hired)
            lines << fill(tr("%1 has %2 in its pay."), company.side, company.card);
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
