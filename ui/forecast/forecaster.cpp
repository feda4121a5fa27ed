#include "ui/forecast/forecaster.h"

#include "core/error.h"

#include <QElapsedTimer>
#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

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
    const auto run = [this, request = std::move(request), generation = ++m_generation] {
#ifdef Q_OS_LINUX
        // There a thread's priority does nothing, and each thread has a niceness of its own.
        setpriority(PRIO_PROCESS, 0, 15);
#endif
        try {
            if (generation == m_generation) work(request, generation);
        } catch (const Error&) {
            // Rules that cannot be played out have no forecast, and play itself will say why.
            return;
        }
    };
    // The repaint that follows an action has the processors first.
    QTimer::singleShot(10, this, [this, run] { m_thread.start(run); });
}

void Forecaster::work(const Request& request, int generation) {
    constexpr std::int64_t kEnoughRuns = 40'000; // half a point either way
    constexpr int kLongestMilliseconds = 4000;
    constexpr int kRestMilliseconds = 250;
    const auto deliver = [&](const auto& send) {
        QMetaObject::invokeMethod(
            this,
            [this, generation, send] {
                if (generation == m_generation) send();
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
            // With the first figures out, a quick next click finds the processors idle.
            while (!isLast && generation == m_generation && clock.elapsed() < kRestMilliseconds)
                QThread::msleep(5);
            if (generation == m_generation && !std::exchange(hasForked, true))
                deliver([this, fork = forkAt(*request.state, request.assumptions,
                                             *request.battle)] { emit forked(fork); });
            return generation == m_generation && !isLast;
        });
}

} // namespace albilande
