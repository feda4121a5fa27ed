#include "ui/statistics/reckoning.h"

#include "core/error.h"
#include "publish/statistics_graphs.h"
#include "text/statistics_tables.h"

namespace albilande {

std::shared_ptr<const Reckoning> reckoningOf(const Statistics& statistics) {
    const auto shown = [](const DataTable& table) {
        return std::make_shared<const DataTable>(table.usedFor(DataTable::Column::Use::OnPages));
    };
    const auto all = std::make_shared<Reckoning>();
    const StatisticsTables tables(statistics);
    RollOfHonour roll;
    try {
        roll = rollOfHonour(statistics);
    } catch (const Error& error) {
        all->failure = Words::sentence(Words::capitalised(QString::fromUtf8(error.what())));
    }
    all->battles = shown(tables.battles());
    all->places = shown(tables.places());
    all->factions = shown(tables.factions());
    all->casualties = shown(tables.casualties());
    all->commanders = shown(tables.commanders(roll));
    all->regiments = shown(tables.regiments(roll));
    all->bestCommanders = Highlights(statistics).foremostOf(roll.commanders);
    all->bestRegiments = Highlights(statistics).foremostOf(roll.regiments);
    all->losses = StatisticsGraphs(statistics).casualties(roll);
    return all;
}

} // namespace albilande
