#pragma once

#include "core/house_rule.h"

#include <QWidget>
#include <functional>

namespace albilande {

/// Every option of a rulebook, made from the declarations, each with its line of help.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    /// A rule that `values` leaves out shows its default.
    RulesForm(std::span<const HouseRule> rules, const RuleValues& values);

    /// Those that differ from the values it began with.
    std::vector<RuleSetting> changes() const;

    static QString labelOf(const HouseRule& rule);
    /// A value in words: `inFull`, those that the rulebook gives it.
    static QString spell(const HouseRule& rule, const std::string& value, bool inFull = true);

signals:
    void edited();

private:
    struct Field {
        RuleSetting initial;
        std::function<QString()> value;
    };

    QWidget* fieldFor(const HouseRule& rule, const std::string& value);

    std::vector<Field> m_fields;
};

} // namespace albilande
