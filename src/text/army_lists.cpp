#include "text/army_lists.h"

#include "text/road_words.h"

namespace albilande {

namespace {

class Lister : Words {
    Q_DECLARE_TR_FUNCTIONS(Lister)

public:
    explicit Lister(const Scenario& scenario) : Words(scenario) {}

    ArmyBrief army(ArmyId army, const Forces::List& list, const Marker& marker) const {
        ArmyBrief brief{nullptr, marker.side, of(army), {}, {}};
        int total = 0;
        for (const auto& [troop, count] : list.units) {
            brief.rows.push_back(row(of(count), troop));
            total += count;
        }
        brief.role = marker.place ? fill(tr("%1 of %2, at %3, with %4"), units(total), marker.side,
                                         *marker.place, RoadWords::lossesOf(marker))
                                  : tr("Destroyed");
        if (!list.commander.empty())
            brief.role = fill(tr("%1. Commanded by %2"), brief.role, list.commander);
        return brief;
    }

    ArmyBrief shire(FactionId shire) const {
        ArmyBrief brief{nullptr, shire, of(shire), tr("Rolled afresh for each battle"), {}};
        const Muster& muster = scenario()[shire].muster;
        for (const auto& [list, name] : {std::pair(&muster.full, tr("full list")),
                                         std::pair(&muster.contingent, tr("contingent"))}) {
            brief.rows.push_back({shire, of(shire), name});
            for (const auto& [troop, dice] : *list)
                brief.rows.push_back(row(of(toString(dice)), troop));
        }
        return brief;
    }

private:
    RosterRow row(const QString& count, TroopId troop) const {
        const auto cavalry = scenario()[troop].cavalry;
        QString name = fill(tr("%1 × %2"), count, troop);
        if (cavalry)
            name = fill(cavalry == Cavalry::Light ? tr("%1 (light cavalry)")
                                                  : tr("%1 (heavy cavalry)"),
                        name);
        return {{}, name, of(scenario()[troop].note)};
    }
};

} // namespace

std::vector<ArmyBrief> armyListsOf(const Campaign& campaign) {
    const Lister lister(campaign.scenario());
    const Forces forces = campaign.now().forces();
    const Board board = campaign.now().board();
    std::vector<ArmyBrief> lists;
    for (const ArmyId army : forces.armies.ids())
        lists.push_back(lister.army(army, forces.armies[army], board.markers[army]));
    for (const FactionId shire : campaign.scenario().factions.ids())
        if (forces.armies.empty()) lists.push_back(lister.shire(shire));
    return lists;
}

} // namespace albilande
