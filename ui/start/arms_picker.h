#pragma once

#include "ui/start/war_choices.h"

#include <QWidget>
#include <functional>

namespace albilande {

class Swatch;

/// Rows of colours, patterns and emblems, each shown as it would look on one faction's arms.
class ArmsPicker : public QWidget {
    Q_OBJECT

public:
    using Change = std::function<void(FactionChoice&)>;

    explicit ArmsPicker(std::function<void(const Change&)> change);

    /// The choice is ahead of the scenario until its preview has been made.
    void showArms(const Scenario& scenario, FactionId faction, const FactionChoice& choice);

private:
    QLayout* colours();
    template <class Part>
    QLayout* partsOf(std::optional<Part> FactionChoice::* part, const QString& none);
    void paintArms(QPainter& painter, const QRectF& box, const FactionChoice& choice) const;

    std::function<void(const Change&)> m_change;
    /// Each with whether it is chosen.
    std::vector<std::pair<Swatch*, std::function<bool()>>> m_swatches;
    Scenario m_sample; ///< only the look and the faction
    FactionChoice m_choice;
};

} // namespace albilande
