#include "cli/progress.h"

#include <atomic>
#include <csignal>
#include <ostream>

namespace albilande::cli {
namespace {

constexpr std::array kStoppingSignals{SIGINT, SIGTERM};

std::atomic<int> caughtSignal = 0;

/// A second one ends the program at once.
void noteSignal(int number) {
    caughtSignal = number;
    std::signal(number, SIG_DFL);
}

/// Not an Error, which a job may take for the fault of one photo.
struct Interrupted : std::exception {
    const char* what() const noexcept override { return "interrupted"; }
};

} // namespace

ProgressMeter::ProgressMeter(const Console& console, std::string doing, int patienceMs)
    : m_console(console), m_doing(std::move(doing)), m_patienceMs(patienceMs) {
    m_clock.start();
    for (std::size_t i = 0; i < kStoppingSignals.size(); ++i) {
        m_formerHandlers[i] = std::signal(kStoppingSignals[i], noteSignal);
        if (m_formerHandlers[i] == SIG_IGN) std::signal(kStoppingSignals[i], SIG_IGN);
    }
}

ProgressMeter::~ProgressMeter() {
    if (m_console.errIsTerminal && m_shown >= 0)
        m_console.err << '\r' << std::string(m_doing.size() + 6, ' ') << '\r' << std::flush;
    for (std::size_t i = 0; i < kStoppingSignals.size(); ++i)
        std::signal(kStoppingSignals[i], m_formerHandlers[i]);
    // Ending by the signal lets a shell know to stop its script too.
    if (const int number = caughtSignal.exchange(0)) std::raise(number);
}

void ProgressMeter::report(double share) {
    if (caughtSignal != 0) throw Interrupted();
    const int step = m_console.errIsTerminal ? 1 : 10;
    const int percent = static_cast<int>(100 * share) / step * step;
    if (m_clock.elapsed() < m_patienceMs || percent <= m_shown || (percent == 100 && m_shown < 0))
        return;
    m_shown = percent;
    m_console.err << (m_console.errIsTerminal ? "\r" : "") << m_doing << ": " << percent << '%'
                  << (m_console.errIsTerminal ? "" : "\n") << std::flush;
}

void runWithProgress(const Console& console, const std::string& doing,
                     const std::function<QStringList(const Progress&)>& job) {
    QStringList troubles;
    {
        ProgressMeter meter(console, doing);
        troubles = job([&](double share) { meter.report(share); });
    }
    for (const QString& line : troubles) console.err << line.toStdString() << '\n';
}

} // namespace albilande::cli
