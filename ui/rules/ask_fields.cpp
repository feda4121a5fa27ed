#include "ui/rules/ask_fields.h"

#include "ui/widgets/form.h"

#include <QCoreApplication>
#include <QLineEdit>

namespace albilande {
namespace {

using AnswerUse = std::function<void(const QString&)>;

QComboBox* boxOfChoices(const Ask& ask, const QString& word) {
    QComboBox* box = choiceBox({});
    for (const Ask::Choice& choice : ask.choices) box->addItem(choice.label, choice.word);
    box->setCurrentIndex(std::max(0, box->findData(word)));
    box->setMaxVisibleItems(16);
    return box;
}

class TableField : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(TableField)

public:
    TableField(Ask ask, const QString& answer, AnswerUse changed)
        : m_ask(std::move(ask)), m_rows(tableRowsOf(answer)), m_changed(std::move(changed)) {
        auto* add = new Button(tr("Add a row"), [this] { addRow(); }, Button::Look::Quiet);
        QLabel* rest = plainLabel(tr("On any other roll, nothing happens."), Tone::Soft);
        rest->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        QHBoxLayout* foot = rowOf({add, rest});
        foot->setStretchFactor(rest, 1);
        setLayout(columnOf({m_lines, foot}, 2));
        layOut();
    }

private:
    bool hasWords() const { return !tableRowsOf(m_ask.standard).front().text.isEmpty(); }

    void addRow() {
        int roll = m_rows.empty() ? 1 : m_rows.front().from;
        auto next = m_rows.begin();
        for (; next != m_rows.end() && next->from <= roll; ++next) roll = next->to + 1;
        const auto index = next - m_rows.begin();
        m_rows.insert(next, {roll, roll, {}, m_ask.choices.front().word});
        layOut();
        QWidget* field = m_lines->itemAt(static_cast<int>(index))
                             ->layout()
                             ->itemAt(hasWords() ? 3 : 4)
                             ->widget();
        field->show();
        field->setFocus();
    }

    void layOut() {
        clearLayout(m_lines);
        for (std::size_t index = 0; index < m_rows.size(); ++index)
            m_lines->addLayout(lineFor(index));
        m_changed(answerOf(m_rows));
    }

    QLayout* lineFor(std::size_t index) {
        TableRow& row = m_rows[index];
        QSpinBox* from = numberBox(1, 99, row.from);
        QSpinBox* to = numberBox(1, 99, row.to);
        auto* text = new QLineEdit(row.text);
        QComboBox* choice = boxOfChoices(m_ask, row.choice);
        row.choice = choice->currentData().toString();
        text->setCursorPosition(0);
        text->setPlaceholderText(tr("What happened"));
        from->setAccessibleName(tr("Row %1, lowest roll").arg(index + 1));
        to->setAccessibleName(tr("Row %1, highest roll").arg(index + 1));
        text->setAccessibleName(tr("Row %1, words").arg(index + 1));
        choice->setAccessibleName(tr("Row %1, result").arg(index + 1));
        const auto read = [=, this] {
            m_rows[index] = {from->value(), to->value(), text->text(),
                             choice->currentData().toString()};
            m_changed(answerOf(m_rows));
        };
        connect(from, &QSpinBox::valueChanged, this, read);
        connect(to, &QSpinBox::valueChanged, this, read);
        connect(text, &QLineEdit::textChanged, this, read);
        connect(choice, &QComboBox::currentIndexChanged, this, read);
        auto* remove = new Button(
            "✕",
            [this, index] {
                m_rows.erase(m_rows.begin() + static_cast<std::ptrdiff_t>(index));
                layOut();
            },
            Button::Look::Quiet);
        remove->setAccessibleName(tr("Remove row %1").arg(index + 1));
        QHBoxLayout* line = rowOf({from, fieldLabel(tr("to")), to}, 5);
        line->addWidget(text, 4);
        if (!hasWords()) text->hide();
        line->addWidget(choice, 3);
        line->addWidget(remove);
        return line;
    }

    Ask m_ask;
    std::vector<TableRow> m_rows;
    AnswerUse m_changed;
    QVBoxLayout* m_lines = columnOf({}, 4);
};

} // namespace

QWidget* fieldFor(const Ask& ask, const QString& answer,
                  const std::function<void(const QString&)>& changed) {
    if (ask.form == Ask::Form::Table) return new TableField(ask, answer, changed);
    if (ask.form == Ask::Form::Number) {
        QSpinBox* box = numberBox(ask.lowest, ask.highest, answer.toInt());
        box->setFixedWidth(90);
        const auto read = [=] { changed(QString::number(box->value())); };
        QObject::connect(box, &QSpinBox::valueChanged, box, read);
        read();
        return box;
    }
    if (ask.form == Ask::Form::Choice) {
        QComboBox* box = boxOfChoices(ask, answer);
        const auto read = [=] { changed(box->currentData().toString()); };
        QObject::connect(box, &QComboBox::currentIndexChanged, box, read);
        read();
        return box;
    }
    auto* line = new QLineEdit(answer);
    line->setCursorPosition(0);
    QObject::connect(line, &QLineEdit::textChanged, line, changed);
    changed(answer);
    return line;
}

} // namespace albilande
