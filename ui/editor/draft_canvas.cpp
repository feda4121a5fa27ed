#include "ui/editor/draft_canvas.h"

#include "cartography/geometry.h"
#include "render/paths.h"
#include "render/pictures.h"
#include "render/shield.h"
#include "ui/editor/tools.h"
#include "ui/theme/theme.h"

#include <QtConcurrentRun>

namespace albilande {

DraftCanvas::DraftCanvas(Drafting& drafting) : m_drafting(drafting) {
    setAccessibleName(tr("Draft map"));
    setAccessibleDescription(
        tr("The arrow keys move a crosshair. Enter clicks, and Space begins and ends a drag."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    // The repaint that answers a click has the processor first.
    m_afterPainting.setSingleShot(true);
    m_afterPainting.setInterval(2);
    connect(&m_afterPainting, &QTimer::timeout, this, &DraftCanvas::startSketch);
    connect(&m_sketcher, &QFutureWatcherBase::finished, this, [this] {
        m_sketch = m_sketcher.result();
        m_isSketching = false;
        update();
    });
    connect(&drafting, &Drafting::changed, this, &DraftCanvas::refresh);
    connect(&drafting, &Drafting::selectionChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

DraftCanvas::~DraftCanvas() {
    m_sketcher.waitForFinished(); // a worker must not outlive the application's fonts
}

void DraftCanvas::setTool(Tool* tool) {
    m_tool = tool;
    m_stroke.clear();
    update();
}

void DraftCanvas::fit() {
    Bounds all = boundsOf(m_labels);
    for (const Place& place : m_scenario->places)
        if (m_scenario->form == MapForm::Regions)
            forEachEdge(place.shape, [&](Point at, Point) { all.include(at); });
    if (!m_picture.isNull()) all = {m_scenario->backdrop.low, m_scenario->backdrop.high};
    const double span = std::max(all.width(), all.height());
    if (m_labels.empty() && m_picture.isNull()) all = {{0, 0}, {1000, 750}};
    const double share = m_scenario->form == MapForm::Roads ? 12 : 30;
    moveView(Viewport::fitting(all.grown(span > 0 ? span / (m_picture.isNull() ? share : 80) : 80),
                               size()));
    m_fitted = true;
}

void DraftCanvas::reveal(PlaceId place) {
    if (!m_view.rect().adjusted(10, 10, -10, -10).contains(m_view.toScreen(m_labels[place])))
        moveView({m_view.size, m_labels[place], m_view.scale});
}

std::optional<PlaceId> DraftCanvas::placeAt(Point point) const {
    const bool hasRegions = m_scenario->form == MapForm::Regions;
    std::optional<PlaceId> nearest;
    double least = (hasRegions ? 10 : kSketchedNode + 4) / m_view.scale;
    for (const PlaceId place : m_labels.ids()) {
        if (hasRegions && m_bounds[place].contains(point)
            && contains((*m_scenario)[place].shape, point))
            return place;
        if (const double apart = distance(point, m_labels[place]); apart < least) {
            least = apart;
            nearest = place;
        }
    }
    return nearest;
}

std::vector<PlaceId> DraftCanvas::placesAlong(const Line& stroke) const {
    std::vector<PlaceId> places;
    for (const Point at : densified(stroke, 5 / m_view.scale))
        if (const auto place = placeAt(at); place && std::ranges::count(places, *place) == 0)
            places.push_back(*place);
    return places;
}

void DraftCanvas::refresh() {
    const auto before = std::exchange(m_scenario, m_drafting.snapshot());
    m_stroke.clear();
    m_hovered.reset();
    findLabels();
    const std::string& picture = m_scenario->backdrop.picture;
    const bool isNewPicture = std::exchange(m_pictureName, picture) != picture;
    if (isNewPicture) m_picture = pictureIn(*m_scenario, picture);
    // An edit never moves the map from under the hand that made it.
    m_fitted = m_fitted && (!before || !isVisible() || !m_picture.isNull());
    if (isNewPicture || (before && before->form != m_scenario->form)) fit();
    update();
}

void DraftCanvas::findLabels() {
    m_labels.clear();
    m_bounds.clear();
    for (const Place& place : m_scenario->places) {
        Heart& heart = m_hearts[place.id];
        if (!place.at && place.shape != heart.outline)
            heart = {place.shape, Geometry::area(place.shape).heart()};
        m_labels.push_back(place.at.value_or(heart.at));
        m_bounds.push_back(boundsOf(place.shape));
    }
}

void DraftCanvas::moveView(const Viewport& view) {
    m_view = view;
    update();
}

SketchOrder DraftCanvas::order() const {
    return {m_scenario,
            m_labels,
            m_picture,
            m_view,
            Theme::current().map.suiting(*m_scenario),
            devicePixelRatioF(),
            m_tool && m_tool->showsLinks()};
}

const MapSketch* DraftCanvas::finishedSketch() const {
    const auto gist = [](const SketchOrder& each) {
        return std::tie(each.scenario, each.view, each.style, each.pixelRatio, each.showsLinks);
    };
    return m_sketch && gist(m_sketch->order) == gist(order()) ? &*m_sketch : nullptr;
}

void DraftCanvas::startSketch() {
    if (!finishedSketch() && !std::exchange(m_isSketching, true))
        m_sketcher.setFuture(QtConcurrent::run(sketchMap, order()));
}

void DraftCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Canvas canvas{painter, m_view, Theme::current().map.suiting(*m_scenario)};
    if (finishedSketch()) {
        painter.drawImage(0, 0, m_sketch->image);
    } else {
        paintStandIn(canvas);
        if (!m_afterPainting.isActive()) m_afterPainting.start();
    }
    const auto selected = m_drafting.selected();
    if (m_hovered && m_hovered != selected) outline(canvas, *m_hovered, canvas.style.text, 1.6);
    if (selected) outline(canvas, *selected, canvas.style.selected, 3.2);
    if (m_tool && m_stroke.size() > 1) m_tool->preview(canvas, m_stroke);
    if (!m_crosshair) return;
    QPainterPath cross = through({{-12, 0}, {12, 0}});
    cross.addPath(through({{0, -12}, {0, 12}}));
    for (const QPen& pen : {flatPen(canvas.style.halo, 5), flatPen(canvas.style.selected, 2)})
        canvas.draw(cross.translated(*m_crosshair), Qt::NoBrush, pen);
}

void DraftCanvas::paintStandIn(const Canvas& canvas) const {
    canvas.painter.fillRect(rect(), m_scenario->form == MapForm::Roads ? canvas.style.land
                                                                       : canvas.style.sea);
    if (!m_sketch) return;
    const SketchOrder& last = m_sketch->order;
    canvas.painter.drawImage(
        m_view.toScreen(
            Bounds{last.view.toAtlas({}), last.view.toAtlas(last.view.rect().bottomRight())}),
        m_sketch->image);
    if (last.scenario == m_scenario || last.scenario->places.size() > m_labels.size()) return;
    for (const PlaceId id : m_labels.ids()) {
        const Place& place = (*m_scenario)[id];
        if (indexOf(id) >= last.labels.size() || (*last.scenario)[id].home != place.home)
            tint(
                canvas, id,
                faded(place.home ? colourOf((*m_scenario)[*place.home]) : canvas.style.paper, 0.5));
    }
}

void DraftCanvas::tint(const Canvas& canvas, PlaceId place, const QColor& colour) const {
    if (m_scenario->form == MapForm::Regions)
        canvas.flood((*m_scenario)[place].shape, colour);
    else
        canvas.draw(circle(m_view.toScreen(m_labels[place]), kSketchedNode), colour);
}

void DraftCanvas::outline(const Canvas& canvas, PlaceId place, const QColor& colour,
                          double width) const {
    for (const QPen& pen : {flatPen(canvas.style.halo, width + 3), flatPen(colour, width)})
        if (m_scenario->form == MapForm::Regions)
            canvas.stroke((*m_scenario)[place].shape, pen);
        else
            canvas.draw(circle(m_view.toScreen(m_labels[place]), kSketchedNode + 3), Qt::NoBrush,
                        pen);
}

void DraftCanvas::resizeEvent(QResizeEvent*) {
    if (m_fitted)
        fit();
    else
        moveView({size(), m_view.centre, m_view.scale});
}

} // namespace albilande
