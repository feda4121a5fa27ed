#include "cli/report.h"

#include "core/limits.h"
#include "text/battle_words.h"
#include "text/passage.h"
#include "text/prompt.h"
#include "text/road_words.h"
#include "text/standing_words.h"

namespace albilande::cli {
namespace {

class Reporter : Words {
    Q_DECLARE_TR_FUNCTIONS(Reporter)

public:
    explicit Reporter(const Campaign& campaign)
        : Words(campaign.scenario()), m_campaign(campaign) {}

    QString now() const {
        const Family& family = m_campaign.now();
        const QString turn = family.lastTurn() < limits::kTurns
                                 ? fill(tr("turn %1 of %2"), family.turn(), family.lastTurn())
                                 : fill(tr("turn %1"), family.turn());
        QString text =
            fill("%1, %2 (%3)\n", scenario().title, family.date(), turn) + standings(family);
        for (const Battle& battle : family.book().battles())
            if (battle.ready) text += '\n' + orderOfBattle(battle);
        return text + '\n' + question();
    }

    QString atEndOf(int turn) const {
        const auto then = m_campaign.atEndOfTurn(turn);
        if (turn == 0) return fill(tr("%1, at the start\n"), scenario().title) + standings(*then);
        return fill(tr("%1, at the end of %2 (turn %3)\n"), scenario().title,
                    m_campaign.annals().turns[static_cast<std::size_t>(turn - 1)].date, turn)
               + standings(*then);
    }

private:
    QString standings(const Family& family) const {
        const Board board = family.board();
        QString text;
        for (const FactionStanding& row : family.standings()) {
            std::vector<PlaceId> held;
            for (const PlaceId place : board.holdings.ids())
                if (board.holdings[place].holder == row.faction) held.push_back(place);
            const QString standing = StandingWords(*this).standing(row);
            text += (row.side && row.side != row.faction ? "    " : "  ") + of(row.faction);
            if (!standing.isEmpty()) text += " (" + standing + ')';
            text += row.points
                        ? armies(board, row.faction)
                        : ": " + regions(row.places) + (held.empty() ? "" : ", " + of(held)) + '\n';
        }
        for (const HiredCompany& company : family.book().deck().hired)
            text += fill(tr("  Hired by %1: %2 [%3]\n"), company.side, company.card,
                         scenario()[company.card].id);
        return text;
    }

    QString armies(const Board& board, FactionId side) const {
        QString text = "\n";
        for (const ArmyId army : board.markers.ids())
            if (const Marker& marker = board.markers[army]; marker.side == side)
                text += marker.place ? fill(tr("    %1: at %2, with %3\n"), army, *marker.place,
                                            RoadWords::lossesOf(marker))
                                     : fill(tr("    %1: destroyed\n"), army);
        return text;
    }

    QString orderOfBattle(const Battle& battle) const {
        QString text = fill(tr("%1 (battle %2, code %3)\n"), titleOf(m_campaign, battle),
                            battle.number, m_campaign.annals().battle(battle.number)->ready->code);
        for (const Army* army : battle.armies()) {
            text += fill(army == &battle.attacker ? tr("  %1 attacks with %2\n")
                                                  : tr("  %1 defends with %2\n"),
                         BattleWords(*this).nameOf(*army), units(army->unitsPresent()));
            for (const Contingent& each : army->contingents) text += contingent(each);
            for (const DrawnCard& drawn : army->cards)
                if (drawn.use != CardUse::Declined)
                    text += fill(tr("    Card: %1. %2\n"), drawn.card, scenario()[drawn.card].text);
        }
        QStringList ground;
        for (const Square& square : battle.field.squares)
            ground << fill("%1 %2", square.position, scenario()[square.card].name);
        ground.sort();
        if (!ground.empty()) text += fill(tr("  Table: %1\n"), ground.join(", "));
        if (const auto weather = battle.field.weather)
            text += fill(tr("  Weather: %1. %2\n"), scenario()[*weather].name,
                         scenario()[*weather].text);
        return text;
    }

    QString contingent(const Contingent& troops) const {
        const QString service = BattleWords::serviceOf(troops);
        QString text = service.isEmpty()
                           ? QString()
                           : fill("    %1 (%2)\n", BattleWords(*this).nameOf(troops), service);
        for (const Unit& unit : troops.units) {
            text += fill("      %1: %2", unit.troop, unit.name);
            if (unit.condition) text += " (" + BattleWords::conditionOf(*unit.condition) + ')';
            text += '\n';
        }
        return text;
    }

    QString question() const {
        const Prompt prompt = promptFor(m_campaign);
        const auto asked = m_campaign.now().question();
        QString text = prompt.title + '\n';
        for (const QString& line : prompt.lines) text += "  " + line + '\n';
        if (!asked) return text;
        if (asked->roll)
            return text + fill(tr("Type the faces of %1, or auto.\n"), toString(asked->roll->dice));
        if (asked->isChance())
            return text + tr("Type auto, or the id of the card that you drew.\n");
        for (std::size_t i = 0; i < asked->options.size(); ++i)
            text += fill("  %1  %2", of(asked->options[i].id).leftJustified(20),
                         (prompt.options[i].label + "  " + prompt.options[i].detail).trimmed())
                    + '\n';
        return text + tr("Type one of those ids, or auto.\n");
    }

    const Campaign& m_campaign;
};

} // namespace

QString reportOf(const Campaign& campaign) {
    return Reporter(campaign).now();
}

QString reportAtEndOfTurn(const Campaign& campaign, int turn) {
    return Reporter(campaign).atEndOf(turn);
}

QString newsOf(const Campaign& campaign, std::size_t since) {
    const Words words(campaign.scenario());
    QString text;
    for (const Step* step : campaign.history().steps() | std::views::drop(since))
        for (const Fact& fact : step->facts | std::views::filter(isTold)) {
            const Passage passage = passageFor(words, campaign.annals(), fact);
            text += (passage.weight == Passage::Weight::Heading ? "" : "  ") + passage.headline;
            text += passage.detail.isEmpty() ? "\n" : " (" + passage.detail + ")\n";
        }
    return text.isEmpty() ? text : text + '\n';
}

} // namespace albilande::cli
