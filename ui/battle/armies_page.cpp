#include "ui/battle/armies_page.h"

#include "text/battle_words.h"
#include "ui/armies/rosters.h"
#include "ui/battle/army_dialogs.h"
#include "ui/battle/losses.h"
#include "ui/widgets/form.h"
#include "ui/your_game/your_game.h"

#include <QScrollBar>

namespace albilande {

namespace {

constexpr int kArmyHeadingHeight = 42;

/// A company of one unit, which bears its name, needs no heading when room is short.
void foldCompanies(std::vector<RosterLine>& lines) {
    const auto isHeading = [&](std::size_t row) {
        return row >= lines.size() || lines[row].form == RosterLine::Form::Heading;
    };
    for (std::size_t row = 0; row + 1 < lines.size(); ++row) {
        RosterLine& unit = lines[row + 1];
        if (!isHeading(row) || !isHeading(row + 2) || unit.name != lines[row].name) continue;
        if (unit.condition.isEmpty()) unit.condition = lines[row].detail;
        lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(row));
    }
}

QString fitOf(const Battle& battle) {
    switch (battle.fit) {
    case Fit::Pending: return {};
    case Fit::AsRolled: return ArmiesPage::tr("The armies are not scaled to your game.");
    case Fit::Fitted: return ArmiesPage::tr("Fitted to your game, with the odds kept.");
    case Fit::TooFew: return ArmiesPage::tr("Not scaled: you have too few figures to fit them to.");
    case Fit::Edited: return ArmiesPage::tr("You have edited these armies.");
    }
    return {};
}

QStringList cardsOf(const Words& words, const Army& army) {
    QStringList told;
    for (const DrawnCard& drawn : army.cards) {
        const QString use = words.own(BattleWords::useOf(drawn.use)).toLower();
        const QString title = use.isEmpty()
                                  ? words.fill(ArmiesPage::tr("“%1”"), drawn.card)
                                  : words.fill(ArmiesPage::tr("“%1” (%2)"), drawn.card, use);
        const Card& card = words.scenario()[drawn.card];
        const QString meaning = card.text.empty()
                                    ? Words::sentences(BattleWords(words).effectsOf(card))
                                    : Words::of(card.text);
        told << (drawn.counts() && !meaning.isEmpty()
                     ? words.fill(ArmiesPage::tr("%1: %2"), title, meaning)
                     : title);
    }
    return told;
}

} // namespace

ArmiesPage::ArmiesPage(Game& game) : m_game(game), m_mission(new MissionView(game)) {
    QVBoxLayout* mission = columnOf({m_mission});
    mission->setContentsMargins(20, 6, 10, 8);
    QHBoxLayout* fit =
        rowOf({m_fit,
               new Button(
                   tr("Your game…"), [this] { editYourGame(this, m_game); }, Button::Look::Quiet),
               new Button(
                   tr("Rosters…"), [this] { showRosters(this, m_game); }, Button::Look::Quiet)},
              0);
    fit->setStretch(0, 1);
    QHBoxLayout* columns = rowOf({armyColumn(0), armyColumn(1)}, 16);
    columns->setStretch(0, 1);
    columns->setStretch(1, 1);
    QVBoxLayout* armies = columnOf({columns, m_notes, Stretch()}, 8);
    armies->setContentsMargins(14, 6, 12, 6);
    m_panes = {scrolling(mission), scrolling(armies)};
    fit->setContentsMargins(14, 0, 8, 0);
    QHBoxLayout* row = rowOf({m_panes[0], divider(Qt::Vertical),
                              columnOf({m_panes[1], divider(Qt::Horizontal), fit}, 0)},
                             0);
    row->setStretch(0, 31);
    row->setStretch(2, 69);
    setLayout(row);
}

QLayout* ArmiesPage::armyColumn(std::size_t side) {
    Column& column = m_columns[side];
    column.edit = new Button(
        tr("Edit…"),
        [this, side] {
            editArmy(this, m_game, m_briefing->battle->number, *m_briefing->armies[side].army);
        },
        Button::Look::Quiet);
    column.edit->setAccessibleName(side == 0 ? tr("Edit the attacking army")
                                             : tr("Edit the defending army"));
    column.heading = new Painted([this, side](QPainter& painter, const QRectF& box) {
        const Button* edit = m_columns[side].edit;
        paintArmyHeading(painter, box, m_game.scenario(), m_briefing->armies[side],
                         edit->isHidden() ? 0 : edit->width());
    });
    column.heading->setLayout(columnOf({rowOf({Stretch(), column.edit}), Stretch()}));
    column.heading->setFixedHeight(kArmyHeadingHeight);
    column.units = new RosterList(m_game, side == 0 ? tr("Attacking units") : tr("Defending units"),
                                  RosterList::Extent::Whole);
    column.cards = new Paragraphs({});
    column.cards->setContentsMargins(4, 6, 0, 0);
    RosterList* units = column.units;
    connect(units, &RosterList::linePressed, this, [this, units] { tick(*units->currentLine()); });
    connect(units, &QListWidget::currentItemChanged, this, [this, units](QListWidgetItem* item) {
        if (!item || !units->hasFocus()) return;
        const QPoint at = units->mapTo(m_panes[1]->widget(), units->visualItemRect(item).center());
        m_panes[1]->ensureVisible(at.x(), at.y(), 0, 40);
    });
    return columnOf({column.heading, column.units, column.cards, Stretch()}, 0);
}

void ArmiesPage::present(const std::shared_ptr<const Briefing>& briefing, bool editable) {
    const Battle& battle = *briefing->battle;
    if (m_briefing && m_briefing->battle->number != battle.number)
        for (QScrollArea* pane : m_panes) pane->verticalScrollBar()->setValue(0);
    m_briefing = briefing;
    m_mission->present(briefing, editable);
    for (std::size_t side = 0; side < 2; ++side) {
        const ArmyBrief& army = briefing->armies[side];
        const Column& column = m_columns[side];
        column.heading->setAccessibleName(tr("The army of %1").arg(army.name));
        column.heading->setAccessibleDescription(army.role);
        column.heading->update();
        column.edit->setVisible(editable);
        m_columns[side].lines = rosterOf(army, editable);
        column.cards->setTexts(cardsOf(Words(m_game.scenario()), *army.army));
    }
    fitRosters();
    m_notes->setTexts(briefing->companyRules);
    m_fit->setText(Words::sentences(
        {editable && !battle.raid ? tr("Tick any that are lost") : QString(), fitOf(battle)}));
}

void ArmiesPage::resizeEvent(QResizeEvent*) {
    fitRosters();
}

/// Each unit has a second line, for its record, if both armies can then still be seen whole.
void ArmiesPage::fitRosters() {
    const QSize room = m_panes[1]->size() - QSize(56, kArmyHeadingHeight + 6);
    const bool roomy = std::ranges::all_of(m_columns, [&](const Column& column) {
        return RosterStyle().heightOf(column.lines, room.width() / 2) <= room.height();
    });
    for (const Column& column : m_columns) {
        std::vector<RosterLine> lines = column.lines;
        if (!roomy) foldCompanies(lines);
        column.units->setLines(std::move(lines), roomy);
    }
}

std::vector<RosterLine> ArmiesPage::rosterOf(const ArmyBrief& army, bool editable) const {
    const Battle& battle = *m_briefing->battle;
    const BattleRecord* record = m_game.campaign().annals().battle(battle.number);
    const BattleFought* fought = record ? record->fought : nullptr;
    const std::vector<std::string>& lost = fought ? fought->lostIds : battle.lost;
    std::vector<RosterLine> lines = linesOf(army);
    for (RosterLine& line : lines) {
        line.renamable = line.renamable && editable;
        if (line.form != RosterLine::Form::Entry) continue;
        line.tickable = editable && !battle.raid && !line.away && !line.id.empty();
        line.lost = std::ranges::count(lost, line.id) > 0;
        if (line.lost && fought) line.condition = tr("lost");
    }
    return lines;
}

void ArmiesPage::tick(const RosterLine& line) {
    if (!line.tickable) return;
    attempt(this, tr("Losses"), [this, unit = line.id] {
        toggleLoss(m_game.document(), m_briefing->battle->number, unit);
    });
}

} // namespace albilande
