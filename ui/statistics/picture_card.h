#pragma once

#include "campaign/statistics.h"
#include "render/map_style.h"

#include <QCoreApplication>
#include <QWidget>
#include <functional>

namespace albilande {

class Button;

/// Shows some battles in the list, under a name for what they have in common.
using BattleChooser = std::function<void(const QString&, const std::vector<int>&)>;

/// A chart or a map on the scenario's own paper, which can be copied or saved as a picture.
class PictureCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(PictureCard)

public:
    explicit PictureCard(std::shared_ptr<const Statistics> statistics);

protected:
    /// It is called on another thread, and must own all that it uses.
    using Photographer = std::function<QImage()>;

    void setTitle(const QString& title);
    /// With none, the buttons are hidden.
    void offer(Photographer photographer);
    const std::shared_ptr<const Statistics>& statistics() const { return m_statistics; }
    MapStyle mapStyle() const;
    void paintPaper(QPainter& painter) const;
    /// A note beside a point, whose first line is its heading.
    void paintReading(QPainter& painter, QPointF beside, const QStringList& lines) const;
    /// How much of the top right corner the buttons take.
    int cornerWidth() const;

private:
    void copy();
    void save();

    std::shared_ptr<const Statistics> m_statistics;
    Photographer m_photographer;
    Button* m_copy;
    Button* m_save;
};

} // namespace albilande
