#pragma once

#include "ui/game.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QtConcurrentRun>
#include <stop_token>

namespace albilande {

/// What a game's statistics keep from one opening to the next: their threads, and where the player
/// had got to.
class StatisticsDesk : public QObject {
    Q_OBJECT

public:
    static StatisticsDesk& of(Game& game);
    ~StatisticsDesk() override { stop.request_stop(); }

    /// Does `work` on another thread, and gives its result to `use` if `asker` is still there.
    /// `work` must own all that it uses, and throw nothing.
    template <class Work, class Use>
    void ask(QObject* asker, Work work, Use use) {
        auto* watcher = new QFutureWatcher<std::invoke_result_t<Work>>(asker);
        connect(watcher, &QFutureWatcherBase::finished, asker, [watcher, use = std::move(use)] {
            watcher->deleteLater();
            use(watcher->result());
        });
        watcher->setFuture(QtConcurrent::run(&m_threads, std::move(work)));
    }

    std::stop_source stop; ///< for the forecasts of the latest opening
    int page = 0;
    int sortColumn = -1; ///< of the battles
    Qt::SortOrder sortOrder = Qt::AscendingOrder;
    int battle = 0; ///< the last to be opened

private:
    explicit StatisticsDesk(Game& game);

    QThreadPool m_threads;
};

} // namespace albilande
