#include "publish/illustrator.h"

#include "render/table_painter.h"

namespace albilande {

namespace {

constexpr int kPlanWidth = 700;
constexpr int kPlanMargin = 12;

QSize sizeOfPlan(const PlayersGame& game) {
    return {kPlanWidth, qRound(TablePainter::heightFor(game.table, kPlanWidth - 2 * kPlanMargin))
                            + 2 * kPlanMargin};
}

double heightToWidth(QSizeF size) {
    return size.height() / size.width();
}

} // namespace

Illustrator::Illustrator(const Publication& publication, int side)
    : m_publication(publication), m_side(side), m_troubles(publication.campaign) {}

MapCameraman& Illustrator::cameraman() {
    if (!m_cameraman) m_cameraman.emplace(m_publication.map, 1000, m_side / 1000.0);
    return *m_cameraman;
}

QImage Illustrator::planOf(int battle) const {
    const Scenario& scenario = m_publication.campaign.scenario();
    const Briefing briefing = briefingOf(m_publication.campaign, battle);
    const QSize size = sizeOfPlan(briefing.game);
    return albilande::imageOf(size, 1.2 * m_side / kPlanWidth, [&](QPainter& painter) {
        TablePainter(scenario, briefing, QRectF({}, size) - (QMarginsF() + kPlanMargin))
            .paint(painter, MapStyle::light().suiting(scenario));
    });
}

QImage Illustrator::imageOf(const Illustration& picture) {
    switch (picture.role) {
    case Illustration::Role::Map: return cameraman().shoot(picture.scene(m_publication.campaign));
    case Illustration::Role::Plan: return planOf(picture.battle);
    default: return loadPhoto(m_publication.pictures, picture.photo, m_side * 32 / 25, m_troubles);
    }
}

Picture Illustrator::fileOf(const Illustration& picture) {
    constexpr std::array kRoles{"map", "photo", "plan"};
    const QString role = kRoles.at(static_cast<std::size_t>(picture.role));
    return {QString("%1-%2.jpg").arg(++m_files, 3, 10, QChar('0')).arg(role), role,
            jpegOf(imageOf(picture))};
}

double Illustrator::shapeOf(const Illustration& picture) {
    if (picture.role == Illustration::Role::Map) return heightToWidth(cameraman().size());
    if (picture.role == Illustration::Role::Plan)
        return heightToWidth(
            sizeOfPlan(m_publication.campaign.atBattle(picture.battle)->book().game()));
    const auto [shape, isNew] = m_photoShapes.try_emplace(picture.photo);
    if (isNew)
        shape->second =
            heightToWidth(loadPhoto(m_publication.pictures, picture.photo, 200, m_troubles).size());
    return shape->second;
}

} // namespace albilande
