#include "ui/campaign/option_list.h"

#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>

namespace albilande {
namespace {

constexpr int kOptionHeight = 26;

/// Half a row shows that there are more.
class OptionRows : public QTreeWidget {
public:
    OptionRows() { setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum); }

    QSize sizeHint() const override { return upTo(5); }
    QSize minimumSizeHint() const override { return upTo(2); }

private:
    QSize upTo(int rows) const {
        return {0, std::min(kOptionHeight * topLevelItemCount(),
                            kOptionHeight * rows + kOptionHeight / 2)};
    }
};

/// The word that comes before the number in an option's id, if any does.
QString wordOf(const Option& option) {
    return Words::of(option.id).section(':', 0, -2);
}

} // namespace

OptionList::OptionList() : m_list(new OptionRows), m_number(new QSpinBox) {
    m_list->setAccessibleName(tr("Options"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_number->setAccessibleName(tr("Number"));
    m_number->installEventFilter(this);
    setLayout(columnOf({m_list, m_number}, 4));

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!m_list->selectedItems().empty())
            emit chosen(optionIn(m_list->indexOfTopLevelItem(m_list->selectedItems().front())));
    });
    connect(m_list, &QTreeWidget::activated, this,
            [this](const QModelIndex& row) { emit taken(optionIn(row.row())); });
    connect(m_number, &QSpinBox::valueChanged, this, [this] { emit chosen(optionIn(m_range)); });
    connect(m_number->findChild<QLineEdit*>(), &QLineEdit::returnPressed, this,
            [this] { emit taken(optionIn(m_range)); });
}

std::vector<OptionList::Row> OptionList::rowsFor(const Question& question, const Prompt& prompt) {
    std::vector<Row> rows;
    for (std::size_t index = 0; index < question.options.size(); ++index) {
        const Option& option = question.options[index];
        const Option* before = index == 0 ? nullptr : &question.options[index - 1];
        if (!option.number || !before || before->number != *option.number - 1
            || wordOf(*before) != wordOf(option)) {
            rows.push_back({index, 1, option.number, prompt.options[index].label,
                            prompt.options[index].detail});
            continue;
        }
        Row& range = rows.back();
        ++range.count;
        range.label = wordOf(option).isEmpty()
                          ? tr("A number")
                          : Words::capitalised(wordOf(option).replace('_', ' '));
        range.detail = tr("from %1 to %2").arg(*range.lowest).arg(*option.number);
    }
    return rows;
}

void OptionList::setOptions(const Question& question, const Prompt& prompt,
                            std::optional<std::size_t> choice) {
    const QSignalBlocker quietList(m_list);
    const QSignalBlocker quietNumber(m_number);
    if (std::vector<Row> rows = rowsFor(question, prompt); rows != m_rows) {
        m_rows = std::move(rows);
        fill();
    }
    const auto row =
        choice ? std::ranges::upper_bound(m_rows, *choice, {}, &Row::first) - 1
               : std::ranges::find_if(m_rows, [](const Row& each) { return each.count > 1; });
    const auto index = static_cast<int>(row - m_rows.begin());
    if (choice)
        m_list->setCurrentItem(m_list->topLevelItem(index));
    else
        m_list->clearSelection();

    m_range = row != m_rows.end() && row->count > 1 ? index : -1;
    m_number->setVisible(m_range >= 0);
    if (m_range < 0) return;
    // Setting what the box has already would disturb a number that is half typed.
    const int highest = *row->lowest + static_cast<int>(row->count) - 1;
    if (m_number->minimum() != *row->lowest || m_number->maximum() != highest)
        m_number->setRange(*row->lowest, highest);
    if (const int value = *question.options[choice.value_or(row->first)].number;
        value != m_number->value())
        m_number->setValue(value);
}

bool OptionList::typeNumber(const QString& digit) {
    if (!m_number->isVisible()) return false;
    m_number->setFocus();
    m_number->selectAll();
    m_number->findChild<QLineEdit*>()->insert(digit);
    if (m_number->hasAcceptableInput()) emit chosen(optionIn(m_range));
    return true;
}

/// The box for a number leaves Space to the window.
bool OptionList::eventFilter(QObject*, QEvent* event) {
    return event->type() == QEvent::ShortcutOverride
           && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space;
}

void OptionList::fill() {
    m_list->clear();
    for (const Row& row : m_rows) {
        auto* item = new QTreeWidgetItem(m_list, {row.label, row.detail});
        const int widest = row.detail.isEmpty() ? 330 : 190;
        item->setSizeHint(
            0, {std::min(widest, fontMetrics().horizontalAdvance(row.label) + 16), kOptionHeight});
    }
    m_list->updateGeometry();
}

std::size_t OptionList::optionIn(int row) const {
    const Row& each = m_rows[static_cast<std::size_t>(row)];
    return each.first
           + (row == m_range ? static_cast<std::size_t>(m_number->value() - *each.lowest) : 0);
}

} // namespace albilande
