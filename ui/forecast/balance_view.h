#pragma once

#include "ui/forecast/forecaster.h"

#include <QWidget>

class QLabel;

namespace albilande {

/// The balance and length of a campaign that is not yet begun, worked out as it changes.
class BalanceView : public QWidget {
    Q_OBJECT

public:
    BalanceView();

    /// Shows why not, if it cannot be played under these rules.
    void weigh(const std::shared_ptr<const Scenario>& scenario,
               std::span<const RuleSetting> rules = {});
    void showInstead(const QString& reason);

private:
    std::shared_ptr<const Scenario> m_scenario;
    Forecaster m_forecaster;
    QLabel* m_text;
};

} // namespace albilande
