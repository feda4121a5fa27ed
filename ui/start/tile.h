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
    static constexpr QSize kPictureSize{280, 190};

    Tile(const QString& title, std::function<void()> press);

    void setFace(TileFace face);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TileFace m_face;
};

} // namespace albilande
