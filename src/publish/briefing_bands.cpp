#include "publish/briefing_bands.h"

#include "publish/army_galley.h"
#include "publish/map_export.h"
#include "render/fonts.h"
#include "render/lettering.h"
#include "render/table_painter.h"
#include "text/words.h"

#include <QRegularExpression>
#include <iterator>

namespace albilande {

namespace {

MapStyle printStyle() {
    MapStyle style = MapStyle::light();
    style.paper = Qt::white;
    style.text = Qt::black;
    return style;
}

Galley ledBy(const QString& lead, const QString& text, double width) {
    if (text.isEmpty()) return {};
    return prose({{lead, print_type::strong()}, {text, print_type::text()}}, width) << space(3);
}

/// With whatever comes before an early colon or bracket in bold.
Galley entries(const QStringList& texts, double width, double size) {
    static const QRegularExpression kLead(R"(\A.{1,48}?(:(?= )|(?= \()))");
    Galley all;
    for (const QString& text : texts) {
        const qsizetype lead = kLead.match(text).capturedLength();
        all << keptTogether(prose({{text.left(lead), bodyFont(size, QFont::Bold)},
                                   {text.mid(lead).trimmed(), bodyFont(size)}},
                                  width))
            << space(3);
    }
    return all;
}

Galley numbered(const QStringList& steps, double width) {
    constexpr double kIndent = 18;
    Galley all;
    for (int count = 0; const QString& step : steps) {
        const Galley number = prose({{QString::number(++count), print_type::strong()}}, kIndent);
        all << keptTogether(
            marked(indented(prose({{step, print_type::text()}}, width - kIndent), kIndent),
                   [number](QPainter& painter, QPointF corner) { number.paint(painter, corner); }))
            << space(3);
    }
    return all;
}

Galley headed(const QString& heading, const Galley& matter, double width) {
    return matter.strips.empty() ? matter : subheading(heading, width) << matter << space(5);
}

} // namespace

BriefingBands::BriefingBands(const MapPainter& map, const Briefing& briefing, double width,
                             const SheetFit& fit)
    : m_map(map),
      m_briefing(briefing),
      m_width(width),
      m_half(Band::halfOf(width)),
      m_economy(fit.economy) {}

std::vector<Band> BriefingBands::front() const {
    std::vector<Band> bands{{heading() << gap()}, situation(), {gap()}};
    std::ranges::move(mission(), std::back_inserter(bands));
    bands.push_back(armies());
    Galley notes;
    if (m_economy < SheetFit::NoNotes) notes << entries(m_briefing.companyRules, m_half, 10);
    if (m_economy < SheetFit::NoReminders) notes << troopNotes();
    if (!notes.strips.empty()) bands.insert(bands.end(), {{gap()}, Band::balanced(notes, m_width)});
    bands.push_back({gap()});
    return bands;
}

Galley BriefingBands::plan(double height) const {
    return drawing(height, [&scenario = m_map.scenario(), &briefing = m_briefing,
                            size = QSizeF(m_width, height)](QPainter& painter, QPointF corner) {
        TablePainter(scenario, briefing, {corner, size}).paint(painter, printStyle());
    });
}

std::vector<Band> BriefingBands::tableWords() const {
    Galley all = headed(tr("Setting up"), numbered(m_briefing.mission.setUp, m_half), m_half);
    all << headed(tr("The ground"), entries(m_briefing.mission.terrain, m_half, 11), m_half);
    if (m_economy >= SheetFit::NoNotes)
        all << headed(tr("In this battle"), entries(m_briefing.companyRules, m_half, 10), m_half);
    if (m_economy >= SheetFit::NoReminders) all << headed(tr("The troops"), troopNotes(), m_half);
    return {{space(6)}, Band::balanced(all, m_width)};
}

Galley BriefingBands::heading() const {
    constexpr QSizeF kCode(124, 32);
    const double width = m_width - kCode.width() - 12;
    const QString dateline = Words::of(m_map.scenario().title) + " · " + m_briefing.dateline;
    return marked(prose({{m_briefing.title, headingFont(27)}}, width)
                      << prose({{dateline, italicFont(13)}}, width),
                  [code = m_briefing.code,
                   frame = QRectF({width + 11, 6}, kCode)](QPainter& painter, QPointF corner) {
                      painter.setPen(QPen(Qt::black, 1.5));
                      painter.setBrush(Qt::NoBrush);
                      painter.drawRoundedRect(frame.translated(corner), 3, 3);
                      Lettering{bodyFont(17, QFont::Bold), Qt::black}.line(
                          painter, frame.translated(corner), code, Qt::AlignHCenter);
                  });
}

Band BriefingBands::situation() const {
    constexpr QSize kInset(190, 112);
    const Battle& battle = *m_briefing.battle;
    const bool hasInset =
        m_economy < SheetFit::NoMap && m_map.hasMap() && !battle.approach.route.empty();
    const double width = m_width - (hasInset ? kInset.width() + 14 : 0);
    Band band{ledBy(tr("Why."), m_briefing.why, width)
              << ledBy(tr("At stake."), m_briefing.stakes, width)
              << ledBy(tr("Weather."), m_briefing.weather, width)};
    if (!hasInset) return band;
    band.rightAt = m_width - kInset.width();
    band.right = drawing(kInset.height(), [&map = m_map, &briefing = m_briefing, &battle,
                                           size = kInset](QPainter& painter, QPointF corner) {
        const QRectF box(corner, size);
        painter.drawImage(box, insetMap(map, briefing.state->board(),
                                        {battle.attacker.leader, battle.approach}, size));
        painter.setPen(QPen(Qt::black, 0.8));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    });
    return band;
}

std::vector<Band> BriefingBands::mission() const {
    const MissionBrief& mission = m_briefing.mission;
    const Galley name = prose({{tr("Mission: %1").arg(mission.name), headingFont(17)}}, m_width)
                        << ruledLine(m_width, 0.6) << space(3)
                        << prose({{mission.situation, italicFont(13)}}, m_width) << space(2);
    const auto aimOf = [&](std::size_t side) {
        return ledBy(tr("%1:").arg(m_briefing.armies[side].name), mission.aims[side], m_half);
    };
    return {{name},
            mission.aims[0] == mission.aims[1]
                ? Band{ledBy(tr("Both sides:"), mission.aims[0], m_width)}
                : Band::halves(aimOf(0), aimOf(1), m_width),
            {ledBy(tr("The end."), mission.ending, m_width) << gap()}};
}

Band BriefingBands::armies() const {
    const ArmyLayout layout{m_half, m_economy >= SheetFit::Tight};
    const auto column = [&](const ArmyBrief& army) {
        return armyGalley(m_map.scenario(), army, layout)
               << cardsGalley(m_map.scenario(), *army.army, layout);
    };
    Band band = Band::halves(column(m_briefing.armies[0]), column(m_briefing.armies[1]), m_width);
    for (std::size_t side = 0; side < 2; ++side)
        band.resumed[side] =
            subheading(tr("%1, continued").arg(m_briefing.armies[side].name), m_half);
    return band;
}

Galley BriefingBands::troopNotes() const {
    return entries(m_briefing.troopNotes, m_half, 10);
}

Galley BriefingBands::gap() const {
    return space(m_economy >= SheetFit::Tight ? 5 : 8);
}

} // namespace albilande
