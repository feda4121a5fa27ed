#include "core/alongside.h"
#include "storage/files.h"
#include "tests/support/files.h"
#include "tests/support/script.h"
#include "tests/support/system.h"

#include <QDir>
#include <QThread>
#include <gmock/gmock.h>

namespace albilande {

namespace {

TEST(WritingAFile, WaitsForAProgramThatHoldsItForAMoment) {
    const Folder folder;
    QFile scanner(folder.write("war", "old"));
    ASSERT_TRUE(scanner.open(QIODevice::ReadOnly));
    auto lettingGo = alongside([&] {
        QThread::msleep(100);
        scanner.close();
    });
    folder.write("war", "new");
    lettingGo.get();
    EXPECT_EQ(folder.read("war"), "new");
}

TEST(WritingAFile, LeavesItWholeIfItIsNeverLetGo) {
    if (!kOnWindows)
        GTEST_SKIP() << "only on Windows does a reader keep a file from being replaced";
    const Folder folder;
    QFile scanner(folder.write("war", "old"));
    ASSERT_TRUE(scanner.open(QIODevice::ReadOnly));
    EXPECT_THAT(errorOf([&] { folder.write("war", "new"); }),
                testing::HasSubstr("could not be written"));
    EXPECT_EQ(folder.read("war"), "old");
    EXPECT_EQ(QDir(folder.path({})).entryList(QDir::Files), QStringList{"war"});
}

} // namespace

} // namespace albilande
