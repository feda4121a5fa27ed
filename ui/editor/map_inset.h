#pragma once

#include "ui/editor/drafting.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

namespace albilande {

/// The war as it will look, in small, beside the pages that change its colours, flags and look.
class MapInset : public QWidget {
public:
    explicit MapInset(Drafting& drafting);
    ~MapInset() override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    using Subject = std::pair<std::shared_ptr<const Scenario>, bool>; ///< and whether it is night

    Subject subject() const;
    void draw();

    Drafting& m_drafting;
    Subject m_drawn;
    QImage m_picture;
    QTimer m_lull;
    QFutureWatcher<QImage> m_worker;
};

} // namespace albilande
