#include "ui/battle/battle_sheet.h"

#include "render/card_face.h"
#include "render/roster.h"
#include "text/battle_words.h"
#include "ui/battle/army_dialogs.h"
#include "ui/battle/battle_record.h"
#include "ui/battle/result_dialogs.h"
#include "ui/battle/table_view.h"
#include "ui/publish/publishing.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"
#include "ui/widgets/notes_editor.h"
#include "ui/your_game/your_game.h"

#include <QScrollBar>
#include <QTimer>

namespace albilande {

namespace {

constexpr QSize kCardOnScreen(208, 290);
constexpr double kRosterRowHeight = 20;

QString fitOf(const Battle& battle) {
    if (battle.fit == Fit::Fitted)
        return BattleSheet::tr("Both armies are fitted to your collection, with the odds kept.");
    if (battle.fit == Fit::TooFew)
        return BattleSheet::tr(
            "Your collection is too small for this battle, so the armies are as they were rolled.");
    return {};
}

void paintEmptySlot(QPainter& painter, const QRectF& box) {
    painter.setPen(QPen(Theme::current().rule, 1.5, Qt::DashLine));
    painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), 10, 10);
    painter.setPen(Theme::current().soft);
    painter.drawText(box, Qt::AlignCenter, BattleSheet::tr("A card to come"));
}

} // namespace

BattleSheet::BattleSheet(Game& game)
    : m_game(game),
      m_correct(new Button(
          tr("Correct the result…"), [this] { askToCorrect(this, m_game, number()); },
          Button::Look::Quiet)),
      m_table(new TableView(game)),
      m_record(new BattleRecordView(game)) {
    setAccessibleName(tr("Battle"));
    setFocusPolicy(Qt::ClickFocus);
    m_result->setForegroundRole(QPalette::Link);
    for (QVBoxLayout*& cards : m_cards) cards = columnOf({}, 2);
    QHBoxLayout* armies = rowOf({armyColumn(0), armyColumn(1)}, 28);
    QHBoxLayout* ground = rowOf(
        {columnOf({m_cards[0], Stretch()}), tableColumn(), columnOf({m_cards[1], Stretch()})}, 20);
    ground->setStretch(1, 1);
    QVBoxLayout* page = columnOf({m_others, rowOf({m_result, m_correct}), m_situation, ground,
                                  m_orders, armies, m_fit, m_record, Stretch()},
                                 10);
    page->setContentsMargins(24, 10, 24, 16);
    m_correct->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_page = scrolling(page);
    setLayout(columnOf({header(), divider(Qt::Horizontal), m_page}, 0));
    connect(&game, &Game::forkChanged, this, &BattleSheet::showSituation);
    connect(&game, &Game::changed, this, &BattleSheet::refresh);
    connect(&game.document(), &Document::annotated, this, &BattleSheet::refresh);
    refresh();
}

void BattleSheet::addPhotos(const QStringList& paths) {
    m_record->notes().addPhotos(paths);
    m_page->ensureWidgetVisible(m_record);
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
    row->setContentsMargins(24, 6, 20, 8);
    return row;
}

QLayout* BattleSheet::armyColumn(std::size_t side) {
    m_rosters[side] = new Painted([this, side](QPainter& painter, const QRectF& box) {
        if (!m_briefing) return;
        const Roster roster{m_game.scenario(), Theme::current().map, kRosterRowHeight};
        roster.paintHeading(painter, box, m_briefing->armies[side]);
        roster.paintRows(painter, box.adjusted(0, roster.headingHeight(), 0, 0),
                         m_briefing->armies[side].rows);
    });
    auto* edit = new Button(
        tr("Edit…"),
        [this, side] { editArmy(this, m_game, number(), *m_briefing->armies[side].army); },
        Button::Look::Quiet);
    edit->setAccessibleName(side == 0 ? tr("Edit the attacking army")
                                      : tr("Edit the defending army"));
    m_whileWaiting.push_back(edit);
    m_rosters[side]->setLayout(columnOf({rowOf({Stretch(), edit}), Stretch()}));
    m_rosters[side]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return columnOf({m_rosters[side], Stretch()}, 0);
}

QLayout* BattleSheet::tableColumn() {
    auto* turn =
        new Button(tr("Turn the square"), [this] { m_table->turn(); }, Button::Look::Quiet);
    auto* redeal = new Button(tr("Redeal it"), [this] { m_table->redeal(); }, Button::Look::Quiet);
    auto* size =
        new Button(tr("Your game…"), [this] { editYourGame(this, m_game); }, Button::Look::Quiet);
    QLabel* hint = plainLabel(tr("Drag to swap"), Tone::Soft);
    hint->setWordWrap(false);
    m_whileWaiting.insert(m_whileWaiting.end(), {turn, redeal, size, hint});
    return columnOf(
        {m_table, rowOf({Stretch(), hint, turn, redeal, size, Stretch()}, 6), Stretch()}, 2);
}

void BattleSheet::refresh() {
    const int before = m_briefing ? number() : 0;
    const bool wasReady = m_briefing && m_briefing->battle->ready;
    m_table->setBriefing(nullptr, false);
    m_briefing.reset();
    if (!m_game.sheet() || !attempt(this, tr("Battle"), [this] {
            m_briefing = briefingOf(m_game.campaign(), *m_game.sheet());
        }))
        return;

    const Briefing& briefing = *m_briefing;
    const BattleRecord* record = m_game.campaign().annals().battle(number());
    const bool editable =
        record && !record->fought && m_game.question() && m_game.question()->topic == Topic::Result;
    m_title->setText(briefing.title);
    m_dateline->setText(record ? tr("%1 · code %2").arg(briefing.dateline, briefing.code)
                               : briefing.dateline);
    showSituation();
    m_orders->setText(
        (briefing.weather.isEmpty() ? QString() : tr("Weather: %1\n").arg(briefing.weather))
        + ordersIn(briefing));
    showText(m_result, briefing.result);
    showText(m_fit,
             (briefing.companyRules + QStringList{fitOf(*briefing.battle)}).join('\n').trimmed());
    m_correct->setVisible(!briefing.result.isEmpty());
    for (QWidget* widget : m_whileWaiting) widget->setVisible(editable);
    for (QWidget* widget : m_onceReady) widget->setEnabled(record != nullptr);
    m_table->setBriefing(&briefing, editable);
    m_record->setVisible(record != nullptr);
    if (record) m_record->setBattle(*briefing.battle, *record);
    showOtherBattles();
    for (std::size_t side = 0; side < 2; ++side) showArmy(side, editable);

    if (before != number())
        m_page->verticalScrollBar()->setValue(0);
    else if (!wasReady)
        QTimer::singleShot(0, this, &BattleSheet::showWhatIsBeingPrepared);
}

void BattleSheet::showWhatIsBeingPrepared() {
    if (m_game.question() && m_game.question()->topic == Topic::Muster)
        m_page->ensureWidgetVisible(std::ranges::max(m_rosters, {}, &QWidget::height), 0, 10);
    else
        m_page->verticalScrollBar()->setValue(0);
}

void BattleSheet::showSituation() {
    if (!m_briefing) return;
    const bool isAskedAbout = m_game.question() && m_game.question()->battle == number();
    m_situation->setText(
        QStringList{m_briefing->why, m_briefing->stakes, isAskedAbout ? m_game.fork() : QString()}
            .join(' '));
}

void BattleSheet::showOtherBattles() {
    clearLayout(m_others);
    const std::vector<Battle>& battles = m_game.campaign().now().book().battles();
    if (battles.size() < 2) return;
    for (const Battle& battle : battles) {
        const Words words(m_game.scenario());
        auto* button = new Button(
            battle.place ? words.fill(battle.raid ? tr("%1. Raid near %2") : "%1. %2",
                                      battle.number, *battle.place)
                         : words.fill(battle.raid ? tr("%1. Raid by %2") : tr("%1. %2 attacks"),
                                      battle.number, battle.attacker.leader),
            [this, other = battle.number] { m_game.showSheet(other); });
        button->setCheckable(true);
        button->setChecked(battle.number == number());
        button->setAutoExclusive(true);
        m_others->addWidget(button);
    }
    m_others->addStretch(1);
}

void BattleSheet::showArmy(std::size_t side, bool editable) {
    const ArmyBrief& army = m_briefing->armies[side];
    QStringList spoken{army.role};
    for (const RosterRow& row : army.rows)
        spoken << row.name + ' ' + row.detail + ' ' + row.condition;
    m_rosters[side]->setAccessibleName(army.name);
    m_rosters[side]->setAccessibleDescription(spoken.join(". "));
    m_rosters[side]->setFixedHeight(
        qRound(kRosterRowHeight * (2.2 + static_cast<double>(army.rows.size()))));
    m_rosters[side]->update();
    showCards(side, editable);
}

void BattleSheet::showCards(std::size_t side, bool editable) {
    const Army& army = *m_briefing->armies[side].army;
    clearLayout(m_cards[side]);
    for (const DrawnCard& drawn : army.cards) {
        const Card& card = m_game.scenario()[drawn.card];
        auto* face = new Painted(
            [this, drawn](QPainter& painter, const QRectF& box) {
                paintCard(painter, box, m_game.scenario(), drawn);
            },
            kCardOnScreen);
        face->setAccessibleName(Words::of(card.title));
        face->setAccessibleDescription(
            Words::of(card.text) + ' '
            + BattleWords(Words(m_game.scenario())).effectsOf(card).join(". "));
        m_cards[side]->addWidget(face);
        if (editable)
            m_cards[side]->addWidget(new Button(
                tr("Draw another instead"),
                [this, redraw = RedrawCard{number(), drawn.card}] {
                    m_game.play([&](Recorder& recorder) { recorder.play(redraw); });
                },
                Button::Look::Quiet));
    }
    for (std::size_t i = 0; i < army.toDraw.size(); ++i)
        m_cards[side]->addWidget(new Painted(paintEmptySlot, kCardOnScreen));
}

} // namespace albilande
