#include "publish/statistics_export.h"

#include "core/alongside.h"
#include "publish/arms_css.h"
#include "publish/statistics_graphs.h"
#include "publish/statistics_pictures.h"
#include "publish/web_page.h"
#include "render/pictures.h"
#include "storage/data_sheets.h"
#include "storage/files.h"
#include "text/highlights.h"
#include "text/statistics_tables.h"

#include <QThread>

namespace albilande {

namespace {

QString armsMarkup(std::optional<FactionId> faction) {
    return faction ? "<span" + attribute("class", armsClasses(*faction)) + "></span>" : QString();
}

QString armsStyles(const Scenario& scenario) {
    QString styles;
    for (const FactionId faction : scenario.factions.ids())
        styles += armsStyle(scenario, faction, 72);
    return styles;
}

QString highlightsMarkup(const std::vector<Highlight>& highlights) {
    QString html;
    for (const Highlight& each : highlights)
        html +=
            around("li", armsMarkup(each.arms) + element("em", each.label)
                             + element("strong", each.headline) + element("small", each.detail));
    return around(R"(ul class="highlights")", html);
}

QString figuresMarkup(const DataTable& whole) {
    using Column = DataTable::Column;
    const DataTable table = whole.usedFor(Column::Use::OnPages);
    if (table.rows.empty()) return {};
    const auto classOf = [&](std::size_t column) {
        return std::array{"", R"( class="number")",
                          R"( class="list")"}[static_cast<std::size_t>(table.columns[column].kind)];
    };
    QString headings;
    for (std::size_t column = 0; column < table.columns.size(); ++column)
        headings += around(QString("th") + classOf(column),
                           element("button", table.columns[column].heading));
    QString rows;
    for (const DataTable::Row& row : table.rows) {
        rows += "<tr>";
        for (std::size_t column = 0; const auto& [text, number, arms] : row.cells)
            rows += QString("<td") + classOf(column++)
                    + (number ? attribute("data-order", QString::number(*number)) : QString()) + '>'
                    + armsMarkup(arms) + text.toHtmlEscaped() + "</td>";
        rows += "</tr>\n";
    }
    return around(R"(div class="figures" tabindex="0" role="region")"
                      + attribute("aria-label", table.title),
                  around("table", around("thead", around("tr", headings)) + around("tbody", rows)));
}

class StatisticsPage {
    Q_DECLARE_TR_FUNCTIONS(StatisticsPage)

public:
    StatisticsPage(const Statistics& statistics, const MapPainter& map)
        : m_statistics(statistics), m_graphs(statistics) {
        const StatisticsTables tables(statistics);
        const Highlights highlights(statistics);
        const RollOfHonour roll = rollOfHonour(statistics);
        m_fortunes = figureOf(m_graphs.fortunes());
        if (statistics.battles.empty() && statistics.raids.empty()) return;
        const DataTable factions = tables.factions();
        addSection(factions.title, figureOf(m_graphs.records()) + figuresMarkup(factions));
        if (!statistics.places.empty())
            addSection(tr("Battlefields"), battlefields(map) + figuresMarkup(tables.places()));
        addSection(tr("Battles"), figuresMarkup(tables.battles()));
        QString tolls;
        for (const Graph& graph : m_graphs.casualties(roll)) tolls += figureOf(graph);
        addSection(tr("Casualties"), tolls + figuresMarkup(tables.casualties()));
        if (roll.commanders.empty()) return;
        addSection(tr("Roll of honour"),
                   element("h3", tr("Commanders"))
                       + highlightsMarkup(highlights.foremostOf(roll.commanders))
                       + figuresMarkup(tables.commanders(roll)) + element("h3", tr("Regiments"))
                       + highlightsMarkup(highlights.foremostOf(roll.regiments))
                       + figuresMarkup(tables.regiments(roll)));
    }

    QByteArray with(const std::vector<PastForecast>& forecasts) const {
        const Words words(m_statistics.scenario());
        const QString title = Words::of(m_statistics.title);
        const QString setting = Words::of(words.scenario().title);
        const QString first = words.of(m_statistics.fortunes.front().date);
        const QString last = words.of(m_statistics.fortunes.back().date);
        const QByteArray script = readFile(":/assets/web/sortable.js", limits::kFileBytes);
        const QString body =
            around("style", armsStyles(words.scenario())) + element("h1", title)
            + element(R"(p class="aside")",
                      title.contains(setting, Qt::CaseInsensitive) ? QString() : setting)
            + element(R"(p class="aside")",
                      first == last ? tr("The war in figures, %1").arg(first)
                                    : tr("The war in figures, from %1 to %2").arg(first, last))
            + around("nav", m_links) + highlightsMarkup(Highlights(m_statistics).ofTheWar())
            + m_fortunes + figureOf(m_graphs.forecast(forecasts)) + m_sections;
        return pageOpening(tr("%1: the war in figures").arg(title), script, {"statistics"})
               + body.toUtf8() + pageClosing(script);
    }

private:
    void addSection(const QString& heading, const QString& html) {
        if (html.isEmpty()) return;
        const QString id = "part-" + QString::number(++m_count);
        m_links += element("a" + attribute("href", '#' + id), heading);
        m_sections += element("h2" + attribute("id", id), heading) + html;
    }

    QString figureOf(const Graph& graph) const {
        if (graph.isEmpty()) return {};
        return around("figure",
                      embedded({"chart.jpg", "chart", jpegOf(graphPicture(m_statistics, graph))},
                               graph.title + ". " + graph.note));
    }

    QString battlefields(const MapPainter& map) const {
        const Graph graph = m_graphs.battlefields();
        if (!map.hasMap()) return figureOf(graph);
        return around("figure",
                      embedded({"map.jpg", "chart", jpegOf(battlefieldsPicture(m_statistics, map))},
                               graph.title + ". " + graph.note));
    }

    const Statistics& m_statistics;
    StatisticsGraphs m_graphs;
    QString m_fortunes;
    QString m_links;
    QString m_sections;
    int m_count = 0;
};

std::vector<DataTable> statisticsSheets(const Statistics& statistics,
                                        const std::vector<PastForecast>& forecasts) {
    const StatisticsTables tables(statistics);
    const RollOfHonour roll = rollOfHonour(statistics);
    std::vector<DataTable> sheets{
        tables.battles(),    tables.factions(),       tables.fortunes(forecasts), tables.places(),
        tables.casualties(), tables.commanders(roll), tables.regiments(roll)};
    // A worksheet cannot have just any name, so this one is not in the scenario's words.
    sheets[1].title = StatisticsPage::tr("Factions");
    for (DataTable& sheet : sheets) sheet = sheet.usedFor(DataTable::Column::Use::InSheets);
    return sheets;
}

} // namespace

QByteArray statisticsFile(const Publication& publication, const QString& format) {
    const Statistics statistics(publication.campaign, publication.name.toStdString());
    const ForecastEffort effort{.threads = std::max(1, QThread::idealThreadCount()),
                                .progress = publication.progress};
    if (format != "html") {
        const auto sheets = statisticsSheets(statistics, pastForecasts(statistics, effort));
        return format == "csv" ? dataCsv(sheets) : dataWorkbook(sheets);
    }
    auto page = alongside([&] { return StatisticsPage(statistics, *publication.map); });
    const std::vector<PastForecast> forecasts = pastForecasts(statistics, effort);
    return page.get().with(forecasts);
}

} // namespace albilande
