#include "ui/statistics/data_table_view.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/paths.h"
#include "ui/theme/theme.h"

#include <QAbstractItemDelegate>
#include <QHeaderView>
#include <QKeyEvent>
#include <numeric>
#include <set>

namespace albilande {

namespace {

constexpr int kFigureRowHeight = 28;
constexpr int kFigureMargin = 8;
constexpr int kFigureArmsWidth = 24;

QFont figureHeadingFont() {
    return italicFont(16);
}

class DataTableHeader : public QHeaderView {
public:
    explicit DataTableHeader(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {
        setSectionsClickable(true);
        setSectionResizeMode(Fixed);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override { return {0, kFigureRowHeight + 4}; }

protected:
    void paintSection(QPainter* painter, const QRect& box, int section) const override {
        const Theme& theme = Theme::current();
        const bool sorts = section == sortIndicatorSection();
        const Qt::Alignment across =
            QFlag(model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole).toInt());
        const QString heading = model()->headerData(section, Qt::Horizontal).toString();
        const Lettering lettering{figureHeadingFont(), sorts ? theme.text : theme.accent};
        const QRectF words = box.adjusted(kFigureMargin, 0, -kFigureMargin, 0);
        painter->fillRect(box, theme.window);
        painter->fillRect(box.left(), box.bottom(), box.width(), 1, theme.soft);
        lettering.line(*painter, words, heading, across);
        if (!sorts) return;
        const double beyond = std::min(lettering.widthOf(heading) + 8, words.width() + 4);
        const double tip = sortIndicatorOrder() == Qt::AscendingOrder ? -3 : 3;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillPath(closed({{-4, -tip}, {4, -tip}, {0, tip}})
                              .translated(across.testFlag(Qt::AlignRight) ? words.right() - beyond
                                                                          : words.left() + beyond,
                                          words.center().y()),
                          theme.text);
    }
};

class DataTableDelegate : public QAbstractItemDelegate {
public:
    using QAbstractItemDelegate::QAbstractItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, kFigureRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QColor stripe = index.row() % 2 == 0 ? theme.card : theme.window;
        painter->fillRect(option.rect,
                          option.state.testFlag(QStyle::State_Selected) ? theme.highlight : stripe);
        QRect box = option.rect.adjusted(kFigureMargin, 0, -kFigureMargin, 0);
        if (const auto arms = index.data(Qt::DecorationRole).value<QPixmap>(); !arms.isNull()) {
            painter->drawPixmap(box.left(), box.top() + 5, arms);
            box.setLeft(box.left() + kFigureArmsWidth);
        }
        painter->setPen(theme.text);
        const QString text = index.data().toString().left(200);
        painter->drawText(box, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, box.width()));
    }
};

std::size_t namingColumnOf(const DataTable& table) {
    const auto found = std::ranges::find_if(table.columns, &DataTable::Column::namesRow);
    return found == table.columns.end() ? 0
                                        : static_cast<std::size_t>(found - table.columns.begin());
}

/// Going by its few longest texts, as measuring all would be slow.
int widthOfFigures(const DataTable& table, std::size_t column, const QFontMetrics& metrics) {
    std::set<std::pair<qsizetype, QString>> longest;
    const bool isName = column == namingColumnOf(table);
    int arms = 0;
    for (const DataTable::Row& row : table.rows) {
        const DataTable::Cell& cell = row.cells[column];
        if (cell.arms) arms = kFigureArmsWidth;
        longest.emplace(cell.text.size(), cell.text);
        if (longest.size() > (isName ? 40U : 6U)) longest.erase(longest.begin());
    }
    int text = 0;
    for (const auto& [length, words] : longest)
        text = std::max(text, metrics.horizontalAdvance(words.left(100)));
    const int heading =
        QFontMetrics(figureHeadingFont()).horizontalAdvance(table.columns[column].heading) + 6;
    const bool isNumber = table.columns[column].kind == DataTable::Column::Kind::Number;
    if (!isName) text = std::min(text, isNumber ? 150 : 320);
    return std::max(heading, text + arms) + 2 * kFigureMargin + 2;
}

} // namespace

DataTableView::DataTableView(std::shared_ptr<const DataTable> table,
                             std::shared_ptr<const Scenario> scenario, Opener open)
    : m_model(new DataTableModel(std::move(table), std::move(scenario), this)),
      m_open(std::move(open)) {
    setAccessibleName(m_model->table().title);
    setHorizontalHeader(new DataTableHeader(this));
    setItemDelegate(new DataTableDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(kFigureRowHeight);
    setModel(m_model);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    viewport()->setBackgroundRole(QPalette::Window);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (std::size_t column = 0; column < m_model->table().columns.size(); ++column)
        m_wanted.push_back(widthOfFigures(m_model->table(), column, fontMetrics()));
    connect(this, &QTableView::doubleClicked, this, &DataTableView::openCurrent);
}

void DataTableView::fitRows(int most) {
    setFixedHeight(horizontalHeader()->sizeHint().height()
                   + kFigureRowHeight * std::min(most, m_model->rowCount()));
}

void DataTableView::openCurrent() {
    if (m_model->rowCount() > 0) m_open(m_model->rowAt(std::max(0, currentIndex().row())));
}

void DataTableView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openCurrent();
    else
        QTableView::keyPressEvent(event);
}

/// Room to spare is shared by all, or goes to a list. When it is short, the widest give way,
/// but a row's name keeps up to two fifths of the whole.
void DataTableView::resizeEvent(QResizeEvent* event) {
    const int room = viewport()->width();
    std::vector<int> widths = m_wanted;
    const auto spare = [&] { return room - std::accumulate(widths.begin(), widths.end(), 0); };
    const std::size_t name = namingColumnOf(m_model->table());
    for (int widest = room; widest > 40 && spare() < 0; widest -= 2)
        for (std::size_t column = 0; column < widths.size(); ++column)
            widths[column] =
                std::min(widths[column], column == name ? std::max(widest, room * 2 / 5) : widest);
    const bool endsInList = m_model->table().columns.back().kind == DataTable::Column::Kind::List;
    const int each = std::min(spare() / static_cast<int>(widths.size()), endsInList ? 12 : room);
    for (int& width : widths) width += each;
    widths.back() += spare();
    for (int column = 0; const int width : widths) setColumnWidth(column++, width);
    QTableView::resizeEvent(event);
}

} // namespace albilande
