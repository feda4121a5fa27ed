#include "ui/armies/service_view.h"

#include "text/battle_words.h"
#include "ui/armies/colours.h"

#include <ranges>

namespace albilande {

namespace {

QString outcomeOf(const Tour& tour) {
    if (tour.won()) return ServiceView::tr("victory");
    return tour.battle->winner() ? ServiceView::tr("defeat") : ServiceView::tr("drawn");
}

RosterLine lineFor(const Words& words, const Tour& tour) {
    const BattleRecord& battle = *tour.battle;
    const FactionId enemy = tour.attacked ? battle.ready->defender : battle.ready->attacker;
    return {.id = std::to_string(battle.number()),
            .name = BattleWords(words).title(battle),
            .detail = words.of(battle.date),
            .condition = outcomeOf(tour),
            .standIn = tour.wasLost ? ServiceView::tr("lost on the field") : QString(),
            .record = words.fill(ServiceView::tr("against %1"), enemy)};
}

} // namespace

ServiceView::ServiceView(Game& game)
    : m_game(game),
      m_colours(new Painted([this](QPainter& painter, const QRectF& box) {
          paintColours(painter, box, m_game.scenario(), m_faction, m_honours);
      })),
      m_rename(new Button(
          tr("Rename"), [this] { emit renameRequested(); }, Button::Look::Quiet)),
      m_battles(new RosterList(game, tr("Service record"))) {
    m_colours->setFixedHeight(176);
    m_colours->setAccessibleName(tr("Battle honours"));
    m_battles->setSelectionMode(QAbstractItemView::NoSelection);
    m_battles->viewport()->setCursor(Qt::PointingHandCursor);
    QHBoxLayout* title = rowOf({m_name, m_rename});
    title->setStretch(0, 1);
    QVBoxLayout* column = columnOf(
        {m_colours, title, m_detail, m_condition, m_record, divider(Qt::Horizontal), m_battles}, 4);
    column->setStretchFactor(m_battles, 1);
    setLayout(column);
    connect(m_battles, &RosterList::linePressed, this,
            [this] { emit battleRequested(std::stoi(m_battles->currentLine()->id)); });
}

void ServiceView::setRecord(FactionId faction, const RosterLine& whose,
                            std::span<const Tour> tours) {
    const Words words(m_game.scenario());
    m_faction = faction;
    m_honours.clear();
    for (const Tour& tour : tours | std::views::filter(&Tour::isHonour)) {
        const BattleReady& battle = *tour.battle->ready;
        m_honours << (battle.place ? words.of(*battle.place) : tr("Battle %1").arg(battle.battle));
    }
    m_honours.removeDuplicates();
    m_colours->setAccessibleDescription(Words::list(m_honours));
    m_colours->update();
    m_name->setText(whose.name);
    showText(m_detail, whose.detail);
    showText(m_condition, Words::capitalised(whose.condition));
    m_record->setText(whose.record.isEmpty() ? tr("Yet to see a battle.") : whose.record);
    m_rename->setVisible(whose.renamable);
    std::vector<RosterLine> lines;
    lines.reserve(tours.size());
    for (const Tour& tour : tours | std::views::reverse) lines.push_back(lineFor(words, tour));
    m_battles->setLines(std::move(lines));
}

} // namespace albilande
