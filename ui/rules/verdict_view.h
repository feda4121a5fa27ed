#pragma once

#include "maker/rules_trial.h"
#include "rulebook/compile.h"

#include <QThreadPool>
#include <QWidget>

class QLabel;
class QListWidget;
class QVBoxLayout;

namespace albilande {

/// A rulebook's mistakes. With none: who wins, how long it lasts, and the lines that never run,
/// which are worked out on a thread of their own.
class VerdictView : public QWidget {
    Q_OBJECT

public:
    VerdictView();
    ~VerdictView() override;

    // Each of these cancels whatever was being worked out.
    void showMistakes(const std::vector<rulebook::Mistake>& mistakes);
    /// Greys the last figures, until there are new ones.
    void showWaiting();
    void showObstacle(const QString& reason);
    void weigh(ProvingGround ground, std::shared_ptr<const Rulebook> book);

signals:
    void lineChosen(int line);
    void foundIdle(const std::vector<int>& lines);

private:
    void begin(const QString& heading);
    void work(const ProvingGround& ground, const Rulebook& book, const std::stop_token& stop);
    void showForecast(const std::shared_ptr<const Scenario>& scenario, const ForecastTally& tally,
                      bool isRunning);
    void showCoverage(const Coverage& coverage);
    void addFinding(const QString& text, int line);

    QLabel* m_heading;
    QWidget* m_figures = new QWidget;
    QVBoxLayout* m_rows;
    QListWidget* m_findings;
    std::stop_source m_latest;
    QThreadPool m_thread;
};

} // namespace albilande
