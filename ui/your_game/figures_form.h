#pragma once

#include "ui/your_game/outfit.h"

#include <QWidget>

class QLabel;
class QSpinBox;

namespace albilande {

/// The figures that the player owns: a number for each arm, and detail for those who want it.
class FiguresForm : public QWidget {
    Q_OBJECT

public:
    /// The scenario must outlive it.
    FiguresForm(const Scenario& scenario, const std::vector<Stock>& stock);

    std::vector<Stock> stock() const;

signals:
    void edited();

private:
    void editDetail();
    void showDetail();
    QString troopsOf(const Stock& stock) const;

    const Scenario& m_scenario;
    std::map<TroopKind, QSpinBox*> m_arms;
    std::vector<Stock> m_detail; ///< all that has a type or an owner
    QLabel* m_detailLabel;
};

} // namespace albilande
