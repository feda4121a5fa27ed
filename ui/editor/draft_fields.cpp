#include "ui/editor/draft_fields.h"

#include <QFormLayout>
#include <QLineEdit>

namespace albilande {

namespace {

Json valueTyped(const QString& text, FieldsPage::Holds holds) {
    if (text.isEmpty()) return {};
    if (holds == FieldsPage::Holds::List) {
        Json list = Json::array();
        for (const QString& item : text.split(','))
            if (!item.trimmed().isEmpty()) list.push_back(item.trimmed().toStdString());
        return list;
    }
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    // Text where a number belongs is kept, and the list of problems names it.
    return holds == FieldsPage::Holds::Number && isNumber ? Json(number) : Json(text.toStdString());
}

QString lineOf(const Json& value) {
    if (!value.is_array()) return textOf(value);
    QStringList items;
    for (const Json& item : value) items << textOf(item);
    return items.join(", ");
}

} // namespace

QLineEdit* FieldsPage::line(const QString& name, const Path& path, Holds holds,
                            const std::function<void(Json&, const Json&)>& write) {
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    m_lines.emplace_back(path.to_string(), field);
    const auto typed = [field, holds] { return valueTyped(field->text().trimmed(), holds); };
    connect(field, &QLineEdit::textEdited, this, [=, this] {
        const Json value = typed();
        m_typing = field;
        m_drafting.type(name, [&](Json& draft) {
            if (write)
                write(draft, value);
            else
                put(draft, path, value);
        });
        m_typing = nullptr;
    });
    follow(m_drafting, this, [=, this] {
        const Json value = valueAt(m_drafting.json(), path);
        if (m_typing == field || value == typed()) return;
        field->setText(lineOf(value));
        field->setCursorPosition(0);
    });
    return field;
}

void FieldsPage::addLine(QFormLayout* form, const QString& label, const std::string& path,
                         Holds holds) {
    form->addRow(label, line(label, Path(path), holds));
}

void FieldsPage::leadTo(const DraftProblem& problem) {
    const std::string wanted =
        '/' + problem.part + (problem.field.empty() ? "" : '/' + problem.field);
    const auto found = std::ranges::find_if(
        m_lines, [&](const auto& each) { return each.first.starts_with(wanted); });
    if (found != m_lines.end()) found->second->setFocus();
}

} // namespace albilande
