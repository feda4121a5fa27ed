#include "cli/report.h"

#include "cli/question_report.h"
#include "rules/traits.h"
#include "storage/result_export.h"
#include "text/battle_words.h"
#include "text/log_line.h"
#include "text/prompt.h"
#include "text/roster.h"
#include "text/stakes.h"
#include "text/standing_words.h"

namespace albilande::cli {
namespace {

class Reporter : Words {
    Q_DECLARE_TR_FUNCTIONS(Reporter)

public:
    explicit Reporter(const Campaign& campaign)
        : Words(campaign.scenario()), m_campaign(campaign) {}

    QString now() const {
        const War& war = m_campaign.now();
        const auto last = war.lastTurn();
        const QString turn =
            last ? fill(tr("turn %1 of %2"), war.turn(), std::max(*last, war.turn()))
                 : fill(tr("turn %1"), war.turn());
        QString text = war.date().year ? fill("%1, %2 (%3)\n", scenario().title, war.date(), turn)
                                       : fill("%1, %2\n", scenario().title, turn);
        text += standings(war);
        for (const Battle& battle : war.book().battles())
            if (battle.ready) text += '\n' + orderOfBattle(battle);
        return text + '\n' + questionReportOf(m_campaign);
    }

    QString atEndOf(int turn) const {
        const auto then = m_campaign.atEndOfTurn(turn);
        if (turn == 0) return fill(tr("%1, at the start\n"), scenario().title) + standings(*then);
        return fill(tr("%1, at the end of %2 (turn %3)\n"), scenario().title,
                    m_campaign.annals().turns[static_cast<std::size_t>(turn - 1)].date, turn)
               + standings(*then);
    }

private:
    QString standings(const War& war) const {
        const Board board = war.board();
        const ArmyLists forces = war.armyLists();
        QString text;
        for (const FactionStanding& row : war.standings()) {
            const QString standing = StandingWords(*this).standing(row, war);
            text += (row.side && row.side != row.faction ? "    " : "  ") + of(row.faction);
            if (!standing.isEmpty()) text += " (" + standing + ')';
            if (holdsPlaces(war, board)) text += ": " + holdings(board, row.faction);
            text += '\n';
            for (const ArmyId each : board.markers.ids())
                if (board.markers[each].faction == row.faction)
                    text += fill("    %1: %2\n", each,
                                 army(war, each, board.markers[each], forces.armies[each]));
        }
        if (holdsPlaces(war, board) && std::ranges::any_of(board.holdings, [](const Holding& each) {
                return !each.holder;
            }))
            text += fill(tr("  Held by nobody: %1\n"), holdings(board, std::nullopt));
        for (const Reading& reading : war.readingsOf(std::nullopt))
            text += "  " + capitalised(of(reading.text)) + '\n';
        // A count of places or armies can be read off the lines above.
        if (const auto scores = war.scores(); !scores.empty()
                                              && war.rulebook().score != rulebook::kAbsent
                                              && !countedByScore(war.rulebook()))
            text += fill(tr("  Score: %1\n"), scores);
        for (const HiredCompany& company : war.book().deck().hired)
            text += fill(tr("  Hired by %1: %2 [%3]\n"), company.side, company.card,
                         scenario()[company.card].id);
        return text;
    }

    static bool holdsPlaces(const War& war, const Board& board) {
        return !board.holdings.empty()
               && (war.rulebook().uses(rulebook::Do::Take)
                   || std::ranges::any_of(board.holdings, [](const Holding& each) {
                          return each.holder.has_value();
                      }));
    }

    QString holdings(const Board& board, std::optional<FactionId> holder) const {
        std::vector<PlaceId> held;
        for (const PlaceId place : board.holdings.ids())
            if (board.holdings[place].holder == holder) held.push_back(place);
        return places(static_cast<int>(held.size())) + (held.empty() ? "" : ", " + of(held));
    }

    QString army(const War& war, ArmyId army, const ArmyMarker& marker,
                 const ArmyLists::List& list) const {
        if (marker.removed) return tr("destroyed");
        QStringList parts;
        if (marker.place) parts << fill(tr("at %1"), *marker.place);
        if (asksForLosses(scenario()) || !marker.place) {
            const int fit = war.machine().now.fitUnitsOf(thingOf(army)).size();
            const auto all = static_cast<int>(list.regiments.size());
            parts << (fit == all ? units(all) : fill(tr("%1 of %2 fit"), fit, units(all)));
        }
        parts << StandingWords::conditionOf(army, war);
        parts.removeAll({});
        return parts.join(", ");
    }

    QString orderOfBattle(const Battle& battle) const {
        const std::string& code = m_campaign.annals().battle(battle.number)->ready->code;
        const QString title = titleOf(m_campaign, battle);
        QString text = battle.place
                           ? fill(tr("%1 (battle %2, code %3)\n"), title, battle.number, code)
                           : fill(tr("%1 (code %2)\n"), title, code);
        const Roster roster(m_campaign, m_campaign.now(), battle);
        const MissionBrief mission =
            missionBriefOf(scenario(), battle, m_campaign.now().book().game());
        text += fill(tr("  Mission: %1. %2\n"), mission.name, mission.ending);
        for (const Army* army : battle.armies()) {
            text += fill(army == &battle.attacker ? tr("  %1 attacks with %2\n")
                                                  : tr("  %1 defends with %2\n"),
                         BattleWords(*this).nameOf(*army), units(army->unitsPresent()));
            text += fill(tr("    Aim: %1\n"), mission.aims[army == &battle.attacker ? 0 : 1]);
            for (const Contingent& each : army->contingents)
                text += contingent(each, roster, battle);
            for (const DrawnCard& drawn : army->cards)
                if (drawn.counts())
                    text += fill(tr("    Card: %1. %2\n"), drawn.card, scenario()[drawn.card].text);
        }
        for (const QString& note : roster.markNotes()) text += "  " + note + '\n';
        if (const QString stakes = stakesIn(*this, m_campaign.now(), battle); !stakes.isEmpty())
            text += fill(tr("  At stake: %1\n"), stakes);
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

    QString contingent(const Contingent& troops, const Roster& roster, const Battle& battle) const {
        const QString service = own(BattleWords(*this).serviceOf(troops));
        QString text = service.isEmpty()
                           ? QString()
                           : fill("    %1 (%2)\n", BattleWords(*this).nameOf(troops), service);
        for (const Unit& unit : troops.units) {
            text += fill("      %1: %2", unit.troop, unit.name);
            if (!unit.id.empty() && asksForLosses(scenario())) text += " [" + of(unit.id) + ']';
            QStringList state{roster.conditionOf(unit)};
            if (std::ranges::count(battle.lost, unit.id) > 0) state << tr("lost");
            state.removeAll({});
            if (!state.empty()) text += " (" + state.join(", ") + ')';
            text += '\n';
        }
        return text;
    }

    const Campaign& m_campaign;
};

} // namespace

QString reportOf(const Campaign& campaign) {
    return Reporter(campaign).now();
}

QString openingOf(const Campaign& campaign) {
    return Reporter::tr("How the war is won: %1\n\n").arg(Words::of(campaign.now().aim()));
}

QString reportAtEndOfTurn(const Campaign& campaign, int turn) {
    return Reporter(campaign).atEndOf(turn);
}

QString newsOf(const Campaign& campaign, std::size_t since) {
    const Words words(campaign.scenario());
    std::vector<const Fact*> facts;
    for (const Step* step : campaign.history().steps() | std::views::drop(since))
        for (const Fact& fact : step->facts | std::views::filter(isTold)) facts.push_back(&fact);
    QString text;
    for (std::size_t i = 0; i < facts.size(); ++i) {
        if (i + 1 < facts.size() && isToldWith(*facts[i], *facts[i + 1])) continue;
        const LogLine logLine =
            logLineFor(words, campaign.annals(), *facts[i], i > 0 ? facts[i - 1] : nullptr);
        text += (logLine.weight == LogLine::Weight::Heading ? "" : "  ") + logLine.headline;
        text += logLine.detail.isEmpty() ? "\n" : " (" + logLine.detail + ")\n";
    }
    return text.isEmpty() ? text : text + '\n';
}

} // namespace albilande::cli
