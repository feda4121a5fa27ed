#include "tests/bench/workload.h"
#include "tests/support/sandbox.h"
#include "ui/theme/theme.h"

#include <QApplication>

int main(int argc, char** argv) {
    const albilande::Sandbox sandbox;
    const QApplication application(argc, argv);
    albilande::setAppearance(albilande::Appearance::Light);
    albilande::addLaunchBenchmarks();
    albilande::addWindowBenchmarks();
    albilande::addCommandBenchmarks();
    albilande::addForecastBenchmarks();
    albilande::addMakerBenchmarks();
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
