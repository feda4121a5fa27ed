#pragma once

#include "ui/forecast/forecaster.h"
#include "ui/game.h"
#include "ui/map/prospects.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace albilande {

/// The odds of the war as they stand, with what they assume.
class ForecastPanel : public QWidget {
    Q_OBJECT

public:
    explicit ForecastPanel(Game& game);

    /// A line for the standings, with the sides' chances. The caller places it.
    QWidget* summary() const { return m_summary; }

signals:
    void detailsRequested();
    /// Who is likely to hold each place at the end; empty while that is not to be shown.
    void prospectsChanged(const albilande::Prospects& prospects);

private:
    void restart();
    void showTally(const ForecastTally& tally);
    void showProspects();
    void paintChances(QPainter& painter, const QRectF& box) const;
    void offerToFinish();

    Game& m_game;
    Forecaster m_forecaster;
    ForecastChoices m_choices;
    Assumptions m_assumptions;
    std::shared_ptr<const Scenario> m_scenario; ///< whose places and sides the tally counts
    std::optional<ForecastTally> m_tally;
    std::optional<FactionId> m_foregoneWinner;
    QWidget* m_summary;
    QWidget* m_bar;
    QWidget* m_foregone;
    QLabel* m_chances;
    QLabel* m_fork;
    QLabel* m_details;
    QLabel* m_assumed;
    QComboBox* m_odds;
    QCheckBox* m_onMap;
};

} // namespace albilande
