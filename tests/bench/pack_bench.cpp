// A year of photos, packed and unpacked by albilande-cli.

#include "document/document.h"
#include "publish/photos.h"
#include "tests/bench/workload.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <random>

namespace albilande {

namespace {

/// Twelve megapixels, with grain enough to come to about 5 MB.
QByteArray grainyPhoto() {
    QImage image(4032, 3024, QImage::Format_RGB32);
    std::mt19937 random(1354);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) {
            const int grain = static_cast<int>(random() % 72);
            image.setPixel(x, y, qRgb(x / 24 + grain, y / 24 + grain, 90 + grain));
        }
    return jpegOf(image);
}

void saveWithAYearOfPhotos(const QString& path) {
    Campaign campaign = parseSave(workloads().front().save());
    JournalEntry entry{1};
    for (int i = 0; i < 500; ++i) entry.photos.push_back({std::to_string(i) + ".jpg"});
    campaign.annotate([&](Notebook& notebook) { notebook.setEntry(entry); });
    saveAsNew(campaign, path, [&, photo = grainyPhoto()](const PictureFolder& folder) {
        for (const Photo& each : entry.photos) folder.put(each.file, photo);
    });
}

/// Gives the most memory that it was seen to hold, in megabytes; 0 where Linux does not say.
double runWatchingMemory(benchmark::State& state, const QStringList& arguments) {
    QProcess process;
    process.start(programPath("albilande-cli"), arguments);
    double peak = 0;
    while (!process.waitForFinished(20) && process.state() != QProcess::NotRunning)
        if (QFile status(QString("/proc/%1/status").arg(process.processId()));
            status.open(QIODevice::ReadOnly))
            peak = std::max(
                peak, QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble()
                          / 1024);
    if (process.exitCode() != 0) state.SkipWithError(process.readAllStandardError().constData());
    return peak;
}

void packAYear(benchmark::State& state) {
    for ([[maybe_unused]] const auto run : state) {
        const QTemporaryDir folder;
        const QString pack = folder.filePath("pack");
        saveWithAYearOfPhotos(folder.filePath("war"));
        const auto measure = [&](const std::string& name, const QStringList& arguments) {
            const double seconds = timeRun(
                state, [&] { state.counters[name + "_MB"] = runWatchingMemory(state, arguments); });
            state.counters[name + "_s"] = seconds;
        };
        measure("pack", {"pack", folder.filePath("war"), pack});
        measure("unpack", {"unpack", pack, folder.filePath("copy")});
        state.counters["file_MB"] = static_cast<double>(QFileInfo(pack).size() >> 20);
    }
}

} // namespace

BENCHMARK(packAYear)
    ->Name("cli/500_photos")
    ->Iterations(1)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

} // namespace albilande
