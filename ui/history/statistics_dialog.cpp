#include "ui/history/statistics_dialog.h"

#include "campaign/statistics.h"
#include "text/words.h"
#include "ui/widgets/form.h"
#include "ui/widgets/table.h"

#include <QTabWidget>

namespace albilande {

namespace {

QTreeWidget* factionTable(const Campaign& campaign) {
    QTreeWidget* table =
        listTable(Form::tr("Factions"),
                  {Form::tr("Name"), Form::tr("Attacks"), Form::tr("won"), Form::tr("Defences"),
                   Form::tr("won"), Form::tr("Draws"), Form::tr("Places taken"), Form::tr("lost")});
    const auto records = factionRecords(campaign);
    for (const FactionId faction : records.ids()) {
        const auto& [attacking, defending, taken, lost] = records[faction];
        addRow(table, {Words(campaign.scenario()).of(faction), attacking.battles(), attacking.won,
                       defending.battles(), defending.won, attacking.drawn + defending.drawn, taken,
                       lost});
    }
    return table;
}

QTreeWidget* companyTable(const Campaign& campaign) {
    const Words words(campaign.scenario());
    QTreeWidget* table =
        listTable(Form::tr("Companies"),
                  {Form::tr("Company"), Form::tr("Troops"), Form::tr("Serves"), Form::tr("Battles"),
                   Form::tr("won"), Form::tr("lost"), Form::tr("Fought at")});
    for (const ServiceRecord& record : serviceRecords(campaign)) {
        QStringList places;
        for (const int battle : record.battles)
            if (const auto place = campaign.annals().battle(battle)->ready->place)
                places << words.of(*place);
        places.removeDuplicates();
        QTreeWidgetItem* row =
            addRow(table, {Words::of(record.name), words.of(record.troop), words.of(record.faction),
                           record.tally.battles(), record.tally.won, record.tally.lost,
                           places.join(", ")});
        row->setToolTip(6, "<p>" + places.join(", ").toHtmlEscaped());
    }
    return table;
}

QTreeWidget* sortable(QTreeWidget* table) {
    table->sortByColumn(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    fitColumns(table);
    return table;
}

} // namespace

void showStatistics(QWidget* parent, const Game& game) {
    auto* tabs = new QTabWidget;
    tabs->addTab(sortable(factionTable(game.campaign())), Form::tr("Factions"));
    auto* companies = new QWidget;
    tabs->addTab(companies, Form::tr("Companies"));
    // Every battle has to be looked up for these, so they wait until they are asked for.
    QObject::connect(
        tabs, &QTabWidget::currentChanged, companies,
        [companies, &game] {
            attempt(companies, Form::tr("Companies"), [&] {
                companies->setLayout(columnOf({sortable(companyTable(game.campaign()))}));
            });
        },
        Qt::SingleShotConnection);
    auto* form = new Form(parent, Form::tr("Statistics"));
    form->body()->addWidget(tabs, 1);
    form->setDismissal(Form::tr("Close"));
    form->resize(900, 560);
    form->open();
}

} // namespace albilande
