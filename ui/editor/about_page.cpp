#include "ui/editor/about_page.h"

#include "rulebook/rulebook.h"
#include "text/words.h"
#include "ui/editor/draft_columns.h"
#include "ui/widgets/form.h"
#include "ui/widgets/rules_form.h"

#include <QLineEdit>
#include <QScopedValueRollback>

namespace albilande {

namespace {

class AboutPage : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AboutPage)

public:
    AboutPage(Drafting& drafting, bool running) : m_drafting(drafting) {
        addLine(tr("Title"), "/title", asText);
        addLine(tr("Description"), "/description", asText);
        if (!running) addLine(tr("First year (minus for BC)"), "/calendar/first_year", asNumber);
        addLine(tr("The turns of a year, with commas"), "/calendar/turns", asList);
        addLine(tr("Their seasons, with commas"), "/calendar/seasons", asList);
        addLine(tr("Turns that a battle lasts"), "/battles/turn_limit", asNumber);
        addLine(tr("How a battle is won"), "/battles/victory", asText);
        QVBoxLayout* column = columnOf({m_fields}, 10);
        if (!running && !drafting.scenario().rulebook->options.empty())
            column->addWidget(headingLabel(tr("House rules"), 20));
        column->addLayout(m_rulesSlot);
        column->addStretch(1);
        column->setContentsMargins(14, 12, 14, 12);
        setLayout(columnOf({scrolling(column)}));
        if (running) return;
        connect(&drafting, &Drafting::changed, this, [this] { showRules(); });
        showRules();
    }

private:
    static Json asText(const QString& typed) { return typed.toStdString(); }

    static Json asNumber(const QString& typed) {
        bool isNumber = false;
        const int number = typed.toInt(&isNumber);
        return isNumber ? Json(number) : asText(typed); // which the list of problems then names
    }

    static Json asList(const QString& typed) {
        Json list = Json::array();
        for (const QString& item : typed.split(',', Qt::SkipEmptyParts))
            list.push_back(asText(item.trimmed()));
        return list;
    }

    static QString lineOf(const Json& value) {
        if (!value.is_array()) return textOf(value);
        QStringList items;
        for (const Json& item : value) items << textOf(item);
        return items.join(", ");
    }

    void addLine(const QString& label, const std::string& where, Json (*parse)(const QString&)) {
        const Json::json_pointer path(where);
        auto* line = new QLineEdit;
        line->setAccessibleName(label);
        m_fields->addRow(label, line);
        const auto typed = [line, parse] {
            const QString text = line->text().trimmed();
            return text.isEmpty() ? Json() : parse(text);
        };
        const auto show = [this, line, path, typed] {
            if (const Json value = valueAt(m_drafting.json(), path); value != typed())
                line->setText(lineOf(value));
        };
        connect(&m_drafting, &Drafting::changed, line, show);
        connect(line, &QLineEdit::textEdited, this, [this, label, path, typed] {
            m_drafting.type(label, [&](Json& draft) { put(draft, path, typed()); });
        });
        show();
    }

    /// Afresh only after an undo, or a field would vanish while it was being typed in.
    void showRules() {
        if (m_editing || (m_shown == m_drafting.scenario().houseRules && m_rulesSlot->count() > 0))
            return;
        m_shown = m_drafting.scenario().houseRules;
        clearLayout(m_rulesSlot);
        auto* form = new RulesForm(m_drafting.scenario().rulebook->options, m_shown);
        m_rulesSlot->addWidget(form);
        connect(form, &RulesForm::edited, this, [this, form, first = m_shown] {
            const QScopedValueRollback editing(m_editing, true);
            m_drafting.edit([&](Json& draft) {
                draft["house_rules"] = first;
                for (const auto& [key, value] : form->changes()) draft["house_rules"][key] = value;
            });
            m_shown = m_drafting.scenario().houseRules;
        });
    }

    Drafting& m_drafting;
    QFormLayout* m_fields = new QFormLayout;
    QVBoxLayout* m_rulesSlot = columnOf({});
    RuleValues m_shown;
    bool m_editing = false;
};

} // namespace

QWidget* aboutPage(Drafting& drafting, bool running) {
    return new AboutPage(drafting, running);
}

} // namespace albilande
