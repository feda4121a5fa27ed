#include "render/attacks.h"

#include "cartography/attack_path.h"
#include "render/fonts.h"
#include "render/paths.h"

namespace albilande {
namespace {

/// An attack's path as it lies on the screen, measured in pixels from its start.
class Trail {
public:
    Trail(const Viewport& view, const Line& attackPath) {
        for (const QPointF point : view.toScreen(attackPath))
            m_line.push_back({point.x(), point.y()});
    }

    double length() const { return lengthOf(m_line); }
    QPointF at(double along) const {
        const auto [x, y] = pointAlong(m_line, along);
        return {x, y};
    }
    /// A unit step to the side, judged over `span` pixels each way.
    QPointF across(double along, double span = 4) const {
        const QPointF ahead = at(along + span) - at(along - span);
        return QPointF(ahead.y(), -ahead.x()) / std::max(std::hypot(ahead.x(), ahead.y()), 1e-6);
    }

private:
    Line m_line;
};

QList<QPointF> arrowhead(const Trail& trail, double length) {
    const double neck = trail.length() - length;
    const QPointF barb = trail.across(neck + length / 2, length / 2) * 0.62 * length;
    return {trail.at(neck) + barb, trail.at(trail.length()), trail.at(neck) - barb};
}

void paintHaloed(const Canvas& canvas, QPainterPath path, const QColor& colour) {
    const double weight = canvas.view.weight();
    path.closeSubpath();
    path.setFillRule(Qt::WindingFill);
    canvas.draw(path, Qt::NoBrush, roundPen(canvas.style.halo, 3.6 * weight));
    canvas.draw(path, colour, flatPen(canvas.style.text, 0.9 * weight));
}

void paintMarch(const Canvas& canvas, const Trail& trail, const QColor& colour) {
    constexpr int kSteps = 10;
    const double head = std::min(20 * canvas.view.weight(), trail.length() / 2);
    QList<QPointF> outline = arrowhead(trail, head);
    for (int step = kSteps; step >= 0; --step) {
        const double along = (trail.length() - head) * step / kSteps;
        const QPointF side = trail.across(along) * head * (0.07 + 0.19 * step / kSteps);
        outline.prepend(trail.at(along) + side);
        outline.append(trail.at(along) - side);
    }
    paintHaloed(canvas, through(outline), colour);
}

void paintShip(const Canvas& canvas, QPointF at, bool westward, const QColor& colour) {
    const double size = 1.1 * canvas.view.weight();
    const QTransform grid =
        QTransform::fromTranslate(at.x(), at.y()).scale(westward ? -size : size, size);
    QPainterPath hull = through({{15, -2}, {8, 0}, {-7, 0}, {-8, -3}, {-14, -3}});
    hull.quadTo(-13, 6, -7, 7);
    hull.lineTo(6, 7);
    hull.quadTo(11, 5, 15, -2);
    QPainterPath sail = bowed({-6, -17}, {-2, -10}, {-6, -3});
    sail.lineTo(7, -3);
    sail.quadTo(12, -10, 6, -17);
    sail.closeSubpath();

    const QPen pen = flatPen(canvas.style.text, 0.9 * size);
    paintHaloed(canvas, grid.map(hull), colour);
    canvas.draw(grid.map(through({{0, 0}, {0, -24}, {8, -22}, {0, -19.5}})), colour, pen);
    canvas.draw(grid.map(sail), MapStyle::light().halo, pen);
}

void paintVoyage(const Canvas& canvas, const Trail& trail, const QColor& colour) {
    const double weight = canvas.view.weight();
    const double head = std::min(14 * weight, trail.length() / 2);
    const double end = trail.length() - head;
    QPolygonF wake;
    for (int step = 0; step * 6 * weight < end; ++step) wake << trail.at(step * 6 * weight);
    wake << trail.at(end);

    canvas.stroke(wake, flatPen(blend(canvas.style.sea, canvas.style.halo, 0.7), 5.5 * weight));
    canvas.stroke(wake, brokenPen(colour, 3 * weight, 8 * weight, 4.5 * weight));
    paintHaloed(canvas, circle(trail.at(0), 3.5 * weight), colour);
    paintHaloed(canvas, through(arrowhead(trail, head)), colour);
    const double middle = trail.length() / 2;
    paintShip(canvas, trail.at(middle), trail.at(middle + 40).x() < trail.at(middle - 40).x(),
              colour);
}

void paintSwords(const Canvas& canvas, QPointF at, double radius, const QColor& colour) {
    const MapStyle& style = canvas.style;
    canvas.draw(circle(at, radius), style.halo, flatPen(colour, radius / 6));
    QPainterPath sword = through({{0, -9.5}, {1.3, -7}, {1.1, 3}, {-1.1, 3}, {-1.3, -7}});
    sword.addRect(-3.4, 3, 6.8, 1.4);
    sword.addRect(-0.8, 4.4, 1.6, 3);
    sword.addEllipse({0, 8.4}, 1.2, 1.2);
    for (const double degrees : {-45.0, 45.0}) {
        QTransform grid = QTransform::fromTranslate(at.x(), at.y());
        canvas.draw(grid.scale(radius / 12, radius / 12).rotate(degrees).map(sword), style.text);
    }
}

/// Fewer is better: the points of a box that are on land, on the path or out of view.
int clashesOf(const Viewport& view, const Atlas& atlas, const Line& attackPath, const QRectF& box) {
    int clashes = view.rect().contains(box) ? 0 : 20;
    for (const QPointF corner :
         {box.topLeft(), box.topRight(), box.center(), box.bottomLeft(), box.bottomRight()})
        if (atlas.placeAt(view.toAtlas(corner))) ++clashes;
    if (std::ranges::any_of(attackPath, [&](Point at) { return box.contains(view.toScreen(at)); }))
        clashes += 3;
    return clashes;
}

} // namespace

void paintAttackPath(const Canvas& canvas, const Line& attackPath, bool byFleet,
                     const QColor& colour) {
    (byFleet ? paintVoyage : paintMarch)(canvas, Trail(canvas.view, attackPath), colour);
}

void paintCaption(const Canvas& canvas, const Atlas& atlas, const Line& attackPath,
                  const QString& caption, const QColor& colour) {
    const Trail trail(canvas.view, attackPath);
    const QFont font = italicFont(std::max(13.0, 16 * canvas.view.weight()));
    const QPointF half(QFontMetricsF(font).horizontalAdvance(caption) / 2, font.pixelSize() / 2.0);
    const QPointF reach = half + QPointF(22, 28) * canvas.view.weight(); // clear of the ship

    std::vector<QPointF> spots;
    for (const double share : {0.5, 0.35, 0.65}) {
        const QPointF side = trail.across(trail.length() * share, 40);
        const QPointF offset =
            side / std::max({std::abs(side.x()) / reach.x(), std::abs(side.y()) / reach.y(), 1e-6});
        spots.push_back(trail.at(trail.length() * share) + offset);
        spots.push_back(trail.at(trail.length() * share) - offset);
    }
    const QPointF best = std::ranges::min(spots, {}, [&](QPointF spot) {
        return clashesOf(canvas.view, atlas, attackPath, {spot - half, spot + half});
    });
    canvas.letter(caption, font, best, colour, canvas.style.sea);
}

Line attackPathIn(const Viewport& view, const Atlas& atlas, const Labeller& labeller,
                  const Approach& approach) {
    constexpr double kShortestArrow = 22;
    Line attackPath = attackPathOf(atlas, approach);
    if (attackPath.empty() || approach.byFleet) return attackPath;
    attackPath = densified(attackPath, 3);
    for (const PlaceId end : {approach.target(), approach.origin()}) {
        const MapLabel label = labeller.labelOf(end, view);
        const QRectF name = label.name + QMarginsF(3, 3, 3, 3);
        const Line clear(attackPath.begin(), std::ranges::find_if(attackPath, [&](Point at) {
                             return name.contains(view.toScreen(at));
                         }));
        if (!label.lines.empty() && lengthOf(clear) * view.scale >= kShortestArrow)
            attackPath = clear;
        std::ranges::reverse(attackPath);
    }
    return attackPath;
}

void paintAttack(const Canvas& canvas, const Atlas& atlas, const Labeller& labeller,
                 const Attack& attack, const QColor& colour, double progress, bool overArmies) {
    if (attack.approach.route.empty()) return;
    const QColor paint = canvas.style.pigment(colour);
    Line attackPath = attackPathIn(canvas.view, atlas, labeller, attack.approach);
    if (!attackPath.empty() && progress < 1) {
        attackPath = densified(attackPath, 4);
        attackPath.resize(
            std::max<std::size_t>(
                2, static_cast<std::size_t>(progress * static_cast<double>(attackPath.size()))),
            attackPath.front());
    }
    if (!attackPath.empty()) {
        const BehindNames behind(canvas, labeller, boundsOf(attackPath).grown(20));
        paintAttackPath(canvas, attackPath, attack.approach.byFleet, paint);
    }
    if (attack.unopposed || progress < 1) return;

    // On the side of the shield that the arrow leaves free.
    const Point label = atlas.regions[attack.approach.target()].label;
    const bool onTheLeft = !attackPath.empty() && attackPath.back().x > label.x;
    const QPointF beside = overArmies ? QPointF(0, labeller.isUnderNodes() ? -2.6 : -1.75)
                                      : QPointF(onTheLeft ? -1.05 : 1.05, -0.7);
    const double radius = 13 * canvas.view.weight();
    const auto spotAt = [&](double aside) {
        return canvas.view.toScreen(label)
               + (beside + QPointF(aside, 0)) * shieldHeight(canvas.view);
    };
    const std::vector<QRectF> names = labeller.namesNear(canvas.view, {label, label});
    const double aside = std::ranges::min({0.0, 1.0, -1.0, 2.0, -2.0}, {}, [&](double each) {
        return areaCovered(
            QRectF(-radius, -radius, 2 * radius, 2 * radius).translated(spotAt(each)), names);
    });
    paintSwords(canvas, spotAt(aside), radius, paint);
}

} // namespace albilande
