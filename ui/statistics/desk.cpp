#include "ui/statistics/desk.h"

namespace albilande {

StatisticsDesk::StatisticsDesk(Game& game) : QObject(&game) {
    m_threads.setMaxThreadCount(2); // so that nothing waits for the forecasts
    m_threads.setThreadPriority(QThread::LowPriority);
}

StatisticsDesk& StatisticsDesk::of(Game& game) {
    auto* desk = game.findChild<StatisticsDesk*>({}, Qt::FindDirectChildrenOnly);
    return desk ? *desk : *new StatisticsDesk(game);
}

} // namespace albilande
