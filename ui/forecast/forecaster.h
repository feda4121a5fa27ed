#pragma once

#include "strategy/forecast.h"

#include <QObject>
#include <QThreadPool>

namespace albilande {

/// Refines a forecast on a thread of its own. A new one cancels the last, whose figures never come.
class Forecaster : public QObject {
    Q_OBJECT

public:
    struct Request {
        std::shared_ptr<const Scenario> scenario; ///< kept alive for the state
        std::shared_ptr<const War> state;
        Assumptions assumptions;
        std::optional<int> battle{}; ///< one that waits, to look past
    };

    Forecaster();
    ~Forecaster() override;

    void start(Request request);
    void cancel() { m_latest.request_stop(); }

signals:
    void refined(const albilande::ForecastTally& tally);
    void judged(std::optional<albilande::FactionId> foregoneWinner);
    void forked(const albilande::Fork& fork);

private:
    void work(const Request& request);

    std::stop_source m_latest;
    QThreadPool m_thread;
};

} // namespace albilande
