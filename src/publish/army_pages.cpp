#include "publish/army_pages.h"

#include "publish/army_galley.h"
#include "publish/army_html.h"
#include "publish/compositor.h"
#include "publish/map_export.h"
#include "publish/web_page.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/shield.h"
#include "render/toy_soldier.h"
#include "rules/traits.h"
#include "text/army_lists.h"
#include "text/words.h"

namespace albilande {

namespace {

QString listsTitle(const Campaign& campaign) {
    return Words(campaign.scenario())
        .fill(Words::tr("The armies of %1"), campaign.scenario().title);
}

/// Hands out cells of one size, across each page and then down.
class CutOuts {
public:
    CutOuts(Paper& paper, QSizeF cell) : m_paper(paper), m_cell(cell) {}

    QRectF next() {
        m_box.translate(m_cell.width(), 0);
        if (m_box.right() > m_page.right()) m_box.moveTo(m_page.left(), m_box.bottom());
        if (m_page.isNull() || m_box.bottom() > m_page.bottom()) {
            m_page = m_paper.newPage();
            m_box = {m_page.topLeft(), m_cell};
        }
        m_paper.painter().setPen(QPen(Qt::gray, 0.6, Qt::DashLine));
        m_paper.painter().setBrush(Qt::NoBrush);
        m_paper.painter().drawRect(m_box);
        return m_box;
    }

private:
    Paper& m_paper;
    QSizeF m_cell;
    QRectF m_page;
    QRectF m_box;
};

void printArmyMarkers(Paper& paper, const Scenario& scenario) {
    CutOuts sheet(paper, {72, 92});
    for (int losses = 0; losses <= (armyCounterHarms(*scenario.rulebook) ? 1 : 0); ++losses)
        for (const ArmyId army : scenario.armies.ids()) {
            const QRectF box = sheet.next();
            paintMarker(paper.painter(), {box.center().x() - 2 * losses, box.bottom() - 26}, 0.92,
                        scenario, army, {.faction = scenario[army].faction, .count = losses});
            Lettering{bodyFont(8), Qt::black}.line(paper.painter(),
                                                   box.adjusted(2, box.height() - 14, -2, 0),
                                                   Words(scenario).of(army), Qt::AlignHCenter);
        }
}

void printShields(Paper& paper, const Scenario& scenario) {
    CutOuts sheet(paper, {44, 48});
    for (const FactionId faction : scenario.factions.ids())
        for (std::size_t i = 0;
             i < scenario.places.size() / (scenario[faction].isMain ? 1 : 2) && i < 64; ++i) {
            const QRectF box = sheet.next();
            paintShield(paper.painter(), box.adjusted(4, 4, -4, -4), scenario, faction);
        }
}

} // namespace

void printArmies(Paper& paper, const Campaign& campaign) {
    const double width = paper.room().width();
    Galley lists;
    for (const ArmyBrief& list : armyListsOf(campaign))
        lists << armyGalley(campaign.scenario(), list, {.width = width}) << space(18);
    Compositor compositor(paper, 1, listsTitle(campaign));
    compositor.pour({{prose({{listsTitle(campaign), headingFont(28)}}, width) << space(12)}});
    compositor.pour({{lists}});
}

QByteArray armiesHtml(const Campaign& campaign) {
    QString html = element("h1", listsTitle(campaign));
    for (const ArmyBrief& list : armyListsOf(campaign)) html += armyHtml(campaign.scenario(), list);
    return pageOpening(listsTitle(campaign), {}, {"armies"}) + html.toUtf8() + pageClosing();
}

void printBlankMap(Paper& paper, const Publication& publication) {
    const Scenario& scenario = publication.campaign.scenario();
    printMap(paper, *publication.map, {{}, Words::of(scenario.title), {}});
    printArmyMarkers(paper, scenario);
    if (scenario.rulebook->uses(rulebook::Do::Take)) printShields(paper, scenario);
}

} // namespace albilande
