#include "tests/ui/sitting.h"
#include "ui/window/file_opener.h"

#include <QFileOpenEvent>

namespace albilande {

namespace {

using FileOpenerTest = Sitting;

TEST_F(FileOpenerTest, OpensTheCampaignThatTheDesktopSends) {
    MainWindow window;
    window.showStart();
    const FileOpener opener(window);
    const QString save = saved(Script());
    QFileOpenEvent event(save);
    QApplication::sendEvent(QApplication::instance(), &event);
    ASSERT_NE(window.game(), nullptr);
    EXPECT_EQ(window.game()->document().path(), save);
}

} // namespace

} // namespace albilande
