#include "ui/editor/draft_canvas.h"

#include "cartography/figure.h"
#include "render/fonts.h"
#include "render/paths.h"
#include "render/pictures.h"
#include "render/shield.h"
#include "render/terrain.h"
#include "render/toy_soldier.h"
#include "ui/editor/tools.h"
#include "ui/theme/theme.h"

namespace albilande {

namespace {

constexpr double kNodePixels = 17;

} // namespace

DraftCanvas::DraftCanvas(Drafting& drafting) : m_drafting(drafting) {
    setAccessibleName(tr("Draft map"));
    setAccessibleDescription(
        tr("The arrow keys move a crosshair. Enter clicks, and Space begins and ends a drag."));
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&drafting, &Drafting::changed, this, &DraftCanvas::refresh);
    connect(&drafting, &Drafting::selectionChanged, this, qOverload<>(&QWidget::update));
    refresh();
}

void DraftCanvas::setTool(Tool* tool) {
    m_tool = tool;
    m_stroke.clear();
    moveView(m_view);
}

void DraftCanvas::fit() {
    Bounds all = boundsOf(m_labels);
    for (const Place& place : m_drafting.scenario().places)
        forEachEdge(place.shape, [&](Point at, Point) { all.include(at); });
    if (!m_picture.isNull())
        all = {m_drafting.scenario().backdrop.low, m_drafting.scenario().backdrop.high};
    if (all.width() <= 0 || all.height() <= 0) all = Bounds{{0, 0}, {1000, 750}};
    moveView(Viewport::fitting(
        all.grown(std::max(all.width(), all.height()) / (m_picture.isNull() ? 12 : 60)), size()));
    m_fitted = true;
}

void DraftCanvas::reveal(PlaceId place) {
    if (!m_view.rect().adjusted(40, 40, -40, -40).contains(m_view.toScreen(m_labels[place])))
        moveView({m_view.size, m_labels[place], m_view.scale});
}

std::optional<PlaceId> DraftCanvas::placeAt(Point point) const {
    const Scenario& scenario = m_drafting.scenario();
    for (const PlaceId place : scenario.places.ids())
        if (distance(point, m_labels[place]) * m_view.scale < kNodePixels + 4) return place;
    for (const PlaceId place : scenario.places.ids())
        if (contains(scenario[place].shape, point)) return place;
    return std::nullopt;
}

void DraftCanvas::refresh() {
    const Scenario& scenario = m_drafting.scenario();
    m_stroke.clear();
    m_labels.resize(scenario.places.size());
    m_labelled.resize(scenario.places.size());
    for (const PlaceId id : scenario.places.ids()) {
        const Place& place = scenario[id];
        if (place.at) {
            m_labels[id] = *place.at;
            m_labelled[id].clear();
        } else if (place.shape.empty() || place.shape != m_labelled[id]) {
            m_labels[id] = Figure::area(place.shape).heart();
            m_labelled[id] = place.shape;
        }
    }
    if (std::exchange(m_pictureName, scenario.backdrop.picture) != scenario.backdrop.picture) {
        m_picture = pictureIn(scenario, m_pictureName);
        fit();
    }
    m_fitted = m_fitted && !m_drafting.canUndo();
    moveView(m_view);
}

void DraftCanvas::moveView(const Viewport& view) {
    m_view = view;
    m_drawn = {};
    update();
}

void DraftCanvas::paintEvent(QPaintEvent*) {
    const MapStyle& style = Theme::current().map;
    if (m_drawn.isNull()) {
        m_drawn = QPixmap(size() * devicePixelRatioF());
        m_drawn.setDevicePixelRatio(devicePixelRatioF());
        QPainter painter(&m_drawn);
        paintGround({painter, m_view, style});
        paintLinks({painter, m_view, style});
        paintPlaces({painter, m_view, style});
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_drawn);
    const Canvas canvas{painter, m_view, style};
    if (const auto place = m_drafting.selected()) {
        const Shape& shape = m_drafting.scenario()[*place].shape;
        if (shape.empty())
            canvas.draw(circle(m_view.toScreen(m_labels[*place]), kNodePixels + 4), Qt::NoBrush,
                        flatPen(style.selected, 3));
        canvas.stroke(shape, flatPen(style.selected, 3));
    }
    if (m_tool && m_stroke.size() > 1) m_tool->preview(canvas, m_stroke);
    if (!m_crosshair) return;
    QPainterPath cross = through({{-12, 0}, {12, 0}});
    cross.addPath(through({{0, -12}, {0, 12}}));
    for (const QPen& pen : {flatPen(style.halo, 5), flatPen(style.selected, 2)})
        canvas.draw(cross.translated(*m_crosshair), Qt::NoBrush, pen);
}

void DraftCanvas::paintGround(const Canvas& canvas) const {
    const Scenario& scenario = m_drafting.scenario();
    const Backdrop& backdrop = scenario.backdrop;
    const MapStyle& style = canvas.style;
    canvas.painter.fillRect(rect(), scenario.form == MapForm::Roads ? style.paper : style.sea);
    canvas.flood(backdrop.seas, style.sea);
    canvas.painter.setRenderHint(QPainter::SmoothPixmapTransform, !m_panFrom);
    if (!m_picture.isNull())
        canvas.painter.drawImage(m_view.toScreen(Bounds{backdrop.low, backdrop.high}), m_picture);
    canvas.flood(backdrop.lands,
                 faded(blend(style.paper, style.ink, 0.15), m_picture.isNull() ? 1 : 0.5));
    for (const Line& river : backdrop.rivers) canvas.stroke(river, roundPen(style.shallows, 4));
    for (const Line& range : backdrop.hills)
        canvas.stroke(range, roundPen(blend(style.paper, style.ink, 0.15), 22));
    for (const Place& place : scenario.places) {
        const QColor colour =
            place.home ? style.pigment(colourOf(scenario[*place.home])) : style.paper;
        canvas.flood(place.shape,
                     m_picture.isNull() ? blend(style.paper, colour, 0.4) : faded(colour, 0.3));
    }
    for (const Place& place : scenario.places) canvas.stroke(place.shape, flatPen(style.ink, 1));
}

void DraftCanvas::paintLinks(const Canvas& canvas) const {
    const Scenario& scenario = m_drafting.scenario();
    const bool onRoads = scenario.form == MapForm::Roads;
    if (!onRoads && (!m_tool || !m_tool->showsLinks())) return;
    for (const auto& coast : scenario.coasts) {
        Line line;
        for (const PlaceId place : coast) line.push_back(m_labels[place]);
        canvas.stroke(line, roundPen(faded(QColor(0x2F8FD0), 0.45), 9));
    }
    for (const auto& [a, b] : scenario.links)
        canvas.stroke(Line{m_labels[a], m_labels[b]},
                      flatPen(canvas.style.ink, onRoads ? 2.5 : 1.5));
    QPen dashes = flatPen(canvas.style.ink, 1.5);
    dashes.setStyle(Qt::DashLine);
    for (const auto& [name, links] : scenario.routes)
        for (const auto& [a, b] : links) canvas.stroke(Line{m_labels[a], m_labels[b]}, dashes);
}

void DraftCanvas::paintPlaces(const Canvas& canvas) const {
    const Scenario& scenario = m_drafting.scenario();
    std::vector<QRectF> lettered;
    for (const PlaceId place : scenario.places.ids()) {
        const QPointF at = m_view.toScreen(m_labels[place]);
        const std::optional<FactionId> home = scenario[place].home;
        const QString name = QString::fromStdString(scenario[place].name);
        const QRectF box(at - QPointF(4.0 * static_cast<double>(name.size()), 14),
                         QSizeF(8.0 * static_cast<double>(name.size()), 44));
        const bool crowded = std::ranges::any_of(
            lettered, [&](const QRectF& other) { return other.intersects(box); });
        if (!m_view.rect().intersects(box) || (crowded && !scenario[place].shape.empty())) continue;
        if (scenario[place].shape.empty())
            canvas.draw(circle(at, kNodePixels),
                        home ? blend(canvas.style.halo,
                                     canvas.style.pigment(colourOf(scenario[*home])), 0.4)
                             : canvas.style.halo,
                        flatPen(canvas.style.ink, 1.5));
        paintGlyph(canvas, scenario[place].terrain, at, 1.15, 0.7);
        if (crowded) continue;
        canvas.letter(name, headingFont(14),
                      at + QPointF(0, scenario[place].shape.empty() ? 27 : 19), canvas.style.text,
                      canvas.style.halo);
        lettered.push_back(box);
    }
    std::map<PlaceId, int> earlier;
    for (const ArmyId army : scenario.armies.ids())
        if (const auto place = scenario[army].place)
            paintMarker(canvas.painter,
                        m_view.toScreen(m_labels[*place]) + QPointF(26 * earlier[*place]++, 8), 0.7,
                        scenario, army, {scenario[army].faction, {}});
}

void DraftCanvas::resizeEvent(QResizeEvent*) {
    if (m_fitted)
        fit();
    else
        moveView({size(), m_view.centre, m_view.scale});
}

void DraftCanvas::changeEvent(QEvent*) {
    m_drawn = {};
}

} // namespace albilande
