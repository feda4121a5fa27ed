#include "ui/widgets/rules_form.h"

#include "core/say.h"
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
        const QString label = Words::of(Say::tr(rule.label.c_str()));
        const QString help = Words::of(Say::tr(rule.help.c_str()));
        QWidget* field = fieldFor(rule, given == values.end() ? rule.standard : given->second);
        field->setAccessibleName(label);
        field->setAccessibleDescription(help);
        field->setFixedWidth(120);
        grid->addWidget(new QLabel(label), row, 0);
        grid->addWidget(field, row, 1);
        grid->addWidget(plainLabel(help, Tone::Soft), row++, 2);
    }
    grid->setRowStretch(row, 1);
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
    for (const std::string& choice : rule.choices) {
        const QString spelling = Words::of(choice);
        box->addItem(QMap<QString, QString>{{"false", tr("no")}, {"true", tr("yes")}}.value(
                         spelling, spelling),
                     spelling);
    }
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
