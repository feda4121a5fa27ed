#include "ui/statistics/battle_list.h"

#include "text/highlights.h"
#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QLineEdit>

namespace albilande {

BattleList::BattleList(std::shared_ptr<const DataTable> table, Game& game,
                       const std::function<void(int)>& open)
    : m_view(new DataTableView(std::move(table), game.campaign().sharedScenario(),
                               [open](const DataTable::Row& row) { open(row.battles.front()); })),
      m_search(new QLineEdit),
      m_count(headingLabel({}, 18)),
      m_all(new Button(
          tr("Show all"), [this] { showOnly({}, {}); }, Button::Look::Quiet)),
      m_open(new Button(tr("Open the battle"), [this] { m_view->openCurrent(); })) {
    m_search->setPlaceholderText(tr("Search the battles"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setFixedWidth(240);
    m_count->setWordWrap(false);
    setLayout(columnOf({rowOf({m_count, m_all, Stretch(), m_search, m_open}), m_view}));
    setFocusProxy(m_view);

    StatisticsDesk& desk = StatisticsDesk::of(game);
    m_view->sortByColumn(desk.sortColumn, desk.sortOrder);
    connect(m_view->horizontalHeader(), &QHeaderView::sortIndicatorChanged, &desk,
            [&desk](int column, Qt::SortOrder order) {
                desk.sortColumn = column;
                desk.sortOrder = order;
            });
    connect(m_search, &QLineEdit::textEdited, this, &BattleList::refresh);
    refresh();
    // The player who comes back from a battle finds the list as it was left.
    for (int row = 0; row < m_view->figures().rowCount(); ++row)
        if (m_view->figures().rowAt(row).battles.front() == desk.battle) m_view->selectRow(row);
    QMetaObject::invokeMethod(
        this, [this] { m_view->scrollTo(m_view->currentIndex(), DataTableView::PositionAtCenter); },
        Qt::QueuedConnection);
}

void BattleList::showOnly(const QString& name, std::vector<int> battles) {
    m_name = name;
    m_chosen = std::move(battles);
    m_search->clear();
    refresh();
}

void BattleList::refresh() {
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    m_view->figures().filter([&](const DataTable::Row& row) {
        const auto isInRow = [&](const QString& word) {
            return std::ranges::any_of(row.cells, [&](const DataTable::Cell& cell) {
                return cell.text.contains(word, Qt::CaseInsensitive);
            });
        };
        return (m_chosen.empty() || std::ranges::binary_search(m_chosen, row.battles.front()))
               && std::ranges::all_of(words, isInRow);
    });
    const int shown = m_view->figures().rowCount();
    const QString count = Highlights::battles(shown);
    m_count->setText(m_chosen.empty() ? count : tr("%1: %2").arg(m_name.left(60), count));
    m_all->setVisible(!m_chosen.empty() || !words.empty());
    m_open->setEnabled(shown > 0);
    if (shown > 0) m_view->selectRow(0);
}

} // namespace albilande
