#include "ui/campaign/map_pane.h"

#include "render/paths.h"
#include "text/prompt.h"
#include "text/standing_words.h"
#include "ui/campaign/notices.h"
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

QLayout* zoomButtons(MapView* view) {
    const QPainterPath minus = through({{-5, 0}, {5, 0}});
    QPainterPath plus = through({{0, -5}, {0, 5}});
    plus.addPath(minus);
    QPainterPath corners;
    for (int turn = 0; turn < 4; ++turn)
        corners.addPath(
            QTransform().rotate(90 * turn).map(through({{2.5, -6}, {6, -6}, {6, -2.5}})));
    return columnOf(
        {zoomButton(MapPane::tr("Zoom in"), plus, [view] { view->zoomIn(); }),
         zoomButton(MapPane::tr("Zoom out"), minus, [view] { view->zoomOut(); }),
         zoomButton(MapPane::tr("Show the whole map"), corners, [view] { view->zoomToFit(); })},
        1);
}

} // namespace

MapPane::MapPane(Game& game)
    : m_game(game),
      m_view(new MapView),
      m_overlays(new QGridLayout(m_view)),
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
    m_overlays->addLayout(zoomButtons(m_view), 0, 0, Qt::AlignRight | Qt::AlignBottom);
    m_overlays->addWidget(m_pastBanner, 0, 0, Qt::AlignHCenter | Qt::AlignTop);

    m_view->setMap(game.map());
    m_view->setMapStyle(Theme::current().map);
    m_view->setDescriber([this](PlaceId place) { return describe(place); });
    connect(m_view, &MapView::placeClicked, this, [this](PlaceId place) {
        if (asksForAPlace())
            m_game.choose(optionAt(place));
        else
            emit placeInspected(place);
    });
    connect(m_view, &MapView::placeActivated, this, [this](PlaceId place) {
        if (const auto option = optionAt(place))
            m_game.play([&](Recorder& recorder) {
                recorder.play(Pick{recorder.question()->options[*option].id});
            });
    });
    connect(m_view, &MapView::markerDropped, this, &MapPane::drop);
    connect(&game, &Game::advanced, m_view, &MapView::clearMark);
    connect(&game, &Game::changed, this, &MapPane::refresh);
    refresh();
}

void MapPane::showRecap() {
    showNotice(recapNotice(m_game, [this] { dismissNotice(); }), Qt::AlignLeft | Qt::AlignBottom);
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
    m_view->setBoard(m_game.shown().board());
    m_view->setTargets(std::move(targets));
    m_view->setSelectedTarget(selected);
    m_view->setMovable(movableArmies());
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

std::vector<ArmyId> MapPane::movableArmies() const {
    std::vector<ArmyId> armies;
    if (!asksForAPlace()) return armies;
    if (m_game.question()->army) armies.push_back(*m_game.question()->army);
    for (const Option& option : m_game.question()->options)
        if (option.army && option.approach) armies.push_back(*option.army);
    return armies;
}

/// Picks the army, has the program roll for it, and moves it if it may.
void MapPane::drop(ArmyId army, PlaceId place) {
    const Scenario& scenario = m_game.scenario();
    const auto isOpen = [&](const Recorder& recorder) {
        if (const auto obstacle = recorder.now().obstacleTo(place))
            throw Error(
                StandingWords(Words(scenario))
                    .whyNot(*obstacle, scenario[army].faction, place, recorder.now().board())
                    .toStdString());
    };
    m_game.play([&](Recorder& recorder) {
        if (recorder.question()->topic == Topic::Army) {
            recorder.play(Pick{scenario[army].id});
            // Tried with a sure roll first, so that a move that could not be made costs no real
            // one.
            Recorder trial(m_game.campaign());
            trial.play(Pick{scenario[army].id});
            trial.play(Faces{trial.question()->roll->dice.sides});
            isOpen(trial);
            recorder.playAuto();
            if (!recorder.question() || recorder.question()->topic != Topic::Destination) return;
        }
        isOpen(recorder);
        recorder.play(Pick{scenario[place].id});
    });
}

void MapPane::showNotice(QWidget* notice, Qt::Alignment where) {
    dismissNotice();
    m_notice = notice;
    m_overlays->addWidget(notice, 0, 0, where);
}

std::optional<std::size_t> MapPane::optionAt(PlaceId place) const {
    const std::optional<Question>& question = m_game.question();
    for (std::size_t i = 0; question && i < question->options.size(); ++i)
        if (const auto& approach = question->options[i].approach;
            approach && approach->target() == place)
            return i;
    return std::nullopt;
}

bool MapPane::asksForAPlace() const {
    return m_game.question()
           && std::ranges::any_of(m_game.question()->options,
                                  [](const Option& option) { return option.approach.has_value(); });
}

MapCallout MapPane::describe(PlaceId place) const {
    const Words words(m_game.scenario());
    const StandingWords standing(words);
    const Board board = m_game.shown().board();
    MapCallout callout{words.of(place), standing.aboutPlace(place, board), {}};
    if (const auto option = optionAt(place))
        callout.lines << words.fill(tr("Double-click: %1"),
                                    promptFor(m_game.campaign()).options[*option].action);
    else if (const auto obstacle =
                 asksForAPlace() ? m_game.shown().obstacleTo(place) : std::nullopt)
        callout.warning = standing.whyNot(*obstacle, *m_game.question()->actor, place, board);
    return callout;
}

} // namespace albilande
