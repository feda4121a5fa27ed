#pragma once

#include "ui/game.h"
#include "ui/map/map_view.h"

#include <QPointer>

class QGridLayout;
class QLabel;

namespace albilande {

class Button;

/// The map of the moment that is shown, with the notices that lie over it.
class MapPane : public QWidget {
    Q_OBJECT

public:
    explicit MapPane(Game& game);

    MapView& view() const { return *m_view; }
    /// Each of these goes at the next action.
    void showRecap();
    void showAim();
    /// Returns whether there was one.
    bool dismissNotice();

signals:
    /// Clicked while no place was being asked for.
    void placeInspected(albilande::PlaceId place);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showPlaceCard(PlaceId place);
    void showNotice(QWidget* notice, Qt::Alignment where);
    std::vector<std::size_t> optionsAt(PlaceId place) const;
    /// The one that is chosen, if it is there.
    std::optional<std::size_t> optionAt(PlaceId place) const;
    /// Clicks go round the options at a place.
    std::optional<std::size_t> nextOptionAt(PlaceId place) const;
    bool asksForAPlace() const;

    MapCallout describe(PlaceId place) const;

    Game& m_game;
    MapView* m_view;
    QGridLayout* m_overlays;
    QWidget* m_zoom;
    QLabel* m_pastDate;
    QWidget* m_pastBanner;
    QPointer<QWidget> m_notice;
    bool m_over = false;
};

} // namespace albilande
