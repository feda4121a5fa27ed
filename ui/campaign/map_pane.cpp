#include "ui/campaign/map_pane.h"

#include "render/paths.h"
#include "text/prompt.h"
#include "text/standing_words.h"
#include "ui/by_hand/acts.h"
#include "ui/by_hand/place_card.h"
#include "ui/campaign/army_drag.h"
#include "ui/campaign/notices.h"
#include "ui/campaign/side_summaries.h"
#include "ui/theme/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QEvent>

namespace albilande {

namespace {

Button* zoomButton(const QString& name, const QPainterPath& sign, std::function<void()> press) {
    auto* button = new Button(name, std::move(press));
    button->setEmblem(
        [sign](QPainter& painter, const QRectF& box) {
            painter.strokePath(sign.translated(box.center()), roundPen(painter.pen().color(), 1.6));
        },
        true);
    return button;
}

QWidget* zoomButtons(MapView* view) {
    const QPainterPath minus = through({{-5, 0}, {5, 0}});
    QPainterPath plus = through({{0, -5}, {0, 5}});
    plus.addPath(minus);
    QPainterPath corners;
    for (int turn = 0; turn < 4; ++turn)
        corners.addPath(
            QTransform().rotate(90 * turn).map(through({{2.5, -6}, {6, -6}, {6, -2.5}})));
    auto* buttons = new QWidget;
    buttons->setLayout(columnOf(
        {zoomButton(MapPane::tr("Zoom in"), plus, [view] { view->zoomIn(); }),
         zoomButton(MapPane::tr("Zoom out"), minus, [view] { view->zoomOut(); }),
         zoomButton(MapPane::tr("Show the whole map"), corners, [view] { view->zoomToFit(); })},
        1));
    return buttons;
}

} // namespace

MapPane::MapPane(Game& game)
    : m_game(game),
      m_view(new MapView),
      m_overlays(new QGridLayout(m_view)),
      m_zoom(zoomButtons(m_view)),
      m_pastDate(headingLabel({}, 18)),
      m_pastBanner(new Panel(rowOf({m_pastDate, new Button(tr("Return to the present"),
                                                           [this] { m_game.returnToPresent(); })},
                                   16))) {
    setLayout(columnOf({m_view}));
    setFocusProxy(m_view);
    m_pastDate->setWordWrap(false);
    m_pastDate->setForegroundRole(QPalette::Link);
    m_pastBanner->layout()->setContentsMargins(16, 4, 6, 4);
    m_overlays->setContentsMargins(12, 12, 12, 12);
    m_overlays->addWidget(m_zoom, 0, 0, Qt::AlignRight | Qt::AlignBottom);
    m_overlays->addWidget(m_pastBanner, 0, 0, Qt::AlignHCenter | Qt::AlignTop);

    m_view->setMap(game.map());
    m_view->setMapStyle(Theme::current().map);
    m_view->setDescriber([this](PlaceId place) { return describe(place); });
    connect(m_view, &MapView::placeClicked, this, [this](PlaceId place) {
        if (asksForAPlace())
            m_game.choose(nextOptionAt(place));
        else if (isByHand(m_game))
            showPlaceCard(place);
        else
            emit placeInspected(place);
    });
    connect(m_view, &MapView::placeActivated, this, [this](PlaceId place) {
        if (const auto option = optionAt(place))
            m_game.play([&](Recorder& recorder) {
                recorder.play(Pick{recorder.question()->options[*option].id});
            });
    });
    connect(m_view, &MapView::markerDropped, this, [this](ArmyId army, PlaceId place) {
        m_game.play(
            [&](Recorder& recorder) { dragArmy(m_game.campaign(), recorder, army, place); });
    });
    connect(&game, &Game::advanced, m_view, &MapView::clearMark);
    connect(&game, &Game::changed, this, &MapPane::refresh);
    refresh();
}

void MapPane::showRecap() {
    showNotice(recapNotice(m_game, [this] { dismissNotice(); }), Qt::AlignLeft | Qt::AlignBottom);
}

void MapPane::showAim() {
    showNotice(aimNotice(m_game, [this] { dismissNotice(); }), Qt::AlignLeft | Qt::AlignBottom);
}

void MapPane::showPlaceCard(PlaceId place) {
    // In the half of the map that the place is not in.
    const bool isLow = m_view->positionOf(place).y() > m_view->height() / 2;
    showNotice(placeCard(m_game, place, [this] { dismissNotice(); }),
               Qt::AlignLeft | (isLow ? Qt::AlignTop : Qt::AlignBottom));
    QWidget* before = m_view;
    for (QPushButton* button : m_notice->findChildren<QPushButton*>())
        setTabOrder(std::exchange(before, button), button);
}

bool MapPane::dismissNotice() {
    if (!m_notice) return false;
    m_notice->hide();
    std::exchange(m_notice, nullptr)->deleteLater();
    return true;
}

void MapPane::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) m_view->setMapStyle(Theme::current().map);
}

void MapPane::refresh() {
    if (m_view->map() != m_game.map()) m_view->setMap(m_game.map());
    std::vector<Approach> targets;
    std::optional<PlaceId> selected;
    if (const auto& question = m_game.question()) {
        for (const Option& option : question->options)
            if (option.approach) targets.push_back(*option.approach);
        if (m_game.choice() && question->options[*m_game.choice()].approach)
            selected = question->options[*m_game.choice()].approach->target();
    }
    m_view->setBoard(m_game.board());
    m_zoom->setVisible(m_game.map()->hasMap());
    if (!m_game.map()->hasMap()) m_view->setSides(sideSummariesOf(m_game));
    m_view->setTargets(std::move(targets));
    m_view->setSelectedTarget(selected);
    m_view->setMovable(m_game.question() ? draggableArmies(*m_game.question(), m_game.board())
                                         : std::vector<ArmyId>());
    m_view->setFramed(m_game.inPast());
    m_pastBanner->setVisible(m_game.inPast());
    m_pastDate->setText(
        Words(m_game.scenario()).fill(tr("Looking back at %1"), m_game.shown().date()));

    dismissNotice();
    const bool over = m_game.campaign().now().outcome().has_value();
    if (!std::exchange(m_over, over) && over)
        showNotice(endingNotice(m_game, [this] { dismissNotice(); }),
                   Qt::AlignLeft | Qt::AlignBottom);
}

void MapPane::showNotice(QWidget* notice, Qt::Alignment where) {
    dismissNotice();
    m_notice = notice;
    m_overlays->addWidget(notice, 0, 0, where);
}

std::vector<std::size_t> MapPane::optionsAt(PlaceId place) const {
    std::vector<std::size_t> found;
    const std::optional<Question>& question = m_game.question();
    for (std::size_t i = 0; question && i < question->options.size(); ++i)
        if (const auto& approach = question->options[i].approach;
            approach && approach->target() == place)
            found.push_back(i);
    return found;
}

std::optional<std::size_t> MapPane::optionAt(PlaceId place) const {
    const std::vector<std::size_t> options = optionsAt(place);
    if (options.empty()) return std::nullopt;
    return std::ranges::count(options, m_game.choice()) > 0 ? m_game.choice() : options.front();
}

std::optional<std::size_t> MapPane::nextOptionAt(PlaceId place) const {
    const std::vector<std::size_t> options = optionsAt(place);
    if (options.empty()) return std::nullopt;
    const auto chosen = std::ranges::find(options, m_game.choice());
    return options.end() - chosen > 1 ? *(chosen + 1) : options.front();
}

bool MapPane::asksForAPlace() const {
    return m_game.question()
           && std::ranges::any_of(m_game.question()->options,
                                  [](const Option& option) { return option.approach.has_value(); });
}

MapCallout MapPane::describe(PlaceId place) const {
    const Words words(m_game.scenario());
    MapCallout callout{words.of(place), StandingWords(words).aboutPlace(place, m_game.shown()), {}};
    if (const auto option = optionAt(place))
        callout.lines << words.fill(tr("Double-click: %1"),
                                    m_game.prompt().options[*option].action);
    else if (asksForAPlace())
        callout.warning = Words::of(m_game.shown().obstacleTo(place));
    return callout;
}

} // namespace albilande
