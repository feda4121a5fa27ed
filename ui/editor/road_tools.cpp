// The tools that put nodes, armies and scenery on a map of roads.

#include "cartography/figure.h"
#include "maker/editable.h"
#include "maker/needs.h"
#include "ui/editor/tools.h"

#include <QCoreApplication>

namespace albilande {

namespace {

class NodeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(NodeTool)

public:
    explicit NodeTool(const Workbench& bench)
        : Tool(bench, tr("Node"),
               tr("Click to add a place. Drag out from one to add another with a road to it."),
               Palette::Terrain) {}

    void use(const Line& stroke) override {
        if (const auto place = placeAt(stroke.back())) {
            bench().drafting.select(place);
            return;
        }
        add([&](Json& draft, const std::string& name) {
            Json& place = addPlace(draft, name);
            place.update({{"at", jsonOf(stroke.back())}, {"terrain", nameOf(bench().terrain())}});
            if (const auto from = placeAt(stroke.front()))
                toggleLink(draft, "links", scenario()[*from].id, std::string(place["id"]));
        });
    }
};

class ArmyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ArmyTool)

public:
    explicit ArmyTool(const Workbench& bench)
        : Tool(bench, tr("Army"),
               tr("Click a place to raise an army there, or to disband one. Drag an army to move "
                  "it."),
               Palette::Faction) {}

    bool takes(Point at) const override { return placeAt(at).has_value(); }

    void use(const Line& stroke) override {
        const PlaceId from = *placeAt(stroke.front());
        const PlaceId to = placeAt(stroke.back()).value_or(from);
        const auto army = static_cast<std::size_t>(
            std::ranges::find(scenario().armies, std::optional(from), &Host::place)
            - scenario().armies.begin());
        edit([&](Json& draft) {
            if (army == scenario().armies.size())
                raiseArmy(draft, scenario()[bench().faction()].id, indexOf(to));
            else if (to == from)
                removeEntry(draft, "armies", army);
            else
                draft["armies"][army]["place"] = scenario()[to].id;
        });
    }
};

class SceneryTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SceneryTool)

public:
    SceneryTool(const Workbench& bench, const QString& name, std::string key)
        : Tool(bench, name,
               key == "seas" ? tr("Drag right round the water.") : tr("Drag along its course.")),
          m_key(std::move(key)) {}

    void use(const Line& stroke) override {
        if (stroke.size() < 3) return;
        Line line =
            Figure::path(stroke).simplified(3 / bench().canvas.view().scale).lines().front();
        if (m_key == "seas") line.push_back(line.front());
        if (m_key == "seas" && line.size() < 4) return;
        edit([&](Json& draft) {
            draft["backdrop"][m_key].push_back(m_key == "seas" ? Json::array({jsonOf(line)})
                                                               : jsonOf(line));
        });
    }

private:
    std::string m_key;
};

} // namespace

void addArmyTool(Toolbox& tools, const Workbench& bench) {
    tools.push_back(std::make_unique<ArmyTool>(bench));
}

void addRoadTools(Toolbox& tools, const Workbench& bench, bool running) {
    if (!running) tools.push_back(std::make_unique<NodeTool>(bench));
    if (!running && hasArmies(bench.drafting.scenario())) addArmyTool(tools, bench);
    tools.push_back(std::make_unique<SceneryTool>(bench, SceneryTool::tr("River"), "rivers"));
    tools.push_back(std::make_unique<SceneryTool>(bench, SceneryTool::tr("Hills"), "hills"));
    tools.push_back(std::make_unique<SceneryTool>(bench, SceneryTool::tr("Sea"), "seas"));
}

} // namespace albilande
