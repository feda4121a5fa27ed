// The tools that put places and scenery on a map of roads.

#include "cartography/geometry.h"
#include "maker/water.h"
#include "ui/editor/tools.h"

#include <QCoreApplication>

namespace albilande {

namespace {

/// Without the tremor of the hand.
Line tidied(const Line& stroke, const Viewport& view) {
    const std::vector<Line> lines = Geometry::path(stroke).simplified(3 / view.scale).lines();
    return lines.empty() ? stroke : lines.front();
}

class NodeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(NodeTool)

public:
    explicit NodeTool(const Workbench& bench)
        : Tool(bench, tr("Add a place"),
               tr("Click to add a place. Drag out from one to add another with a road to it.")) {}

    void use(const Line& stroke) override {
        if (const auto place = placeAt(stroke.back())) {
            bench().drafting.select(place);
            return;
        }
        add([&](Json& draft, const std::string& name) {
            Json& place = addPlace(draft, name);
            place["at"] = jsonOf(stroke.back());
            if (const auto from = bench().canvas.grabbed())
                toggleLink(draft, "links", scenario()[*from].id, std::string(place["id"]));
        });
    }
};

class SceneryTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SceneryTool)

public:
    SceneryTool(const Workbench& bench, const QString& name, std::string key)
        : Tool(bench, name, tr("Drag along its course.")), m_key(std::move(key)) {}

    void use(const Line& stroke) override {
        if (stroke.size() > 1)
            edit([&](Json& draft) {
                draft["backdrop"][m_key].push_back(jsonOf(tidied(stroke, bench().canvas.view())));
            });
    }

private:
    std::string m_key;
};

class SeaTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SeaTool)

public:
    explicit SeaTool(const Workbench& bench)
        : Tool(
              bench, tr("Sea"),
              tr("Drag along a coast, from edge to edge of the sheet, or right round the water.")) {
    }

    void use(const Line& stroke) override {
        constexpr double kNearTheEdge = 24;
        const Viewport& view = bench().canvas.view();
        const Bounds frame =
            Bounds{view.toAtlas({}), view.toAtlas(view.rect().bottomRight())}.grown(-kNearTheEdge
                                                                                    / view.scale);
        Line towns;
        for (const PlaceId place : scenario().places.ids())
            towns.push_back(bench().canvas.labelOf(place));
        edit([&](Json& draft) {
            const Shape sea =
                stroke.size() > 1 ? seaDrawnBy(tidied(stroke, view), frame, towns) : Shape();
            if (sea.empty())
                throw Error(tr("That encloses no water. Begin and end at the edge of the sheet, or "
                               "go right round.")
                                .toStdString());
            draft["backdrop"]["seas"] = jsonOf(
                Geometry::unionOf({Geometry::area(scenario().backdrop.seas), Geometry::area(sea)})
                    .shape());
        });
    }
};

} // namespace

void addRoadTools(Toolbox& tools, const Workbench& bench, bool running) {
    if (!running) tools.push_back({ToolSign::Node, 'N', std::make_unique<NodeTool>(bench)});
    tools.push_back({ToolSign::River, 'I',
                     std::make_unique<SceneryTool>(bench, SceneryTool::tr("River"), "rivers")});
    tools.push_back({ToolSign::Hills, 'L',
                     std::make_unique<SceneryTool>(bench, SceneryTool::tr("Hills"), "hills")});
    tools.push_back({ToolSign::Sea, 'S', std::make_unique<SeaTool>(bench)});
}

} // namespace albilande
