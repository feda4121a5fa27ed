#include "tests/support/sandbox.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1354 max_success=60 noshrink=1");
    const albilande::Sandbox sandbox;
    const QApplication application(argc, argv);
    albilande::setAppearance(albilande::Appearance::Light);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
