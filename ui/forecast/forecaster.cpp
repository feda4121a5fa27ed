#include "ui/forecast/forecaster.h"

#include "core/error.h"

#include <QElapsedTimer>
#include <QThread>
#include <QTimer>

namespace albilande {

Forecaster::Forecaster() {
    m_thread.setMaxThreadCount(1);
    // Idle priority would starve it on a busy computer, and closing the campaign waits for it.
    m_thread.setThreadPriority(QThread::LowPriority);
}

Forecaster::~Forecaster() {
    cancel();
    m_thread.waitForDone();
}

void Forecaster::start(Request request) {
    cancel();
    m_latest = {};
    request.assumptions.stop = m_latest.get_token();
    const auto run = [this, request = std::move(request)] {
        try {
            if (!request.assumptions.stop.stop_requested()) work(request);
        } catch (const ForecastStopped&) {
            return;
        } catch (const Error&) {
            // Rules that cannot be played out have no forecast, and play itself will say why.
            return;
        }
    };
    // The repaint that follows an action has the processors first.
    QTimer::singleShot(10, this, [this, run] { m_thread.start(run); });
}

void Forecaster::work(const Request& request) {
    constexpr std::int64_t kEnoughRuns = 40'000; // half a point either way
    constexpr int kLongestMilliseconds = 4000;
    const auto deliver = [&](const auto& send) {
        QMetaObject::invokeMethod(
            this,
            [stop = request.assumptions.stop, send] {
                if (!stop.stop_requested()) send();
            },
            Qt::QueuedConnection);
    };
    QElapsedTimer clock;
    clock.start();
    qint64 nextShowing = 0;
    bool hasForked = !request.battle;
    refineForecast(
        *request.state, request.assumptions, kEnoughRuns, [&](const ForecastTally& tally) {
            const bool isLast = tally.runs == kEnoughRuns || clock.elapsed() > kLongestMilliseconds;
            if (isLast || clock.elapsed() >= nextShowing) {
                nextShowing = 2 * clock.elapsed() + 200;
                deliver([this, tally] { emit refined(tally); });
                deliver([this, winner = foregoneWinner(*request.state, request.assumptions,
                                                       tally)] { emit judged(winner); });
            }
            if (!std::exchange(hasForked, true))
                deliver([this, fork = forkAt(*request.state, request.assumptions,
                                             *request.battle)] { emit forked(fork); });
            return !isLast;
        });
}

} // namespace albilande
