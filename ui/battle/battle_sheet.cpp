#include "ui/battle/battle_sheet.h"

#include "render/fonts.h"
#include "text/words.h"
#include "ui/battle/armies_page.h"
#include "ui/battle/battle_record.h"
#include "ui/battle/cards_page.h"
#include "ui/battle/table_page.h"
#include "ui/publish/publishing.h"
#include "ui/widgets/form.h"

#include <QStackedWidget>
#include <QTabBar>

namespace albilande {

BattleSheet::BattleSheet(Game& game)
    : m_game(game), m_tabs(new QTabBar), m_stack(new QStackedWidget) {
    setAccessibleName(tr("Battle"));
    setFocusPolicy(Qt::ClickFocus);
    m_stack->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(columnOf({header(), tabRow(), divider(Qt::Horizontal), m_stack}, 0));
    connect(m_tabs, &QTabBar::currentChanged, this, &BattleSheet::showPage);
    connect(&game, &Game::advanced, this, [this] { m_stale = true; });
    connect(&game, &Game::changed, this, &BattleSheet::refresh);
    connect(&game, &Game::notesRequested, this, [this] { addPhotos({}); });
    connect(&game, &Game::armiesRequested, this, [this] { m_tabs->setCurrentIndex(Armies); });
    refresh();
}

void BattleSheet::addPhotos(const QStringList& paths) {
    if (!m_briefing) return;
    m_tabs->setCurrentIndex(Record);
    if (!paths.isEmpty()) static_cast<BattleRecordView*>(m_pages[Record])->addPhotos(paths);
}

QLayout* BattleSheet::header() {
    const auto request = [this] {
        return ExportRequest{.what = Exported::Briefing, .battle = number()};
    };
    m_onceReady = {
        new Button(tr("Print…"), [this, request] { askToPrint(this, m_game, request()); }),
        new Button(tr("Save as PDF or HTML…"),
                   [this, request] { askWhereToExport(this, m_game, request()); })};
    QHBoxLayout* row = rowOf({columnOf({m_title, m_dateline}, 0), m_onceReady[0], m_onceReady[1],
                              new Button(m_game.map()->hasMap() ? tr("Map") : tr("The sides"),
                                         [this] { m_game.showSheet(std::nullopt); })},
                             4);
    row->setStretch(0, 1);
    row->setContentsMargins(20, 2, 14, 0);
    return row;
}

QLayout* BattleSheet::tabRow() {
    m_tabs->setAccessibleName(tr("Part of the briefing"));
    m_tabs->setFont(headingFont(17));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);
    for (const QString& name :
         {tr("Mission and armies"), tr("Table"), tr("Cards"), tr("Your record")})
        m_tabs->addTab(name);
    QHBoxLayout* row = rowOf({m_tabs, Stretch(), m_others});
    row->setContentsMargins(9, 0, 14, 0);
    return row;
}

void BattleSheet::refresh() {
    const std::optional<int> wanted = m_game.sheet();
    const std::optional<Question>& question = m_game.question();
    const BattleRecord* record = m_game.campaign().annals().battle(wanted.value_or(0));
    const bool editable = record && !record->fought && question && question->topic == Topic::Result;
    const bool isAnother = !m_briefing || wanted != number();
    if (!isAnother && !m_stale && editable == m_editable) return;
    const bool wasReady = !isAnother && m_briefing->battle->ready;
    m_briefing.reset();
    if (!wanted || !attempt(this, tr("Battle"), [&] {
            m_briefing = std::make_shared<const Briefing>(briefingOf(m_game.campaign(), *wanted));
        }))
        return;

    m_stale = false;
    m_editable = editable;
    m_fresh = {};
    m_title->setText(m_briefing->title);
    m_dateline->setText(record ? tr("%1 · code %2").arg(m_briefing->dateline, m_briefing->code)
                               : m_briefing->dateline);
    for (QWidget* widget : m_onceReady) widget->setEnabled(record != nullptr);
    showOtherBattles();
    if (!wasReady || !record) m_tabs->setCurrentIndex(pageOfPreparation(*m_briefing->battle));
    m_tabs->setTabEnabled(Record, record != nullptr);
    showPage();
}

/// That of whatever was last rolled or dealt, until all is ready.
BattleSheet::Page BattleSheet::pageOfPreparation(const Battle& battle) {
    if (battle.ready) return Armies;
    if (!battle.field.squares.empty()) return Table;
    for (const Army* army : battle.armies())
        if (!std::ranges::all_of(army->cards, &DrawnCard::isFromEarlier)) return Cards;
    return Armies;
}

void BattleSheet::showPage() {
    if (!m_briefing) return;
    const auto page = static_cast<Page>(m_tabs->currentIndex());
    if (!m_pages[page]) m_stack->addWidget(m_pages[page] = newPage(page));
    if (!std::exchange(m_fresh[page], true)) m_pages[page]->present(m_briefing, m_editable);
    const bool hadFocus = m_stack->isAncestorOf(window()->focusWidget());
    if (hadFocus && m_stack->currentWidget() != m_pages[page]) setFocus();
    m_stack->setCurrentWidget(m_pages[page]);
}

SheetPage* BattleSheet::newPage(Page page) {
    switch (page) {
    case Table: return new TablePage(m_game);
    case Cards: return new CardsPage(m_game);
    case Record: return new BattleRecordView(m_game);
    default: return new ArmiesPage(m_game);
    }
}

void BattleSheet::showOtherBattles() {
    const Words words(m_game.scenario());
    const std::vector<Battle>& battles = m_game.campaign().now().book().battles();
    std::vector<std::pair<int, QString>> others;
    for (const Battle& battle : battles)
        if (battles.size() > 1)
            others.emplace_back(
                battle.number,
                battle.place ? words.fill(battle.raid ? tr("%1. Raid near %2") : "%1. %2",
                                          battle.number, *battle.place)
                             : words.fill(battle.raid ? tr("%1. Raid by %2") : tr("%1. %2 attacks"),
                                          battle.number, battle.attacker.leader));
    if (others != m_othersShown) {
        clearLayout(m_others);
        for (const auto& [other, label] : others) {
            auto* button = new Button(label, [this, battle = other] {
                m_game.showSheet(battle);
                showOtherBattles();
            });
            button->setCheckable(true);
            button->setMinimumWidth(28);
            button->setFixedHeight(29);
            m_others->addWidget(button);
        }
        m_othersShown = std::move(others);
    }
    for (int index = 0; const auto& [other, label] : m_othersShown)
        static_cast<Button*>(m_others->itemAt(index++)->widget())
            ->setChecked(other == m_game.sheet());
}

} // namespace albilande
