#pragma once

#include "render/canvas.h"
#include "ui/editor/drafting.h"

#include <QWidget>

namespace albilande {

class Tool;

/// The draft's map in its own coordinates, for the tools to work on.
class DraftCanvas : public QWidget {
    Q_OBJECT

public:
    explicit DraftCanvas(Drafting& drafting);

    void setTool(Tool* tool);
    void fit();
    void reveal(PlaceId place);
    const Viewport& view() const { return m_view; }
    /// The scenario's picture; null if it has none.
    const QImage& picture() const { return m_picture; }
    Point labelOf(PlaceId place) const { return m_labels[place]; }
    std::optional<PlaceId> placeAt(Point point) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void moveView(const Viewport& view);
    void zoomAbout(QPointF position, double steps);
    /// Starts a stroke if the tool takes it, and says whether it did.
    bool beginStroke(QPointF position);
    void endStroke();
    /// Returns whether the key meant anything to the crosshair.
    bool steer(const QKeyEvent& key);
    void paintGround(const Canvas& canvas) const;
    void paintLinks(const Canvas& canvas) const;
    void paintPlaces(const Canvas& canvas) const;

    Drafting& m_drafting;
    Tool* m_tool = nullptr;
    Viewport m_view;
    bool m_fitted = true; ///< the player has not moved the view
    IdVector<PlaceId, Point> m_labels;
    /// The outlines whose hearts those are, to save finding them again.
    IdVector<PlaceId, Shape> m_labelled;
    std::string m_pictureName;
    QImage m_picture;
    QPixmap m_drawn; ///< all but the tool and the selection
    Line m_stroke;
    std::optional<QPointF> m_panFrom;
    std::optional<QPointF> m_crosshair; ///< the keyboard's stand-in for the mouse
};

} // namespace albilande
