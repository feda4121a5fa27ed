#pragma once

#include "render/map_painter.h"
#include "ui/editor/drafting.h"

#include <QFutureWatcher>
#include <QWidget>

namespace albilande {

class MapView;

/// Holds the canvas, and lays over it the map as it will be played, once that has been drawn. A
/// draft's problems do not stand in its way.
class PreviewStage : public QWidget {
public:
    PreviewStage(Drafting& drafting, QWidget* canvas);
    ~PreviewStage() override;

    void setPreviewing(bool on);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Opening {
        std::shared_ptr<const MapPainter> map;
        Board board;
    };

    void start();
    void showOpening();

    Drafting& m_drafting;
    QWidget* m_canvas;
    MapView* m_view;
    QFutureWatcher<Opening> m_worker;
    bool m_isWorking = false;
    bool m_isPreviewing = false;
};

} // namespace albilande
