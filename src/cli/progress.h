#pragma once

#include "cli/console.h"
#include "publish/publication.h"

#include <QElapsedTimer>
#include <QStringList>
#include <array>
#include <string>

namespace albilande::cli {

/// Tells of a long job on standard error, once it has run for a while: on a terminal as one line
/// that is rewritten and then wiped, and elsewhere as a line for each tenth.
///
/// While it lasts, Ctrl+C makes `report` throw, so that the job can clear up before the end.
class ProgressMeter {
public:
    ProgressMeter(const Console& console, std::string doing, int patienceMs = 1000);
    ~ProgressMeter();
    ProgressMeter(const ProgressMeter&) = delete;
    ProgressMeter& operator=(const ProgressMeter&) = delete;

    void report(double share);

private:
    const Console& m_console;
    std::string m_doing;
    int m_patienceMs;
    QElapsedTimer m_clock;
    int m_shown = -1;
    std::array<void (*)(int), 2> m_formerHandlers{};
};

/// Runs a job that takes a Progress and gives lines of trouble, and prints those.
void runWithProgress(const Console& console, const std::string& doing,
                     const std::function<QStringList(const Progress&)>& job);

} // namespace albilande::cli
