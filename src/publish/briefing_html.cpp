#include "publish/briefing_html.h"

#include "core/limits.h"
#include "publish/army_html.h"
#include "publish/map_export.h"
#include "publish/web_page.h"
#include "render/pictures.h"
#include "render/table_painter.h"
#include "storage/files.h"
#include "text/battle_words.h"

namespace albilande {

namespace {

/// The script finds all that it needs in the markup, so no player's text is ever part of it.
class BriefingWebPage {
    Q_DECLARE_TR_FUNCTIONS(BriefingWebPage)

public:
    BriefingWebPage(const Publication& publication, int battle)
        : m_map(*publication.map), m_briefing(briefingForPaper(publication.campaign, battle)) {}

    const QString& title() const { return m_briefing.title; }

    QString body() const {
        QString links;
        QString parts;
        for (const auto& [name, label, html] : {std::tuple("plan", tr("Plan"), table()),
                                                std::tuple("mission", tr("Mission"), mission()),
                                                std::tuple("armies", tr("Armies"), armies()),
                                                std::tuple("result", tr("Result"), result())}) {
            links += element('a' + attribute("href", '#' + own(name)), label);
            parts += around("section" + attribute("id", own(name)), html);
        }
        const QString header =
            element("h1", title())
            + around(R"(p class="aside")", element("span", m_briefing.dateline)
                                               + element(R"(span class="code")", m_briefing.code));
        return around("article" + attribute("data-code", m_briefing.code),
                      around("header", header) + parts + around("nav", links));
    }

private:
    /// A name that no other battle on the page has.
    QString own(const QString& name) const {
        return name + '-' + QString::number(m_briefing.battle->number);
    }

    static QString headed(const QString& heading, const QString& html) {
        return html.isEmpty() ? html : element("h3", heading) + html;
    }

    static QString folding(const QString& heading, const QString& html) {
        return html.isEmpty() ? html : around("details open", element("summary", heading) + html);
    }

    QString table() const {
        constexpr int kWidth = 600;
        const QSize size(kWidth, qRound(TablePainter::heightFor(m_briefing.game.table, kWidth)));
        const QImage plan = imageOf(size, 2.5, [&](QPainter& painter) {
            painter.fillRect(QRect({}, size), MapStyle::light().halo);
            TablePainter(m_map.scenario(), m_briefing, QRectF({}, size).adjusted(4, 0, -4, 0))
                .paint(painter, MapStyle::light());
        });
        const QString label = "label" + attribute("for", own("zoom"));
        return R"(<input type="checkbox" class="zoom")" + attribute("id", own("zoom")) + '>'
               + around(label + R"( class="plan")",
                        embedded({"table.jpg", "table", jpegOf(plan)}, tr("The table plan")))
               + element(label + R"( class="button larger")", tr("Enlarge the plan"))
               + element(label + R"( class="button smaller")", tr("Show the whole plan"))
               + folding(tr("Setting up"), around("ol", elements("li", m_briefing.mission.setUp)))
               + folding(tr("The ground"),
                         around("ul", elements("li", m_briefing.mission.terrain)));
    }

    QString inset() const {
        const Battle& battle = *m_briefing.battle;
        if (battle.approach.route.empty() || !m_map.hasMap()) return {};
        return embedded({"inset.jpg", "map",
                         jpegOf(insetMap(m_map, m_briefing.state->board(),
                                         {battle.attacker.leader, battle.approach}, {360, 190}))},
                        tr("The map around the battle"));
    }

    QString mission() const {
        const MissionBrief& mission = m_briefing.mission;
        QString aims;
        if (mission.aims[0] == mission.aims[1])
            aims = headed(tr("Both sides"), element("p", mission.aims[0]));
        else
            for (std::size_t side = 0; side < 2; ++side)
                aims += headed(m_briefing.armies[side].name, element("p", mission.aims[side]));
        return element("h2", tr("Mission: %1").arg(mission.name))
               + element(R"(p class="aside")", mission.situation) + aims
               + headed(tr("The end"), element("p", mission.ending))
               + headed(tr("Weather"), element("p", m_briefing.weather))
               + folding(tr("Why, and what is at stake"),
                         elements("p", {m_briefing.why, m_briefing.stakes}) + inset());
    }

    QString armies() const {
        QString both;
        for (const ArmyBrief& army : m_briefing.armies)
            both += armyHtml(m_map.scenario(), army, m_briefing.battle->lost);
        return element("h2", tr("Turn"))
               + trackHtml("turn", m_briefing.mission.turns, 0, tr("Turn"))
               + around(R"(div class="armies")", both)
               + headed(tr("In this battle"), around("ul", elements("li", m_briefing.companyRules)))
               + folding(tr("The troops"), around("ul", elements("li", m_briefing.troopNotes)));
    }

    QString option(const QString& group, const std::string& value, const QString& label,
                   bool isChosen = false) const {
        return around("label", R"(<input type="radio")" + attribute("name", own(group))
                                   + attribute("value", Words::of(value))
                                   + (isChosen ? " checked>" : ">") + element("span", label));
    }

    QString result() const {
        const QString heading = element("h2", tr("Result"));
        if (!m_briefing.result.isEmpty()) return heading + element("p", m_briefing.result);
        QString grades;
        for (const Grade grade : {Grade::Narrow, Grade::Clear, Grade::Crushing})
            grades +=
                option("grade", std::string(nameOf(grade)),
                       Words::capitalised(BattleWords::gradeOf(grade)), grade == Grade::Clear);
        QString winners;
        for (const ArmyBrief& army : m_briefing.armies)
            winners += option(
                "winner", m_map.scenario()[army.army->side].id,
                tr("%1 won").arg(winnerIn(m_briefing, &army == m_briefing.armies.data() ? 0 : 1)));
        winners += option("winner", "draw", tr("A draw"));
        return heading + around(R"(div class="options grades" data-keep="grade")", grades)
               + R"(<textarea rows="2" data-keep="notes")" + attribute("aria-label", tr("Notes"))
               + attribute("placeholder", tr("A note for the chronicle, if you like"))
               + "></textarea>\n"
               + around(R"(div class="options winners" data-keep="winner")", winners) + handOver()
               + element(R"(p class="aside by-hand")",
                         tr("Enter it in Albilande, or on the results sheet under %1.")
                             .arg(m_briefing.code));
    }

    QString handOver() const {
        const QString buttons =
            element(R"(a class="button save")"
                        + attribute("download", tr("Result %1").arg(m_briefing.code) + ".txt"),
                    tr("Save as a file"))
            + element(R"(button class="button share" hidden)", tr("Share"))
            + element(R"(button class="button copy")" + attribute("data-done", tr("Copied")),
                      tr("Copy"));
        return around(
            R"(div class="hand-over" hidden)",
            around("p", element("strong", tr("Units lost:")) + "<output></output>")
                + around(R"(div class="options")", buttons) + R"(<textarea rows="4" readonly)"
                + attribute("aria-label", tr("The result as text")) + "></textarea>\n"
                + element(R"(p class="aside")",
                          tr("Drop the file on Albilande's window, or paste the text there.")));
    }

    const MapPainter& m_map;
    Briefing m_briefing;
};

} // namespace

QByteArray briefingHtml(const Publication& publication, const std::vector<int>& battles) {
    QStringList titles;
    QString body;
    for (const int battle : battles) {
        const BriefingWebPage page(publication, battle);
        titles << page.title();
        body += page.body();
    }
    const QByteArray script = readFile(":/assets/web/briefing.js", limits::kFileBytes);
    return pageOpening(titles.join(", "), script, {"armies", "briefing"}) + body.toUtf8()
           + pageClosing(script);
}

} // namespace albilande
