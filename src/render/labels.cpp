#include "render/labels.h"

#include "render/look.h"

#include <algorithm>

namespace albilande {
namespace {

constexpr double kMeasuringSize = 16;
constexpr double kWidestEms = 6.2;
constexpr double kLongestEms = 14;
constexpr double kLeading = 1.05;

double nameSize(const Viewport& view) {
    return std::round(std::clamp(15.5 * std::pow(view.scale, 0.6), 11.0, 26.0));
}

double widestOf(const QStringList& lines, const QFontMetricsF& metrics) {
    double widest = 0;
    for (const QString& line : lines) widest = std::max(widest, metrics.horizontalAdvance(line));
    return widest;
}

/// A long name goes on two lines, broken at the space or hyphen that makes them most even.
QStringList wrapName(const QString& name, const QFontMetricsF& metrics) {
    QStringList best{name};
    if (widestOf(best, metrics) <= kWidestEms * kMeasuringSize) return best;
    for (qsizetype i = 1; i < name.size(); ++i) {
        if (name[i - 1] != ' ' && name[i - 1] != '-') continue;
        const QStringList lines{name.left(i).trimmed(), name.mid(i).trimmed()};
        if (widestOf(lines, metrics) < widestOf(best, metrics)) best = lines;
    }
    for (QString& line : best)
        line = metrics.elidedText(line, Qt::ElideRight, kLongestEms * kMeasuringSize);
    return best;
}

/// On whole pixels, where a ready-drawn shield can be copied without blurring.
QRectF shieldRect(QPointF top, double height) {
    return {std::round(top.x() - height / 2), std::round(top.y()), height, height};
}

bool touches(const MapLabel& a, const MapLabel& b) {
    return a.shield.intersects(b.shield) || a.shield.intersects(b.name)
           || a.name.intersects(b.shield) || a.name.intersects(b.name);
}

} // namespace

Labeller::Labeller(const Scenario& scenario, const Regions& regions)
    : m_underNodes(scenario.form == MapForm::Roads) {
    const Look& look = lookOf(scenario);
    const QFontMetricsF metrics(look.font(kMeasuringSize));
    for (const PlaceId place : regions.ids()) {
        const QString name = QString::fromStdString(scenario[place].name).simplified();
        const QStringList lines = wrapName(name.left(200), metrics);
        m_entries.push_back({regions[place].label, std::sqrt(regions[place].area), lines,
                             widestOf(lines, metrics) / kMeasuringSize});
        m_largestFirst.push_back(place);
    }
    std::ranges::stable_sort(m_largestFirst, std::greater(),
                             [&](PlaceId place) { return m_entries[place].span; });
}

MapLabel Labeller::labelOf(PlaceId place, const Viewport& view) const {
    const Entry& entry = m_entries[place];
    const double size = nameSize(view);
    const double shield = shieldHeight(view);
    const QSizeF text(entry.ems * size + 4,
                      static_cast<double>(entry.lines.size()) * size * kLeading);
    if (m_underNodes)
        return {place,
                shieldRect(view.toScreen(entry.at + Point{31, -34}), shield),
                {view.toScreen(entry.at + Point{0, 32}) - QPointF(text.width() / 2, 0), text},
                view.scale > 0.42 ? entry.lines : QStringList()};

    const double room = std::max(entry.span, 0.8 * kRegionSpan) * view.scale;
    const double width = entry.span * view.scale;
    const bool fits = (room >= 4.8 * size && text.width() <= 1.3 * room)
                      || (width >= 2.8 * shield && text.width() <= width);
    const QPointF top = view.toScreen(entry.at) - QPointF(0, (shield + text.height()) / 2 + 1);
    return {place,
            shieldRect(top, shield),
            {top + QPointF(-text.width() / 2, shield + 2), text},
            fits ? entry.lines : QStringList()};
}

std::vector<QRectF> Labeller::namesNear(const Viewport& view, const Bounds& bounds,
                                        bool evenHidden) const {
    const Bounds reach = bounds.grown(kRegionSpan);
    std::vector<QRectF> names;
    for (const PlaceId place : m_entries.ids())
        if (reach.contains(m_entries[place].at))
            if (const MapLabel label = labelOf(place, view); evenHidden || !label.lines.empty())
                names.push_back(label.name);
    return names;
}

std::vector<MapLabel> Labeller::placeUnderNodes(const Viewport& view) const {
    std::vector<MapLabel> labels;
    for (const PlaceId place : m_largestFirst) {
        const MapLabel label = labelOf(place, view);
        const auto crowds = [&](const MapLabel& other) {
            return label.name.intersects(other.name);
        };
        if (!label.lines.empty() && view.rect().intersects(label.name)
            && std::ranges::none_of(labels, crowds))
            labels.push_back(label);
    }
    return labels;
}

std::vector<MapLabel> Labeller::place(const Viewport& view) const {
    if (m_underNodes) return placeUnderNodes(view);
    const double shield = shieldHeight(view);
    std::vector<MapLabel> labels;
    const auto isClear = [&](const MapLabel& label) {
        return std::ranges::none_of(labels, [&](const MapLabel& other) {
            return other.place != label.place && touches(label, other);
        });
    };

    // Shields go first, since who holds a region matters more than what it is called.
    for (const PlaceId place : m_largestFirst) {
        const QPointF top = view.toScreen(m_entries[place].at) - QPointF(0, shield / 2);
        const MapLabel label{place, shieldRect(top, shield), {}, {}};
        const bool hasRoom = kRegionSpan * view.scale >= 2.4 * shield
                             || m_entries[place].span * view.scale >= 2.8 * shield;
        if (hasRoom && isClear(label)) labels.push_back(label);
    }
    for (MapLabel& label : labels)
        if (MapLabel named = labelOf(label.place, view); !named.lines.empty() && isClear(named))
            label = std::move(named);
    std::erase_if(labels, [&](const MapLabel& label) {
        return !view.rect().intersects(label.shield | label.name);
    });
    return labels;
}

BehindNames::BehindNames(const Canvas& canvas, const Labeller& labeller, const Bounds& bounds)
    : m_painter(canvas.painter) {
    QRegion open(canvas.view.rect().toAlignedRect());
    const QRectF reach = canvas.view.toScreen(bounds);
    for (const QRectF& name : labeller.namesNear(canvas.view, bounds))
        if (name.intersects(reach)) open -= name.toRect();
    m_painter.save();
    m_painter.setClipRegion(open, m_painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
}

double areaCovered(const QRectF& box, const std::vector<QRectF>& names) {
    double area = 0;
    for (const QRectF& name : names) area += (box & name).width() * (box & name).height();
    return area;
}

double shieldHeight(const Viewport& view) {
    return std::round(std::clamp(27 * std::pow(view.scale, 0.6), 16.0, 48.0));
}

void paintNames(const Canvas& canvas, const std::vector<MapLabel>& labels) {
    const double size = nameSize(canvas.view);
    const QFont font = canvas.style.look->font(size);
    for (const MapLabel& label : labels) {
        QPointF middle(label.name.center().x(), label.name.top() + size * kLeading / 2);
        for (const QString& line : label.lines) {
            canvas.letter(line, font, middle, canvas.style.text, faded(canvas.style.halo, 0.8));
            middle.ry() += size * kLeading;
        }
    }
}

} // namespace albilande
