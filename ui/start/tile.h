#pragma once

#include "ui/widgets/button.h"

namespace albilande {

/// What a tile shows. It is made on another thread.
struct TileFace {
    QImage picture{};
    QString title{};
    QString subtitle{};
    QString note{};
};

/// A campaign or a scenario, as a picture to click.
class Tile : public Button {
public:
    /// A campaign's tile has a line for its note, and a scenario's has none.
    enum class Lines : std::uint8_t { Two = 2, Three };

    static constexpr QSize kPictureSize{240, 116};

    Tile(const QString& title, Lines lines, std::function<void()> press);

    /// Opened by a button in its corner, or by a right click.
    QMenu* addMenu();
    void setFace(TileFace face);
    /// `start` is called once, after the tile is first painted, so one out of sight costs nothing.
    void whenSeen(std::function<void()> start) { m_whenSeen = std::move(start); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TileFace m_face;
    std::function<void()> m_whenSeen;
};

} // namespace albilande
