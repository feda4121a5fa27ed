#include "ui/start/new_campaign_screen.h"

#include "campaign/rolls.h"
#include "document/campaign_folder.h"
#include "storage/scenario_file.h"
#include "storage/shelf.h"
#include "text/words.h"
#include "ui/forecast/balance_view.h"
#include "ui/map/map_view.h"
#include "ui/rules/rulebook_choice.h"
#include "ui/start/own_scenarios.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"
#include "ui/widgets/rules_form.h"
#include "ui/your_game/kept_game.h"
#include "ui/your_game/your_game.h"

#include <QDir>
#include <QEvent>
#include <QLineEdit>
#include <QShortcut>

namespace albilande {

NewCampaignScreen::NewCampaignScreen(const QString& scenario)
    : m_map(new MapView),
      m_scenarios(choiceBox({})),
      m_description(plainLabel({}, Tone::Soft)),
      m_name(new QLineEdit),
      m_rulebook(plainLabel()),
      m_yourGame(plainLabel()),
      m_aim(plainLabel()),
      m_rulesSlot(columnOf({})),
      m_balance(new BalanceView),
      m_problem(plainLabel({}, Tone::Alarm)) {
    for (const Blurb& blurb : shippedBlurbs()) m_scenarios->addItem(blurb.title, blurb.name);
    m_scenarios->setAccessibleName(tr("Scenario"));
    m_name->setAccessibleName(tr("Name"));
    auto* browse = new Button(
        tr("From a file…"),
        [this] {
            askToOpen(this, tr("Open a scenario"), tr("Scenarios (*.json)"),
                      [this](const QString& path) { load(path); });
        },
        Button::Look::Quiet);
    auto* fields = new QFormLayout;
    QHBoxLayout* choice = rowOf({m_scenarios, browse});
    choice->setStretch(0, 1);
    fields->addRow(tr("Scenario"), choice);
    auto* ownRules = new Button(
        tr("Rules from a file…"),
        [this] {
            askForRulebook(this, m_scenario, [this](const auto& changed) { take(changed); });
        },
        Button::Look::Quiet);
    QHBoxLayout* rulebook = rowOf({m_rulebook, ownRules});
    rulebook->setStretch(0, 1);
    fields->addRow(tr("Rules"), rulebook);
    auto* changeGame = new Button(
        tr("Change…"), [this] { editKeptGame(this, m_scenario, [this] { showYourGame(); }); },
        Button::Look::Quiet);
    changeGame->setAccessibleName(tr("Change your game"));
    QHBoxLayout* yourGame = rowOf({m_yourGame, changeGame});
    yourGame->setStretch(0, 1);
    fields->addRow(tr("Your game"), yourGame);
    fields->addRow(tr("Name"), m_name);

    QScrollArea* rules = scrolling(m_rulesSlot);
    QVBoxLayout* column =
        columnOf({headingLabel(tr("A new campaign"), 30), fields, m_description,
                  headingLabel(tr("House rules"), 20), rules,
                  headingLabel(tr("What to expect"), 20), m_aim, m_balance, m_problem,
                  rowOf({Stretch(), new Button(tr("Cancel"), [this] { emit cancelled(); }),
                         new Button(tr("Change it first"), [this] { edit(); }),
                         new Button(
                             tr("Begin the war"), [this] { begin(); }, Button::Look::Primary)})},
                 10);
    column->setStretchFactor(rules, 1);
    column->setContentsMargins(24, 12, 20, 16);
    auto* panel = new QWidget;
    panel->setLayout(column);
    panel->setFixedWidth(580);
    setLayout(rowOf({m_map, divider(Qt::Vertical), panel}, 0));
    setFocusProxy(m_name);
    m_problem->hide();
    m_map->setMapStyle(Theme::current().map);

    connect(m_name, &QLineEdit::returnPressed, this, &NewCampaignScreen::begin);
    connect(m_scenarios, &QComboBox::activated, this, [this] {
        attempt(this, tr("Open a scenario"),
                [this] { load(m_scenarios->currentData().toString()); });
    });
    connect(new QShortcut(QKeySequence::Cancel, this), &QShortcut::activated, this,
            &NewCampaignScreen::cancelled);
    load(scenario);
}

void NewCampaignScreen::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) m_map->setMapStyle(Theme::current().map);
}

void NewCampaignScreen::load(const QString& scenario) {
    take(loadScenario(scenario));
    m_asLoaded = m_scenario;
    const QString title = Words::of(m_scenario->title);
    if (m_scenarios->findData(scenario) < 0) m_scenarios->addItem(title, scenario);
    m_scenarios->setCurrentIndex(m_scenarios->findData(scenario));
    if (!m_name->isModified()) m_name->setText(campaignName(freeSavePath(campaignFolder(), title)));
    m_name->selectAll();
}

void NewCampaignScreen::take(const std::shared_ptr<const Scenario>& scenario) {
    const Campaign trial = Campaign::begin(scenario);
    m_scenario = scenario;
    m_rulebook->setText(Words::of(scenario->rulebook->title));
    showText(m_aim, Words::of(trial.now().aim()));
    showText(m_description, Words::of(m_scenario->description));
    m_map->setMap(std::make_shared<const MapPainter>(m_scenario));
    m_map->setBoard(trial.now().board());
    clearLayout(m_rulesSlot);
    m_rules = new RulesForm(m_scenario->rulebook->options, m_scenario->houseRules);
    m_rulesSlot->addWidget(m_rules);
    connect(m_rules, &RulesForm::edited, this, &NewCampaignScreen::reweigh);
    m_balance->weigh(m_scenario);
    showYourGame();
}

void NewCampaignScreen::showYourGame() {
    m_yourGame->setText(summaryOf(keptOutfit(*m_scenario)));
}

void NewCampaignScreen::reweigh() {
    m_balance->weigh(m_scenario, m_rules->changes());
    try {
        showText(m_aim, Words::of(Campaign::begin(m_scenario, m_rules->changes()).now().aim()));
    } catch (const Error&) {
        m_aim->hide(); // the balance says what is wrong
    }
}

void NewCampaignScreen::edit() {
    const QString path = m_scenarios->currentData().toString();
    if (isOwnScenario(path) && m_scenario == m_asLoaded && m_rules->changes().empty())
        emit editRequested(path);
    else
        keepCopyOf(
            this, [scenario = m_scenario] { return scenario; },
            [this](const QString& copy) { emit editRequested(copy); }, m_rules->changes());
}

void NewCampaignScreen::begin() {
    if (wasAskedForGame())
        create();
    else
        editKeptGame(this, m_scenario, [this] { create(); });
}

void NewCampaignScreen::create() {
    showYourGame();
    try {
        QDir().mkpath(campaignFolder());
        const QString typed = m_name->text().trimmed();
        const QString path =
            freeSavePath(campaignFolder(), typed.isEmpty() ? Words::of(m_scenario->title) : typed);
        Document::create(path, Campaign::begin(m_scenario, m_rules->changes(), std::nullopt,
                                               {commandsBetween({}, keptOutfit(*m_scenario)),
                                                playNeedlessRolls}));
        emit begun(path);
    } catch (const Error& error) {
        showText(m_problem, QString::fromUtf8(error.what()));
    }
}

} // namespace albilande
