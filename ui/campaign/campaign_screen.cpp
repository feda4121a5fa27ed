#include "ui/campaign/campaign_screen.h"

#include "core/limits.h"
#include "render/fonts.h"
#include "text/words.h"
#include "ui/battle/battle_sheet.h"
#include "ui/campaign/map_pane.h"
#include "ui/campaign/prompt_card.h"
#include "ui/campaign/side_panel.h"
#include "ui/campaign/standings_view.h"
#include "ui/forecast/forecast_panel.h"
#include "ui/history/chronicle_view.h"
#include "ui/history/journal_dialog.h"
#include "ui/history/timeline.h"
#include "ui/your_game/your_game.h"

#include <QKeyEvent>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>

namespace albilande {

CampaignScreen::CampaignScreen(const QString& path)
    : m_game(path),
      m_map(new MapPane(m_game)),
      m_stage(new QStackedWidget),
      m_timeline(new Timeline(m_game)),
      m_prompt(new PromptCard(m_game)),
      m_chronicle(new ChronicleView(m_game)),
      m_date(headingLabel({}, 26)),
      m_turn(plainLabel({}, Tone::Soft)),
      m_news(plainLabel({}, Tone::Alarm)) {
    m_stage->addWidget(m_map);
    m_news->setMargin(8);
    m_news->setAlignment(Qt::AlignCenter);
    QVBoxLayout* left = columnOf({m_stage, m_news, divider(Qt::Horizontal), m_timeline}, 0);
    left->setStretch(0, 1);
    setLayout(rowOf({left, divider(Qt::Vertical), sidePanel()}, 0));
    setFocusProxy(m_map);
    m_news->hide();
    m_newsTimer.setSingleShot(true);

    connect(new QShortcut(Qt::Key_Space, this), &QShortcut::activated, m_prompt,
            &PromptCard::pressPrimary);
    connect(new QShortcut(Qt::SHIFT | Qt::Key_Space, this), &QShortcut::activated, m_prompt,
            &PromptCard::finishByHand);
    connect(m_prompt, &PromptCard::answered, this,
            [this] { m_stage->currentWidget()->setFocus(); });
    connect(m_map, &MapPane::placeInspected, m_chronicle, &ChronicleView::showPlace);
    connect(&m_newsTimer, &QTimer::timeout, m_news, &QWidget::hide);
    connect(&m_game, &Game::announced, this, [this](const QString& news) {
        showText(m_news, news);
        m_newsTimer.start(std::chrono::seconds(10));
    });
    connect(&m_game, &Game::changed, this, &CampaignScreen::refresh);
    refresh();
    if (!m_game.question()) return;
    if (m_game.campaign().canUndo())
        m_map->showRecap();
    else
        m_map->showAim();
}

CampaignScreen::~CampaignScreen() {
    // The views refer to the game, which as a member would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void CampaignScreen::addPhotos(const QStringList& paths) {
    if (const Battle* battle = m_game.battleInHand(); battle && battle->ready && !m_game.sheet())
        m_game.showSheet(battle->number);
    if (m_game.campaign().annals().battle(m_game.sheet().value_or(0)))
        m_sheet->addPhotos(paths);
    else
        editJournal(this, m_game, m_game.shown().turn(), paths);
}

void CampaignScreen::keyPressEvent(QKeyEvent* event) {
    const bool digit = event->key() >= Qt::Key_0 && event->key() <= Qt::Key_9;
    if (event->key() == Qt::Key_Escape)
        stepBack();
    else if (!digit || !m_prompt->typeDigit(event->text()))
        event->ignore();
}

QWidget* CampaignScreen::sidePanel() {
    m_turn->setWordWrap(false);
    m_turn->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    auto* forecast = new ForecastPanel(m_game);
    m_pages = new QTabWidget;
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setDrawBase(false);
    m_pages->tabBar()->setFont(headingFont(19));
    m_pages->tabBar()->setAccessibleName(tr("Chronicle or forecast"));
    m_pages->addTab(m_chronicle, tr("Chronicle"));
    m_pages->addTab(forecast, tr("Forecast"));
    connect(forecast, &ForecastPanel::detailsRequested, this,
            [this, forecast] { m_pages->setCurrentWidget(forecast); });
    connect(m_chronicle, &ChronicleView::wanted, this,
            [this] { m_pages->setCurrentWidget(m_chronicle); });
    connect(forecast, &ForecastPanel::prospectsChanged, &m_map->view(), &MapView::setProspects);
    auto* date = new QWidget;
    date->setLayout(rowOf({m_date, m_turn}));
    auto* parts =
        new SidePanel({date, new StandingsView(m_game), forecast->summary(), m_prompt, m_pages});
    // It scrolls only in a very low window.
    QScrollArea* panel = scrolling(columnOf({parts}));
    panel->setFixedWidth(fontMetrics().height() * 10 + 245);
    return panel;
}

void CampaignScreen::refresh() {
    const Date date = m_game.shown().date();
    const std::optional<int> last = m_game.shown().lastTurn();
    m_date->setText(Words(m_game.scenario()).of(date));
    const bool hasEnd = last && *last < limits::kTurns;
    // With no calendar, the date is the turn.
    if (!date.year)
        showText(m_turn, hasEnd ? tr("of %1").arg(*last) : QString());
    else
        showText(m_turn, hasEnd ? tr("Turn %1 of %2").arg(date.turn).arg(*last)
                                : tr("Turn %1").arg(date.turn));

    if (m_game.sheet() && !m_sheet) {
        m_sheet = new BattleSheet(m_game);
        m_stage->addWidget(m_sheet);
    }
    QWidget* wanted = m_game.sheet() ? static_cast<QWidget*>(m_sheet) : m_map;
    if (wanted == m_stage->currentWidget()) return;
    const bool hadFocus = m_stage->isAncestorOf(window()->focusWidget());
    m_stage->setCurrentWidget(wanted);
    if (hadFocus) wanted->setFocus();
    if (wanted == m_sheet && m_game.battleInHand())
        QTimer::singleShot(0, this, [this] { askOnceForYourGame(this, m_game); });
}

void CampaignScreen::stepBack() {
    if (m_game.sheet())
        m_game.showSheet(std::nullopt);
    else if (!m_map->dismissNotice() && !m_chronicle->clearFilters())
        m_game.returnToPresent();
    m_stage->currentWidget()->setFocus();
}

} // namespace albilande
