#include "publish/compositor.h"

#include "render/fonts.h"
#include "render/lettering.h"

#include <algorithm>
#include <cmath>

namespace albilande {

namespace {

/// Only if it must does it part those that hold together.
std::size_t stripsThatFit(std::span<const Strip> strips, double room, bool must) {
    std::size_t fitting = 0;
    std::size_t whole = 0;
    for (const Strip& strip : strips) {
        room -= strip.height;
        if (room < -0.01 && strip.paint) break;
        if (++fitting == strips.size() || !strip.holdsNext) whole = fitting;
    }
    if (whole > 0 || !must) return whole;
    return std::min(std::max<std::size_t>(fitting, 1), strips.size());
}

} // namespace

Band Band::halves(Galley left, Galley right, double width) {
    return {std::move(left), std::move(right), halfOf(width) + kGutter};
}

Band Band::balanced(const Galley& galley, double width) {
    const double half = galley.height() / 2;
    auto cut = galley.strips.end();
    double best = half;
    double above = 0;
    for (auto strip = galley.strips.begin(); strip != galley.strips.end(); ++strip) {
        above += strip->height;
        const auto next = std::next(strip);
        if (strip->holdsNext || (next != galley.strips.end() && !next->paint)
            || std::abs(above - half) > best)
            continue;
        best = std::abs(above - half);
        cut = next;
    }
    return halves({{galley.strips.begin(), cut}}, {{cut, galley.strips.end()}}, width);
}

double heightOf(const std::vector<Band>& bands) {
    double sum = 0;
    for (const Band& band : bands) sum += band.height();
    return sum;
}

Compositor::Compositor(Paper& paper, double scale, QString runningHead)
    : m_paper(paper), m_scale(scale), m_runningHead(std::move(runningHead)) {
    paper.newPage();
}

void Compositor::pour(const std::vector<Band>& bands) {
    for (const Band& band : bands) runOn(band);
}

void Compositor::newPage(double scale) {
    m_scale = scale;
    const double width = m_paper.newPage().width();
    Lettering{italicFont(13 * m_scale), Qt::black}.line(
        m_paper.painter(), {0, 0, width, 16 * m_scale}, m_runningHead, Qt::AlignRight);
    m_top = kHeadHeight;
    m_isFresh = true;
}

void Compositor::runOn(const Band& band) {
    std::span<const Strip> left = band.left.strips;
    std::span<const Strip> right = band.right.strips;
    std::array<Galley, 2> heads;
    while (true) {
        const double used =
            std::max(place(left, 0, heads[0]), place(right, band.rightAt, heads[1]));
        m_top += used;
        m_isFresh = m_isFresh && used == 0;
        if (left.empty() && right.empty()) return;
        if (used > 0) heads = band.resumed;
        newPage(m_scale);
    }
}

double Compositor::place(std::span<const Strip>& strips, double left, const Galley& head) {
    while (m_isFresh && !strips.empty() && !strips[0].paint) strips = strips.subspan(1);
    if (strips.empty()) return 0;
    const auto taken = strips.first(stripsThatFit(strips, roomLeft() - head.height(), m_isFresh));
    strips = strips.subspan(taken.size());
    const Galley galley = Galley(head) << Galley{{taken.begin(), taken.end()}};
    QPainter& painter = m_paper.painter();
    painter.save();
    painter.scale(m_scale, m_scale);
    galley.paint(painter, {left, m_top});
    painter.restore();
    return galley.height();
}

} // namespace albilande
