#include "core/dice.h"
#include "document/document.h"
#include "tests/support/files.h"

#include <QProcess>
#include <QThread>
#include <gtest/gtest.h>

namespace albilande {

namespace {

/// Kills `play` at a random moment, and gives how many lines it had said were saved.
std::size_t playUntilKilled(const QString& save, Generator& luck) {
    QProcess play;
    play.start(ALBILANDE_CLI, {"play", save, "--json"});
    play.write(QByteArray("auto\n").repeated(6));
    play.waitForBytesWritten();
    EXPECT_TRUE(play.waitForReadyRead())
        << play.readAllStandardError().data(); // the last one's lock has cleared itself
    QThread::usleep(static_cast<unsigned>(luck.below(12'000)));
    play.kill();
    play.waitForFinished();
    return static_cast<std::size_t>(std::max<qsizetype>(0, play.readAll().count('\n') - 1));
}

/// ALBILANDE_KILLS makes it longer.
TEST(Killing, NeverLosesAnActionThatWasShownAsSaved) {
    const Folder folder;
    Generator luck(8);
    std::size_t shown = 0;
    for (int kill = 0; kill < std::max(25, qEnvironmentVariableIntValue("ALBILANDE_KILLS"));
         ++kill) {
        const QString save = folder.path(QString::number(kill / 25));
        if (kill % 25 == 0) runCli({"new", save, "--seed", QString::number(kill)});
        const std::size_t before = readCampaign(save).history().cursor();
        const std::size_t saved = playUntilKilled(save, luck);
        ASSERT_GE(readCampaign(save).history().cursor(), before + saved);
        shown += saved;
    }
    RecordProperty("actions_shown", static_cast<int>(shown));
}

} // namespace

} // namespace albilande
