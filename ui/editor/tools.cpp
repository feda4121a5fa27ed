#include "ui/editor/tools.h"

// What all tools share, and the two that every map has.

#include <QCoreApplication>

namespace albilande {

namespace {

class SelectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    explicit SelectTool(const Workbench& bench)
        : Tool(bench, tr("Select"),
               tr("Click a place and type its name. Drag it to move its label. Drag elsewhere to "
                  "pan, and roll the wheel to zoom.")) {}

    bool needsAPlace() const override { return true; }

    void use(const Line& stroke) override {
        const PlaceId place = grabbed();
        bench().drafting.select(std::nullopt); // so that a second click offers its name again
        bench().drafting.select(place);
        if (stroke.size() > 1)
            edit([&](Json& draft) {
                draft["places"][indexOf(place)]["at"] = jsonOf(movedLabel(stroke));
            });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        Tool::preview(canvas, {bench().canvas.labelOf(grabbed()), movedLabel(stroke)});
    }

private:
    Point movedLabel(const Line& stroke) const {
        return bench().canvas.labelOf(grabbed()) + stroke.back() - stroke.front();
    }
};

class EraseTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(EraseTool)

public:
    explicit EraseTool(const Workbench& bench)
        : Tool(bench, tr("Erase"),
               tr("Click a place to remove it, or drag across several. A click also removes a "
                  "river, a range of hills or a sea.")) {}

    void use(const Line& stroke) override {
        const std::vector<PlaceId> places = bench().canvas.placesAlong(stroke);
        if (places.empty()) {
            edit([&](Json& draft) { eraseScenery(draft, stroke.back()); });
            return;
        }
        bench().drafting.select(std::nullopt);
        edit([&](Json& draft) { removePlaces(draft, places); });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        previewCrossed(canvas, stroke, canvas.style.ink);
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
    canvas.stroke(stroke, flatPen(canvas.style.halo, 5));
    canvas.stroke(stroke, roundPen(canvas.style.selected, 2.5));
}

void Tool::add(const std::function<void(Json&, const std::string&)>& change) const {
    if (edit([&](Json& draft) { change(draft, m_bench.drafting.newName()); }))
        m_bench.drafting.select(idAt<PlaceId>(scenario().places.size() - 1));
}

void Tool::previewCrossed(const Canvas& canvas, const Line& stroke, const QColor& colour) const {
    for (const PlaceId place : m_bench.canvas.placesAlong(stroke))
        m_bench.canvas.tint(canvas, place, faded(colour, 0.5));
    Tool::preview(canvas, stroke);
}

Toolbox toolsFor(const Workbench& bench, bool running) {
    const bool roads = bench.drafting.scenario().form == MapForm::Roads;
    Toolbox tools;
    tools.push_back({ToolSign::Select, 'V', std::make_unique<SelectTool>(bench)});
    if (!roads) addRegionTools(tools, bench, running);
    if (roads) addRoadTools(tools, bench, running);
    addLinkTools(tools, bench);
    addPaintTools(tools, bench, running);
    if (!running) tools.push_back({ToolSign::Erase, 'E', std::make_unique<EraseTool>(bench)});
    return tools;
}

} // namespace albilande
