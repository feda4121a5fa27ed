#include "publish/briefing_html.h"

#include "publish/map_export.h"
#include "publish/photos.h"
#include "publish/web_page.h"
#include "render/pictures.h"
#include "render/table_painter.h"
#include "text/battle_words.h"

namespace albilande {

namespace {

class BriefingWebPage {
    Q_DECLARE_TR_FUNCTIONS(BriefingWebPage)

public:
    BriefingWebPage(const Publication& publication, int battle)
        : m_map(*publication.map), m_briefing(briefingForPaper(publication.campaign, battle)) {}

    const QString& title() const { return m_briefing.title; }

    QString body() const {
        const Battle& battle = *m_briefing.battle;
        const QString inset =
            battle.approach.route.empty() || !m_map.hasMap()
                ? QString()
                : embedded(
                      {"inset.jpg", "map",
                       jpegOf(insetMap(m_map, m_briefing.state->board(),
                                       {battle.attacker.leader, battle.approach}, {440, 230}))},
                      m_briefing.why);
        return element("span class=\"code\"", m_briefing.code) + element("h1", title())
               + element("p class=\"aside\"", m_briefing.dateline) + inset
               + section(tr("Why"), {m_briefing.why}) + section(tr("At stake"), {m_briefing.stakes})
               + "<div class=\"armies\">" + army(m_briefing.armies[0]) + army(m_briefing.armies[1])
               + "</div>\n" + element("h2", tr("The table")) + table()
               + section(tr("Deployment"), {ordersIn(m_briefing)})
               + section(tr("Weather"), {m_briefing.weather})
               + section(tr("The troops"), m_briefing.companyRules + m_briefing.troopNotes)
               + section(tr("Result"),
                         {m_briefing.result.isEmpty()
                              ? tr("Enter it in Albilande, or on the results sheet under %1.")
                                    .arg(m_briefing.code)
                              : m_briefing.result});
    }

private:
    static QString element(const QString& opening, const QString& text) {
        if (text.isEmpty()) return {};
        return '<' + opening + '>' + text.toHtmlEscaped() + "</" + opening.section(' ', 0, 0)
               + ">\n";
    }

    static QString section(const QString& heading, const QStringList& paragraphs) {
        QString html;
        for (const QString& paragraph : paragraphs) html += element("p", paragraph);
        return html.isEmpty() ? html : element("h3", heading) + html;
    }

    QString army(const ArmyBrief& brief) const {
        const QString boxes =
            QString(R"(<input type="checkbox" aria-label="%1">)").arg(tr("Hit")).repeated(5);
        QString html = "<div>" + element("h2", brief.name)
                       + element("p class=\"aside\"", brief.role) + "<table>";
        for (const RosterRow& row : brief.rows)
            html += row.heading ? "<tr><th colspan=\"2\">" + row.name.toHtmlEscaped() + ' '
                                      + element("small", row.detail) + "</th></tr>"
                                : "<tr><td>" + element(row.absent ? "s" : "span", row.name)
                                      + element("strong", row.condition) + "<br>"
                                      + element("small", row.detail) + "</td><td class=\"hits\">"
                                      + (row.absent ? "" : boxes) + "</td></tr>";
        html += "</table>";
        for (const DrawnCard& drawn : brief.army->cards) {
            const Card& card = m_map.scenario()[drawn.card];
            const QImage picture = pictureIn(m_map.scenario(), card.picture);
            html += "<div class=\"drawn\">"
                    + (picture.isNull() ? QString()
                                        : embedded({"card.jpg", "photo", jpegOf(picture)},
                                                   Words::of(card.title)))
                    + element("h3", Words::of(card.title))
                    + element("p class=\"aside\"", Words::of(card.flavour))
                    + element("p", Words::of(card.text))
                    + element("p", BattleWords(Words(m_map.scenario())).effectsOf(card).join(". "))
                    + element("strong", Words(m_map.scenario()).own(BattleWords::useOf(drawn.use)))
                    + "</div>";
        }
        return html + "</div>";
    }

    QString table() const {
        constexpr int kWidth = 480;
        const QSize size(kWidth, qRound(TablePainter::heightFor(m_briefing.game.table, kWidth)));
        const QImage plan = imageOf(size, 2.5, [&](QPainter& painter) {
            painter.fillRect(QRect({}, size), MapStyle::light().halo);
            TablePainter(m_map.scenario(), m_briefing, QRectF({}, size).adjusted(6, 0, -6, 0))
                .paint(painter, MapStyle::light());
        });
        return embedded({"table.jpg", "table", jpegOf(plan)}, tr("The table plan"));
    }

    const MapPainter& m_map;
    Briefing m_briefing;
};

} // namespace

QByteArray briefingHtml(const Publication& publication, const std::vector<int>& battles) {
    QStringList titles;
    QStringList bodies;
    for (const int battle : battles) {
        const BriefingWebPage page(publication, battle);
        titles << page.title();
        bodies << page.body();
    }
    return webPage(titles.join(", "), bodies.join("<hr>\n"));
}

} // namespace albilande
