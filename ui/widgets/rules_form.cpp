#include "ui/widgets/rules_form.h"

#include "rules/attribute_values.h"
#include "text/words.h"
#include "ui/widgets/form.h"

#include <QLineEdit>

namespace albilande {

RulesForm::RulesForm(std::span<const HouseRule> rules, const RuleValues& values) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setColumnStretch(2, 1);
    grid->setHorizontalSpacing(12);
    int row = 0;
    for (const HouseRule& rule : rules) {
        const auto given = values.find(rule.key);
        const QString label = labelOf(rule);
        const QString help = Words::of(rule.help);
        QWidget* field = fieldFor(rule, given == values.end() ? rule.standard : given->second);
        field->setAccessibleName(label);
        field->setAccessibleDescription(help);
        QLabel* name = plainLabel(label);
        name->setMinimumWidth(std::min(170, fontMetrics().horizontalAdvance(label) + 4));
        grid->addWidget(name, row, 0);
        if (rule.choiceLabels.empty()) {
            field->setFixedWidth(100);
            grid->addWidget(field, row, 1);
            grid->addWidget(plainLabel(help, Tone::Soft), row++, 2);
        } else {
            grid->addWidget(field, row++, 1, 1, 2);
        }
    }
    if (rules.empty())
        grid->addWidget(plainLabel(tr("This rulebook has no options."), Tone::Soft), row++, 0, 1,
                        3);
    grid->setRowStretch(row, 1);
}

QString RulesForm::labelOf(const HouseRule& rule) {
    return Words::capitalised(Words::of(rule.label.empty() ? inWords(rule.key) : rule.label));
}

QString RulesForm::spell(const HouseRule& rule, const std::string& value, bool inFull) {
    const auto choice =
        static_cast<std::size_t>(std::ranges::find(rule.choices, value) - rule.choices.begin());
    if (inFull && choice < rule.choiceLabels.size()) return Words::of(rule.choiceLabels[choice]);
    if (value == "true" || value == "false") return value == "true" ? tr("yes") : tr("no");
    return Words::of(value);
}

QWidget* RulesForm::fieldFor(const HouseRule& rule, const std::string& value) {
    Field& field = m_fields.emplace_back(Field{{rule.key, value}, {}});
    if (rule.isList) {
        auto* line = new QLineEdit(Words::of(value));
        connect(line, &QLineEdit::textEdited, this, &RulesForm::edited);
        field.value = [line] { return line->text(); };
        return line;
    }
    if (rule.choices.empty()) {
        QSpinBox* box = numberBox(rule.lowest, rule.highest, Words::of(value).toInt());
        connect(box, &QSpinBox::valueChanged, this, &RulesForm::edited);
        field.value = [box] { return QString::number(box->value()); };
        return box;
    }
    QComboBox* box = choiceBox({});
    for (const std::string& choice : rule.choices)
        box->addItem(spell(rule, choice), Words::of(choice));
    box->setCurrentIndex(box->findData(Words::of(value)));
    connect(box, &QComboBox::currentIndexChanged, this, &RulesForm::edited);
    field.value = [box] { return box->currentData().toString(); };
    return box;
}

std::vector<RuleSetting> RulesForm::changes() const {
    std::vector<RuleSetting> changed;
    for (const Field& field : m_fields)
        if (const std::string value = field.value().toStdString(); value != field.initial.value)
            changed.push_back({field.initial.key, value});
    return changed;
}

} // namespace albilande
