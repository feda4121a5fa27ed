#pragma once

#include "core/scenario.h"
#include "render/map_style.h"

#include <QPainter>

namespace albilande {

/// A chart of a war's figures, with all its words.
struct Graph {
    enum class Form : std::uint8_t {
        Lines,  ///< one for each series, over the turns
        Shares, ///< the series stacked, out of 100
        Bars
    };

    struct Series {
        FactionId side{};
        QPolygonF points{}; ///< turn and value, in the order of the turns
        QString figure{};   ///< the last value, for the key
    };
    struct Tick {
        int turn = 0;
        QString label;
    };
    /// A battle, under its turn.
    struct Pip {
        int turn = 0;
        std::optional<FactionId> winner;
    };
    struct Part {
        std::optional<FactionId> side;
        int count = 0;
        bool isFaint = false;
    };
    struct Bar {
        QString label;
        std::optional<FactionId> arms;
        std::vector<Part> parts;
        QString figure;
    };

    /// With nothing to draw, the note goes in the middle and says why.
    bool isEmpty() const { return series.empty() && bars.empty(); }

    Form form{};
    QString title{};
    QString note{};
    int turns = 1;
    std::vector<Series> series{};
    std::vector<Tick> ticks{};
    std::vector<Pip> pips{};
    std::vector<Bar> bars{};
};

/// On whatever is there, which should be the style's paper. It leaves `corner` pixels clear at the
/// right of the title. Gives the box across which the turns run; empty if there are none.
QRectF paintGraph(QPainter& painter, const QRectF& box, const Graph& graph,
                  const Scenario& scenario, const MapStyle& style, double corner);

} // namespace albilande
