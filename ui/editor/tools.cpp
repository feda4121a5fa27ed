#include "ui/editor/tools.h"

// The tools that both kinds of map have.

#include "maker/needs.h"
#include "maker/survey.h"

#include <QCoreApplication>

namespace albilande {

namespace {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(const Workbench& bench)
        : Tool(bench, tr("Select"),
               tr("Click a place to name it. Drag it to move its label or node. Drag elsewhere to "
                  "pan, and roll the wheel to zoom.")) {}

    bool takes(Point at) const override { return placeAt(at).has_value(); }

    void use(const Line& stroke) override {
        const PlaceId place = *placeAt(stroke.front());
        bench().drafting.select(place);
        if (stroke.size() > 1)
            edit([&](Json& draft) {
                draft["places"][indexOf(place)]["at"] = jsonOf(movedLabel(stroke));
            });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        Tool::preview(canvas,
                      {bench().canvas.labelOf(*placeAt(stroke.front())), movedLabel(stroke)});
    }

private:
    Point movedLabel(const Line& stroke) const {
        return bench().canvas.labelOf(*placeAt(stroke.front())) + stroke.back() - stroke.front();
    }
};

class PaintTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PaintTool)

public:
    PaintTool(const Workbench& bench, Palette palette)
        : Tool(bench, palette == Palette::Faction ? tr("Paint a faction") : tr("Paint terrain"),
               tr("Click places, or drag across them."), palette) {}

    void use(const Line& stroke) override {
        edit([&](Json& draft) {
            for (const Point at : densified(stroke, 6 / bench().canvas.view().scale)) {
                const auto place = placeAt(at);
                if (!place) continue;
                Json& entry = draft["places"][indexOf(*place)];
                if (palette() == Palette::Faction)
                    entry["home"] = scenario()[bench().faction()].id;
                else
                    entry["terrain"] = nameOf(bench().terrain());
            }
        });
    }
};

class LinkTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LinkTool)

public:
    LinkTool(const Workbench& bench, bool roads)
        : Tool(bench, roads ? tr("Road") : tr("Border or crossing"),
               roads ? tr("Drag from one place to another to add a road, or to take one away.")
                     : tr("Black lines are borders, and blue bands are coasts. Drag between two "
                          "regions to add a crossing, or to take a link away.")) {}

    bool showsLinks() const override { return true; }
    bool takes(Point at) const override { return placeAt(at).has_value(); }
    void preview(const Canvas& canvas, const Line& stroke) const override {
        Tool::preview(canvas, {stroke.front(), stroke.back()});
    }

    void use(const Line& stroke) override {
        const PlaceId from = *placeAt(stroke.front());
        const auto to = placeAt(stroke.back());
        if (!to || to == from) return;
        const bool touch =
            scenario().form == MapForm::Roads
            || !drawnBordersOf({scenario()[from].shape, scenario()[*to].shape}).empty();
        edit([&](Json& draft) {
            const Json before = draft;
            toggleLink(draft, touch ? "links" : "crossings", scenario()[from].id,
                       scenario()[*to].id);
            if (!touch) resurvey(draft, before);
        });
    }
};

class EraseTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EraseTool)

public:
    explicit EraseTool(const Workbench& bench)
        : Tool(bench, tr("Erase"),
               tr("Click a place to remove it, or a river, a range of hills or a sea.")) {}

    void use(const Line& stroke) override {
        const Point at = stroke.back();
        edit([&](Json& draft) {
            const Json before = draft;
            if (const auto place = placeAt(at))
                removeEntry(draft, "places", indexOf(*place));
            else
                eraseScenery(draft, at);
            if (scenario().form == MapForm::Regions) resurvey(draft, before);
        });
    }

private:
    void eraseScenery(Json& draft, Point at) const {
        const Backdrop& backdrop = scenario().backdrop;
        const auto eraseFirst = [&](const char* key, const auto& list, const auto& isHit) {
            const auto hit = std::ranges::find_if(list, isHit);
            if (hit != list.end())
                draft["backdrop"][key].erase(static_cast<std::size_t>(hit - list.begin()));
            return hit != list.end();
        };
        const auto isNear = [&](const Line& line) {
            return distance(at, nearestOnOutline({{line}}, at)) * bench().canvas.view().scale < 12;
        };
        if (!eraseFirst("rivers", backdrop.rivers, isNear)
            && !eraseFirst("hills", backdrop.hills, isNear))
            eraseFirst("seas", backdrop.seas,
                       [&](const Polygon& sea) { return contains({sea}, at); });
    }
};

} // namespace

void Tool::preview(const Canvas& canvas, const Line& stroke) const {
    canvas.stroke(stroke, roundPen(canvas.style.selected, 2.5));
}

void Tool::add(const std::function<void(Json&, const std::string&)>& change) const {
    if (edit([&](Json& draft) { change(draft, m_bench.drafting.newName()); }))
        m_bench.drafting.select(idAt<PlaceId>(scenario().places.size() - 1));
}

Toolbox toolsFor(const Workbench& bench, bool running) {
    const bool roads = bench.drafting.scenario().form == MapForm::Roads;
    Toolbox tools;
    tools.push_back(std::make_unique<SelectTool>(bench));
    (roads ? addRoadTools : addRegionTools)(tools, bench, running);
    tools.push_back(std::make_unique<LinkTool>(bench, roads));
    if (!roads && !running && hasArmies(bench.drafting.scenario())) addArmyTool(tools, bench);
    if (!running && hasHolders(bench.drafting.scenario()))
        tools.push_back(std::make_unique<PaintTool>(bench, Tool::Palette::Faction));
    tools.push_back(std::make_unique<PaintTool>(bench, Tool::Palette::Terrain));
    if (!running) tools.push_back(std::make_unique<EraseTool>(bench));
    return tools;
}

} // namespace albilande
