#include "ui/start/war_plan.h"

#include "maker/new_war_stock.h"
#include "storage/rulebook_file.h"
#include "text/words.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QtConcurrentRun>

namespace albilande {

namespace {

constexpr int kMostSidesOffered = 8;
constexpr std::chrono::milliseconds kPauseInTyping(250);

/// It outlasts any screen, so that leaving one never waits for a picture to be traced.
QThreadPool* workshopThread() {
    static QThreadPool* const kThread = [] {
        auto* pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(1);
        // A preview needs the application's fonts, which go before its children do.
        qAddPostRoutine([] { workshopThread()->waitForDone(); });
        return pool;
    }();
    return kThread;
}

constexpr auto kTypedKey = "unmade_war";

void keepTyping(const WarChoices& choices) {
    QVariantMap typed{{"title", Words::of(choices.title)}};
    for (const auto& [position, side] : choices.sides)
        typed["side " + QString::number(position)] = Words::of(side.name);
    for (const auto& [position, minor] : choices.minors)
        typed["minor " + QString::number(position)] = Words::of(minor.name);
    settings().setValue(kTypedKey, typed);
}

void takeUpTyping(WarChoices& choices) {
    const QVariantMap typed = settings().value(kTypedKey).toMap();
    for (const auto& [key, value] : typed.asKeyValueRange()) {
        const std::string text = value.toString().toStdString();
        if (key == "title")
            choices.title = text;
        else
            (key.startsWith("side") ? choices.sides : choices.minors)[key.section(' ', 1).toInt()]
                .name = text;
    }
}

} // namespace

WarPlan::WarPlan()
    : m_choices{{.seed = QRandomGenerator::global()->generate(), .period = usualPeriod()}},
      m_rulebook(loadRulebook(Words::of(m_choices.recipe.rules))),
      m_wants(*m_rulebook) {
    takeUpTyping(m_choices);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &WarPlan::makePreview);
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) {
        if (m_latest.stop_requested()) return;
        m_preview = m_watcher.resultAt(index);
        m_isSettled = m_preview->isSettled;
        emit previewed();
    });
    m_pause.start(0);
}

WarPlan::~WarPlan() {
    m_latest.request_stop();
}

MapKind WarPlan::map() const {
    const auto chosen = m_choices.recipe.map;
    return chosen && m_wants.objectionTo(*chosen).empty() ? *chosen : m_wants.usualMap();
}

int WarPlan::mostSides() const {
    return std::max(m_wants.fewestSides, std::min(kMostSidesOffered, m_wants.mostSidesOn(map())));
}

int WarPlan::sides() const {
    return std::clamp(m_choices.recipe.sides.value_or(m_wants.usualSides()), m_wants.fewestSides,
                      mostSides());
}

int WarPlan::places() const {
    return m_choices.recipe.places.value_or(m_wants.usualPlaces(map(), sides()));
}

void WarPlan::chooseRules(const QString& rules) {
    m_rulebook = loadRulebook(rules);
    m_wants = Wants(*m_rulebook);
    change([&](WarChoices& choices) {
        choices.recipe.rules = rules.toStdString();
        choices.recipe.places.reset();
        choices.recipe.form.reset();
    });
}

void WarPlan::chooseMap(MapKind map, const QString& file) {
    change([&](WarChoices& choices) {
        if (map != this->map()) choices.recipe.places.reset();
        choices.recipe.map = map;
        choices.ownMap = {file};
    });
}

void WarPlan::change(const Change& change) {
    change(m_choices);
    abandonPreview();
    m_pause.start(0);
}

void WarPlan::type(const Change& change) {
    change(m_choices);
    abandonPreview();
    m_pause.start(kPauseInTyping);
    keepTyping(m_choices);
}

void WarPlan::forgetTyping() {
    settings().remove(kTypedKey);
}

void WarPlan::abandonPreview() {
    m_latest.request_stop();
    m_isSettled = false;
    emit changed();
}

void WarPlan::makePreview() {
    WarChoices choices = m_choices;
    choices.recipe.map = map();
    choices.recipe.sides = sides();
    if (map() == MapKind::None) choices.recipe.places.reset();
    m_latest = {};
    m_watcher.setFuture(QtConcurrent::run(
        workshopThread(), [choices, workshop = m_workshop, stop = m_latest.get_token()](
                              QPromise<std::shared_ptr<const WarPreview>>& promise) {
            if (stop.stop_requested()) return;
            workshop->make(choices, stop, [&](WarPreview preview) {
                promise.addResult(std::make_shared<const WarPreview>(std::move(preview)));
            });
        }));
}

} // namespace albilande
