#include "text/army_lists.h"

#include "text/standing_words.h"

namespace albilande {

namespace {

class Lister : Words {
    Q_DECLARE_TR_FUNCTIONS(Lister)

public:
    explicit Lister(const Campaign& campaign) : Words(campaign.scenario()), m_war(campaign.now()) {}

    ArmyBrief army(ArmyId army, const Forces::List& list, const Marker& marker) const {
        ArmyBrief brief{nullptr, marker.faction, of(army), {}, {}};
        for (const auto& [troop, count] : list.units) {
            brief.rows.push_back(row(of(count), troop));
            for (const Forces::Member& each : list.regiments)
                if (each.troop == troop && !each.readings.empty())
                    brief.rows.push_back({{},
                                          {},
                                          of(each.name),
                                          StandingWords::readings(each.readings),
                                          isAway(each)});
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
            brief.role = fill(tr("%1. Commanded by %2"), brief.role, list.player);
        return brief;
    }

    ArmyBrief muster(FactionId faction) const {
        ArmyBrief brief{nullptr, faction, of(faction), tr("Rolled afresh for each battle"), {}};
        const Muster& muster = scenario()[faction].muster;
        for (const auto& [list, name] : {std::pair(&muster.full, tr("full list")),
                                         std::pair(&muster.contingent, tr("contingent"))}) {
            if (list->empty()) continue;
            brief.rows.push_back({faction, of(faction), name});
            for (const auto& [troop, dice] : *list)
                brief.rows.push_back(row(of(toString(dice)), troop));
        }
        return brief;
    }

private:
    /// Lost or absent.
    bool isAway(const Forces::Member& regiment) const {
        return std::ranges::any_of(regiment.readings, [&](const Reading& each) {
            return each.attribute <= &m_war.rulebook().attributes[rulebook::kAbsentMark];
        });
    }

    RosterRow row(const QString& count, TroopId troop) const {
        const auto cavalry = scenario()[troop].cavalry;
        QString name = fill(tr("%1 × %2"), count, troop);
        if (cavalry)
            name = fill(cavalry == Cavalry::Light ? tr("%1 (light cavalry)")
                                                  : tr("%1 (heavy cavalry)"),
                        name);
        return {{}, name, of(scenario()[troop].note)};
    }

    const War& m_war;
};

} // namespace

std::vector<ArmyBrief> armyListsOf(const Campaign& campaign) {
    const Lister lister(campaign);
    const Forces forces = campaign.now().forces();
    const Board board = campaign.now().board();
    std::vector<ArmyBrief> lists;
    for (const ArmyId army : forces.armies.ids())
        lists.push_back(lister.army(army, forces.armies[army], board.markers[army]));
    for (const FactionId faction : campaign.scenario().factions.ids())
        if (ArmyBrief muster = lister.muster(faction);
            !muster.rows.empty()
            && std::ranges::count(board.markers, faction, &Marker::faction) == 0)
            lists.push_back(std::move(muster));
    return lists;
}

} // namespace albilande
