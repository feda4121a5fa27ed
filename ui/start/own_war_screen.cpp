#include "ui/start/own_war_screen.h"

#include "storage/period.h"
#include "storage/scenario_file.h"
#include "storage/shelf.h"
#include "text/words.h"
#include "ui/forecast/balance_view.h"
#include "ui/map/map_view.h"
#include "ui/start/choice_card.h"
#include "ui/start/own_scenarios.h"
#include "ui/start/war_steps.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QEvent>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QStackedWidget>

namespace albilande {

OwnWarScreen::OwnWarScreen()
    : m_map(new MapView),
      m_title(new QLineEdit),
      m_year(numberBox(-9999, 99'999, 1)),
      m_stack(new QStackedWidget),
      m_balance(new BalanceView) {
    QVBoxLayout* column =
        columnOf({heading(), steps(), m_stack, divider(Qt::Horizontal), m_balance, buttons()}, 7);
    column->setStretchFactor(m_stack, 1);
    column->setContentsMargins(24, 8, 20, 12);
    auto* panel = new QWidget;
    panel->setLayout(column);
    panel->setFixedWidth(580);
    setLayout(rowOf({m_map, divider(Qt::Vertical), panel}, 0));
    setFocusProxy(m_title);
    m_map->setMapStyle(Theme::current().map);

    connect(&m_plan, &WarPlan::changed, this, &OwnWarScreen::showChoices);
    connect(&m_plan, &WarPlan::previewed, this, &OwnWarScreen::showPreview);
    turnTo(Step::Rules);
    showChoices();
}

OwnWarScreen::~OwnWarScreen() {
    // The pages refer to the plan, which as a member would otherwise go first.
    m_plan.blockSignals(true);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void OwnWarScreen::useRulebook(const QString& path) {
    m_plan.chooseRules(path);
    turnTo(Step::Rules);
}

void OwnWarScreen::useMap(const QString& path) {
    if (const std::string objection = m_plan.wants().objectionTo(MapKind::Own); !objection.empty())
        throw Error(Words::sentence(Words::capitalised(Words::of(objection))).toStdString());
    m_plan.chooseMap(MapKind::Own, path);
    turnTo(Step::Map);
}

void OwnWarScreen::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) m_map->setMapStyle(Theme::current().map);
}

QLayout* OwnWarScreen::heading() {
    m_title->setAccessibleName(tr("Name of the war"));
    m_title->setMaxLength(48);
    m_title->setText(Words::of(m_plan.choices().title));
    m_year->setAccessibleName(tr("First year"));
    m_year->setToolTip(tr("With a minus for BC"));
    m_year->setKeyboardTracking(false);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_plan.type([&](WarChoices& choices) { choices.title = text.simplified().toStdString(); });
    });
    connect(m_year, &QSpinBox::valueChanged, this, [this](int year) {
        m_plan.type([&](WarChoices& choices) { choices.firstYear = year; });
    });

    auto* wars = new QMenu(this);
    const auto copy = [this](const QString& scenario) {
        keepCopyOf(
            this, [scenario] { return loadScenario(scenario); },
            [this](const QString& path) { emit editRequested(path); });
    };
    for (const Blurb& blurb : shippedBlurbs())
        wars->addAction(blurb.title, this, [copy, name = blurb.name] { copy(name); });
    wars->addSeparator();
    wars->addAction(tr("From a file…"), this, [this, copy] {
        askToOpen(this, tr("Copy a scenario"), tr("Scenarios (*.json)"), copy);
    });
    auto* copies = new Button(tr("Or copy a war, and change it…"), {}, Button::Look::Quiet);
    copies->setMenu(wars);

    QHBoxLayout* top = rowOf({headingLabel(tr("Your own war"), 30), copies});
    top->setStretch(0, 1);
    QHBoxLayout* fields =
        rowOf({new QLabel(tr("Name")), m_title, new QLabel(tr("First year")), m_year});
    fields->setStretch(1, 1);
    return columnOf({top, fields}, 2);
}

QLayout* OwnWarScreen::steps() {
    const std::array titles{tr("1 Rules"), tr("2 Period"), tr("3 Map"), tr("4 Sides")};
    QHBoxLayout* row = rowOf({}, 0);
    for (std::size_t index = 0; index < titles.size(); ++index) {
        m_tabs[index] =
            new ChoiceCard(titles[index], {}, [this, index] { turnTo(static_cast<Step>(index)); });
        row->addWidget(m_tabs[index], index == 0 ? 4 : 3);
    }
    return row;
}

QLayout* OwnWarScreen::buttons() {
    m_another = new Button(tr("Try another"), [this] {
        m_plan.change([](WarChoices& choices) {
            choices.recipe.seed = QRandomGenerator::global()->generate();
        });
    });
    m_another->setToolTip(
        tr("Whatever was made up is made up afresh. What you chose and typed stays."));
    m_edit = new Button(tr("Change it first"), [this] { goOn(&OwnWarScreen::editRequested); });
    m_play = new Button(
        tr("Play now"), [this] { goOn(&OwnWarScreen::playRequested); }, Button::Look::Primary);
    return rowOf({m_another, Stretch(), new Button(tr("Cancel"), [this] { emit cancelled(); }),
                  m_edit, m_play});
}

void OwnWarScreen::turnTo(Step step) {
    const auto index = static_cast<std::size_t>(step);
    if (!m_pages[index]) {
        QWidget* page = std::array{rulesStep, periodStep, mapStep, sidesStep}[index](m_plan);
        m_pages[index] = scrolling(columnOf({page}));
        m_stack->addWidget(m_pages[index]);
        m_pages[index]->setFocusProxy(page->focusProxy());
        // The page is newer than the buttons, and Tab should come to them after it.
        QWidget* last = m_tabs.back();
        for (QWidget* field : page->findChildren<QWidget*>())
            if ((field->focusPolicy() & Qt::TabFocus) != 0 && !field->focusProxy()
                && field->window() == window())
                setTabOrder(std::exchange(last, field), field);
    }
    // Left to itself, the stack would hand the focus to a card, which would then look chosen.
    if (m_stack->isAncestorOf(focusWidget())) m_title->setFocus();
    m_stack->setCurrentWidget(m_pages[index]);
    if (m_pages[index]->focusProxy()) m_pages[index]->setFocus();
    for (ChoiceCard* tab : m_tabs) tab->setChosen(tab == m_tabs[index]);
}

void OwnWarScreen::showChoices() {
    const int sides = m_plan.sides();
    m_onward = nullptr;
    m_tabs[0]->setDetail(Words::of(m_plan.rulebook().title));
    m_tabs[1]->setDetail(
        Words::of(periodNamed(m_plan.choices().recipe.period)["name"].get<std::string>()));
    m_tabs[2]->setDetail(mapSummary(m_plan));
    m_tabs[3]->setDetail(sides == 1 ? tr("1 side") : tr("%1 sides").arg(sides));
    const bool hasFile = m_plan.map() == MapKind::Own && !m_plan.choices().ownMap.path.isEmpty();
    m_balance->showInstead(hasFile ? tr("Working on your map…") : tr("Setting it out…"));
    m_edit->setEnabled(true);
    m_play->setEnabled(true);
}

void OwnWarScreen::showPreview() {
    const WarPreview& preview = m_plan.preview();
    const auto& shown = m_map->map();
    if (!shown || !preview.map || shown->scenario().source != preview.scenario->source) {
        m_map->setMap(preview.map);
        m_map->setBoard(preview.board);
    }
    if (preview.scenario) {
        if (m_title->text().isEmpty())
            m_title->setPlaceholderText(Words::of(preview.scenario->title));
        const QSignalBlocker quiet(m_year);
        if (!m_plan.choices().firstYear && !m_year->hasFocus())
            m_year->setValue(preview.scenario->calendar.firstYear.value_or(1));
    }
    m_edit->setEnabled(!preview.draft.is_null());
    m_play->setEnabled(preview.map != nullptr);
    if (!preview.isSettled)
        m_balance->showInstead(tr("Making it fair…"));
    else if (preview.map)
        m_balance->weigh(preview.scenario);
    else
        m_balance->showInstead(trouble());
    if (preview.isSettled && m_onward) goOn(std::exchange(m_onward, nullptr));
}

QString OwnWarScreen::trouble() const {
    const WarPreview& preview = m_plan.preview();
    if (m_plan.map() != MapKind::Own || !preview.scenario || preview.scenario->places.size() > 1)
        return Words::capitalised(preview.problem);
    if (m_plan.choices().ownMap.path.isEmpty())
        return tr("Name the sides if you like, and then press Change it first to draw the map.");
    return tr("No regions could be found in that. Press Change it first, and click inside each.");
}

void OwnWarScreen::goOn(Onward onward) {
    finishTyping(*this);
    if (!m_plan.isSettled()) {
        m_onward = onward;
        return;
    }
    if (!(onward == &OwnWarScreen::playRequested ? m_play : m_edit)->isEnabled()) return;
    // A double click must not make a second scenario. The token lasts as long as the job does.
    if (!m_keeping.expired()) return;
    const auto token = std::make_shared<const Onward>(onward);
    m_keeping = token;
    keepDraft(
        this, [draft = m_plan.preview().draft] { return draft; },
        [this, token](const QString& path) {
            WarPlan::forgetTyping();
            emit(this->**token)(path);
        });
}

} // namespace albilande
