#include "ui/editor/place_form.h"

#include "text/words.h"
#include "ui/editor/draft_columns.h"
#include "ui/editor/draft_lists.h"
#include "ui/editor/page.h"
#include "ui/widgets/form.h"

#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace albilande {

PlaceForm::PlaceForm(Drafting& drafting, bool running)
    : m_drafting(drafting),
      m_running(running),
      m_heading(headingLabel({}, 19)),
      m_count(plainLabel({}, Tone::Soft)),
      m_name(new QLineEdit),
      m_help(plainLabel({}, Tone::Soft)),
      m_details(new QWidget),
      m_fields(new QFormLayout(m_details)) {
    m_name->setAccessibleName(tr("Name of the place"));
    m_name->setPlaceholderText(tr("Click one to name it"));
    m_name->installEventFilter(this);
    m_count->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_fields->setContentsMargins(0, 4, 0, 0);
    m_fields->setVerticalSpacing(4);
    m_fields->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    setLayout(columnOf({rowOf({m_heading, m_count}), m_name, m_help, m_details}, 4));

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        const auto place = m_drafting.selected();
        if (place && !name.trimmed().isEmpty())
            m_drafting.type(QString("name of place %1").arg(indexOf(*place)), [&](Json& each) {
                each["places"][indexOf(*place)]["name"] = name.trimmed().toStdString();
            });
    });
    connect(m_name, &QLineEdit::editingFinished, this, &PlaceForm::refresh);
    connect(&drafting, &Drafting::selectionChanged, this, &PlaceForm::refresh);
    follow(drafting, this, [this] { refresh(); });
}

void PlaceForm::offerName() {
    m_name->setFocus();
    m_name->selectAll();
}

bool PlaceForm::eventFilter(QObject*, QEvent* event) {
    // A new region's name is offered at once, but Undo must still take the region back.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
    if (event->type() != QEvent::KeyPress) return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (key.key() == Qt::Key_Escape)
        emit finished();
    else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Down)
        moveOn(key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    else if (key.key() == Qt::Key_Up)
        moveOn(-1);
    else
        return false;
    return true;
}

void PlaceForm::moveOn(int by) {
    const auto place = m_drafting.selected();
    const int next = place ? static_cast<int>(indexOf(*place)) + by : -1;
    if (next >= 0 && next < std::ssize(m_drafting.scenario().places))
        m_drafting.select(idAt<PlaceId>(static_cast<std::size_t>(next)));
    else
        emit finished();
}

void PlaceForm::refresh() {
    const Scenario& scenario = m_drafting.scenario();
    const Json& draft = m_drafting.json();
    const auto place = m_drafting.selected();
    const std::size_t row = place ? indexOf(*place) : 0;
    const QString name = place ? textOf(draft["places"][row]["name"]) : QString();
    if (name != m_name->text().trimmed()) m_name->setText(name);
    m_name->setEnabled(place.has_value());
    m_heading->setText(Words::capitalised(Words(scenario).placeNoun()));
    m_count->setText(place ? tr("%1 of %2").arg(row + 1).arg(scenario.places.size()) : QString());
    m_help->setText(row + 1 < scenario.places.size() ? tr("Enter goes on to the next.")
                                                     : tr("Enter goes back to the map."));
    m_help->setVisible(place.has_value());
    m_details->setVisible(place.has_value());
    if (!place) return;

    std::vector<DraftColumn> columns = placeList(scenario, draft, m_running).columns;
    columns.erase(columns.begin());
    if (!m_running)
        std::ranges::move(Columns(draft, "places").attributes(*scenario.rulebook, Kind::Place),
                          std::back_inserter(columns));
    const auto gist = [](const DraftColumn& each) { return std::tuple(each.title, each.look); };
    const bool isSame = std::ranges::equal(columns, m_columns, {}, gist, gist);
    m_columns = std::move(columns);
    if (!isSame) {
        clearLayout(m_fields); // which spares the field that may have made this change
        while (m_fields->rowCount() > 0) m_fields->removeRow(0);
        m_widgets.clear();
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            m_widgets.push_back(fieldFor(column));
            m_widgets.back()->setAccessibleName(m_columns[column].title);
            m_widgets.back()->setEnabled(m_columns[column].set != nullptr);
            m_fields->addRow(fieldLabel(m_columns[column].title), m_widgets.back());
        }
    }
    for (std::size_t column = 0; column < m_columns.size(); ++column)
        showValue(m_widgets[column], m_columns[column], row);
}

QWidget* PlaceForm::fieldFor(std::size_t column) {
    const auto set = [this, column](const QString& text) {
        const std::size_t row = indexOf(*m_drafting.selected());
        m_drafting.type(QString("place %1 %2").arg(row).arg(column),
                        [&](Json& draft) { m_columns[column].set(draft, row, text); });
    };
    if (m_columns[column].look == DraftColumn::Look::Tick) {
        auto* tick = new QCheckBox;
        connect(tick, &QCheckBox::clicked, this, [set](bool on) { set(on ? "yes" : ""); });
        return tick;
    }
    if (m_columns[column].look == DraftColumn::Look::Number) {
        QSpinBox* number = numberBox(-limits::kLargestNumber, limits::kLargestNumber, 0);
        connect(number, &QSpinBox::valueChanged, this,
                [set](int value) { set(QString::number(value)); });
        return number;
    }
    QComboBox* box = choiceBox({});
    connect(box, &QComboBox::activated, this,
            [set, box](int index) { set(box->itemData(index).toString()); });
    return box;
}

void PlaceForm::showValue(QWidget* field, const DraftColumn& column, std::size_t row) const {
    const QSignalBlocker quiet(field);
    const QString value = column.get(m_drafting.json(), row);
    const QString shown = value.isEmpty() ? column.usual : value;
    if (auto* tick = qobject_cast<QCheckBox*>(field)) tick->setChecked(!value.isEmpty());
    if (auto* number = qobject_cast<QSpinBox*>(field); number && number->value() != shown.toInt())
        number->setValue(shown.toInt());
    auto* box = qobject_cast<QComboBox*>(field);
    if (!box) return;
    box->clear();
    for (const QString& choice : column.choices(m_drafting.json(), row))
        box->addItem(choice.isEmpty() ? column.usual : choice, choice);
    box->setCurrentIndex(box->findText(shown));
}

} // namespace albilande
