#include "ui/statistics/data_table_look.h"

#include "render/fonts.h"
#include "render/lettering.h"
#include "render/paths.h"
#include "text/cut_text.h"
#include "ui/theme/theme.h"

#include <set>

namespace albilande {

namespace {

constexpr int kFigureMargin = 8;
constexpr int kFigureArmsWidth = 24;
constexpr int kWidestFigures = 400;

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

int armsWidthIn(const QModelIndex& cell) {
    return cell.data(Qt::DecorationRole).isValid() ? kFigureArmsWidth : 0;
}

int roomForWords(const QModelIndex& cell, int width) {
    return width - 2 * kFigureMargin - armsWidthIn(cell);
}

/// A list can be of any length, so it keeps to one line. The tool tip has the rest.
QString wordsIn(const DataTable& table, const QModelIndex& cell, const QFont& font, int room) {
    const QString text = cutTo(cell.data().toString().simplified(), 240);
    return table.columns[static_cast<std::size_t>(cell.column())].kind
                   == DataTable::Column::Kind::List
               ? QFontMetrics(font).elidedText(text, Qt::ElideRight, room - 2)
               : text;
}

class DataTableDelegate : public QAbstractItemDelegate {
public:
    DataTableDelegate(const DataTable& table, QObject* parent)
        : QAbstractItemDelegate(parent), m_table(table) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex&) const override {
        return {0, kFigureRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const QColor stripe = index.row() % 2 == 0 ? theme.card : theme.window;
        painter->fillRect(option.rect,
                          option.state.testFlag(QStyle::State_Selected) ? theme.highlight : stripe);
        const QPoint left(option.rect.left() + kFigureMargin,
                          option.rect.top() + option.rect.height() / 2);
        painter->drawPixmap(left - QPoint(0, 9), index.data(Qt::DecorationRole).value<QPixmap>());
        const int room = roomForWords(index, option.rect.width());
        const QString words = wordsIn(m_table, index, option.font, room);
        const Lettering lettering{option.font, theme.text};
        const int height = qRound(lettering.heightOf(words, room));
        lettering.write(*painter,
                        QRect(left + QPoint(armsWidthIn(index), -height / 2), QSize(room, height)),
                        words,
                        Qt::Alignment(QFlag(index.data(Qt::TextAlignmentRole).toInt()))
                            & Qt::AlignHorizontal_Mask);
    }

private:
    const DataTable& m_table;
};

} // namespace

QHeaderView* dataTableHeader(QWidget* parent) {
    return new DataTableHeader(parent);
}

QAbstractItemDelegate* dataTableDelegate(const DataTable& table, QObject* parent) {
    return new DataTableDelegate(table, parent);
}

/// Going by its longest texts, as measuring all would be slow.
WidthNeeded widthNeededBy(const DataTable& table, std::size_t column, const QFontMetrics& metrics) {
    std::set<std::pair<qsizetype, QString>> longest;
    int arms = 0;
    for (const DataTable::Row& row : table.rows) {
        const DataTable::Cell& cell = row.cells[column];
        if (cell.arms) arms = kFigureArmsWidth;
        longest.emplace(cell.text.size(), cell.text);
        if (longest.size() > 40) longest.erase(longest.begin());
    }
    int widestText = 0;
    int widestWord = 0;
    for (const auto& [length, text] : longest) {
        widestText = std::max(widestText, metrics.horizontalAdvance(text.left(100)));
        for (const QString& word : text.left(100).split(' '))
            widestWord = std::max(widestWord, metrics.horizontalAdvance(word));
    }
    const int heading =
        QFontMetrics(figureHeadingFont()).horizontalAdvance(table.columns[column].heading) + 6;
    const auto widthFor = [&](int words) {
        return std::max(heading, std::min(words, kWidestFigures) + arms) + 2 * kFigureMargin + 2;
    };
    return {widthFor(widestText), widthFor(widestWord)};
}

int heightOfCell(const DataTable& table, const QModelIndex& cell, const QFont& font, int width) {
    const int room = roomForWords(cell, width);
    const double words = Lettering{font, {}}.heightOf(wordsIn(table, cell, font, room), room);
    return std::max(kFigureRowHeight, qRound(words) + 8);
}

} // namespace albilande
