#include "ui/editor/name_layout.h"

#include "cartography/plane.h"

#include <QFontMetricsF>
#include <numbers>
#include <numeric>

namespace albilande {

namespace {

constexpr double kSmallestName = 11;

/// On one line, and on two if it has a place to break.
std::vector<QStringList> waysToBreak(const QString& name) {
    qsizetype best = 0;
    for (qsizetype i = 1; i < name.size(); ++i)
        if ((name[i - 1] == ' ' || name[i - 1] == '-')
            && std::abs(2 * i - name.size()) < std::abs(2 * best - name.size()))
            best = i;
    if (best == 0 || name.size() < 10) return {{name}};
    return {{name}, {name.left(best).trimmed(), name.mid(best)}};
}

class NamePlacer {
public:
    NamePlacer(const std::vector<NameWish>& wishes, const Look& look, const QRectF& screen)
        : m_wishes(wishes), m_look(look), m_screen(screen) {
        for (const NameWish& wish : wishes)
            if (!wish.emblem.isEmpty()) m_taken.push_back(wish.emblem);
    }

    bool placeAtHome(std::size_t index) {
        const NameWish& wish = m_wishes[index];
        for (const double size : {15.0, 13.0, kSmallestName})
            for (PlacedName name : formsOf(index, size)) {
                if (size > kSmallestName && name.box.width() > wish.room) continue;
                name.box.moveCenter(wish.at);
                if (!wish.emblem.isEmpty()) name.box.moveTop(wish.emblem.bottom());
                if (take(name, m_taken)) return true;
            }
        return false;
    }

    void placeAway(std::size_t index) {
        constexpr int kDirections = 12;
        constexpr int kRings = 28;
        constexpr double kStep = 9;
        const NameWish& wish = m_wishes[index];
        const std::vector<PlacedName> forms = formsOf(index, kSmallestName);
        for (int ring = 0; ring < kRings; ++ring) {
            const double gap = wish.emblem.width() / 2 + kStep * ring;
            const double reach = gap + 2 * forms.front().box.width() + 40;
            const std::vector<QRectF> near =
                takenIn(QRectF(wish.at, wish.at).adjusted(-reach, -reach, reach, reach));
            for (int turn = 0; turn < kDirections; ++turn)
                for (PlacedName name : forms) {
                    const Point way =
                        heading(2 * std::numbers::pi * (turn + ring % 2 * 0.5) / kDirections);
                    name.box.moveCenter(wish.at
                                        + QPointF(way.x * (gap + name.box.width() / 2),
                                                  way.y * (gap + name.box.height() / 2)));
                    name.isAway = ring > 0 || wish.emblem.isEmpty();
                    if (take(name, near)) return;
                }
        }
    }

    /// So that the end of a line that leads there can be seen.
    void keepClear(QPointF at) { m_taken.emplace_back(at - QPointF(2, 2), QSizeF(4, 4)); }
    std::vector<PlacedName> names() && { return std::move(m_names); }

private:
    std::vector<PlacedName> formsOf(std::size_t index, double size) const {
        const NameWish& wish = m_wishes[index];
        const QFontMetricsF metrics(m_look.font(size));
        std::vector<PlacedName> forms;
        for (const QStringList& lines : waysToBreak(wish.name)) {
            double width =
                wish.note.isEmpty()
                    ? 0
                    : QFontMetricsF(m_look.lesserFont(size)).horizontalAdvance(wish.note);
            for (const QString& line : lines)
                width = std::max(width, metrics.horizontalAdvance(line));
            const auto rows = static_cast<double>(lines.size() + (wish.note.isEmpty() ? 0 : 1));
            forms.push_back({index, lines, size, {0, 0, width + 4, rows * size * kNameLeading}});
        }
        return forms;
    }

    std::vector<QRectF> takenIn(const QRectF& area) const {
        std::vector<QRectF> near;
        std::ranges::copy_if(m_taken, std::back_inserter(near),
                             [&](const QRectF& box) { return box.intersects(area); });
        return near;
    }

    bool take(const PlacedName& name, const std::vector<QRectF>& others) {
        if (!m_screen.contains(name.box) || std::ranges::any_of(others, [&](const QRectF& box) {
                return box.intersects(name.box);
            }))
            return false;
        m_taken.push_back(name.box);
        m_names.push_back(name);
        return true;
    }

    const std::vector<NameWish>& m_wishes;
    const Look& m_look;
    QRectF m_screen;
    std::vector<QRectF> m_taken;
    std::vector<PlacedName> m_names;
};

} // namespace

std::vector<PlacedName> layOutNames(const std::vector<NameWish>& wishes, const Look& look,
                                    const QRectF& screen) {
    std::vector<std::size_t> order(wishes.size());
    std::iota(order.begin(), order.end(), 0);
    std::erase_if(order, [&](std::size_t each) { return !screen.contains(wishes[each].at); });
    // The smallest have least room to give way in.
    std::ranges::stable_sort(order, {}, [&](std::size_t each) { return wishes[each].room; });
    NamePlacer placer(wishes, look, screen);
    std::vector<std::size_t> crowded;
    for (const std::size_t each : order)
        if (!placer.placeAtHome(each)) crowded.push_back(each);
    for (const std::size_t each : crowded) placer.keepClear(wishes[each].at);
    for (const std::size_t each : crowded) placer.placeAway(each);
    return std::move(placer).names();
}

} // namespace albilande
