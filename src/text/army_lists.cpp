#include "text/army_lists.h"

#include "text/service_words.h"
#include "text/standing_words.h"

namespace albilande {

namespace {

class Lister : Words {
    Q_DECLARE_TR_FUNCTIONS(Lister)

public:
    explicit Lister(const Campaign& campaign)
        : Words(campaign.scenario()),
          m_war(campaign.now()),
          m_service(campaign, campaign.present(), kMostHonours),
          m_away(m_war.book().awayIn(m_war.turn())) {
        for (const auto& [id, tours] : m_service.records())
            if (const auto regiment = regimentWithId(scenario(), id)) m_served.push_back(*regiment);
        for (const Battle& battle : m_war.book().battles())
            for (const Unit* unit : battle.unitsOnTheTable())
                if (const auto regiment = regimentWithId(scenario(), unit->id))
                    m_served.push_back(*regiment);
    }

    ArmyBrief army(ArmyId army, const ArmyLists::List& list, const ArmyMarker& marker) const {
        ArmyBrief brief{nullptr, marker.faction, of(army), {}, {}};
        for (const auto& [troop, count] : list.units) {
            brief.rows.push_back(typeRow(marker.faction, of(count), troop));
            for (const ArmyLists::Member& each : list.regiments)
                if (each.troop == troop)
                    brief.rows.push_back({.name = of(troop),
                                          .detail = of(each.name),
                                          .condition = StandingWords::readings(each.readings),
                                          .absent = isAway(each),
                                          .id = each.id,
                                          .record = m_service.recordOf(each.id)});
        }
        const auto away = static_cast<int>(std::ranges::count_if(
            list.regiments, [this](const auto& each) { return isAway(each); }));
        const int total = static_cast<int>(list.regiments.size());
        QStringList parts{fill(tr("%1 of %2"), units(total), marker.faction)};
        if (away > 0) parts << fill(tr("%1 of them fit"), total - away);
        if (marker.place) parts << fill(tr("at %1"), *marker.place);
        parts << StandingWords::conditionOf(army, m_war);
        parts.removeAll({});
        brief.role = marker.removed ? tr("Destroyed") : parts.join(", ");
        if (!list.player.empty())
            brief.role = fill(tr("%1. Played by %2"), brief.role, list.player);
        brief.commander = m_service.briefOf(m_war.commanderOf(marker.faction, army));
        if (ordinalOf(scenario(), army) == 0) addCards(brief);
        return brief;
    }

    ArmyBrief muster(FactionId faction) const {
        ArmyBrief brief{nullptr,
                        faction,
                        of(faction),
                        tr("Dice say how many of its regiments come to each battle"),
                        {}};
        const Muster& muster = scenario()[faction].muster;
        std::map<TroopId, int> most;
        for (const MusterList* list : {&muster.full, &muster.contingent})
            for (const auto& [troop, dice] : *list)
                most[troop] = std::max(most[troop], dice.highest());
        for (const auto& [owner, troop, nth] : m_served)
            if (owner == decltype(owner)(faction)) most[troop] = std::max(most[troop], nth + 1);
        for (const auto& [troop, count] : most) {
            brief.rows.push_back(typeRow(faction, diceFor(muster, troop), troop));
            for (int nth = 0; nth < count; ++nth)
                brief.rows.push_back(regimentRow({faction, troop, nth}));
        }
        brief.commander = m_service.briefOf(m_war.commanderOf(faction, std::nullopt));
        addCards(brief);
        return brief;
    }

private:
    static constexpr int kMostHonours = 6;

    /// Lost or absent.
    bool isAway(const ArmyLists::Member& regiment) const {
        return std::ranges::any_of(regiment.readings, [&](const Reading& each) {
            return each.attribute <= &m_war.rulebook().attributes[rulebook::kAbsentMark];
        });
    }

    /// "1d3+1 (as an ally, 1d2)"
    QString diceFor(const Muster& muster, TroopId troop) const {
        const auto in = [&](const MusterList& list) {
            const auto line = std::ranges::find(list, troop, &MusterLine::troop);
            return line == list.end() ? of(0) : of(toString(line->units));
        };
        return std::ranges::count(muster.contingent, troop, &MusterLine::troop) == 0
                   ? in(muster.full)
                   : fill(tr("%1 (as an ally, %2)"), in(muster.full), in(muster.contingent));
    }

    RosterRow typeRow(FactionId faction, const QString& count, TroopId troop) const {
        const auto cavalry = scenario()[troop].cavalry;
        QString name = of(troop);
        if (cavalry)
            name = fill(cavalry == Cavalry::Light ? tr("%1 (light cavalry)")
                                                  : tr("%1 (heavy cavalry)"),
                        name);
        return {faction, fill(tr("%1: %2"), name, count), of(scenario()[troop].note)};
    }

    RosterRow regimentRow(const Regiment& regiment) const {
        const Unit unit = unitOf(scenario(), regiment);
        RosterRow row{.name = of(unit.troop),
                      .detail = of(nameOf(unit, m_war.book().names())),
                      .id = unit.id,
                      .record = m_service.recordOf(unit.id)};
        const auto rest = std::ranges::find(m_away, unit.id, &Rest::unit);
        if (rest == m_away.end() || m_war.outcome()) return row;
        row.absent = true;
        row.condition =
            fill(tr("%1; back in turn %2"), m_service.latestLossOf(unit.id), rest->lastTurn + 1);
        return row;
    }

    /// The side's hired companies and lasting cards.
    void addCards(ArmyBrief& brief) const {
        const Deck& deck = m_war.book().deck();
        for (const auto& [card, side] : deck.hired) {
            if (side != brief.leader) continue;
            brief.rows.push_back({side, of(card), tr("hired")});
            const Company& company = *scenario()[card].company;
            for (int nth = 0; nth < company.units; ++nth)
                brief.rows.push_back(regimentRow({card, company.troop, nth}));
        }
        for (const LastingCard& each : deck.lasting)
            if (each.side == brief.leader && each.holdsIn(m_war.year()))
                brief.cardsInForce << fill(each.lastYear ? tr("%1, until the year ends: %2")
                                                         : tr("%1, for the whole war: %2"),
                                           each.card, scenario()[each.card].text);
    }

    const War& m_war;
    ServiceWords m_service;
    std::vector<Rest> m_away;
    std::vector<Regiment> m_served;
};

} // namespace

std::vector<ArmyBrief> armyListsOf(const Campaign& campaign) {
    const Lister lister(campaign);
    const ArmyLists forces = campaign.now().armyLists();
    const Board board = campaign.now().board();
    std::vector<ArmyBrief> lists;
    for (const ArmyId army : forces.armies.ids())
        lists.push_back(lister.army(army, forces.armies[army], board.markers[army]));
    for (const FactionId faction : campaign.scenario().factions.ids())
        if (std::ranges::count(board.markers, faction, &ArmyMarker::faction) == 0)
            if (ArmyBrief muster = lister.muster(faction); !muster.rows.empty())
                lists.push_back(std::move(muster));
    return lists;
}

} // namespace albilande
