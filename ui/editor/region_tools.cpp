// The tools that make and reshape regions.

#include "maker/reshaping.h"
#include "ui/editor/tools.h"
#include "ui/editor/trace_tool.h"

#include <QCoreApplication>

namespace albilande {

namespace {

class DrawTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(DrawTool)

public:
    explicit DrawTool(const Workbench& bench)
        : Tool(bench, tr("Draw"),
               tr("Drag right round a new region. Run over its neighbours freely: it takes only "
                  "what is not theirs.")) {}

    void use(const Line& stroke) override {
        if (stroke.size() < 3) return;
        Line ring = stroke;
        ring.push_back(ring.front());
        add([&](Json& draft, const std::string& name) { addRegion(draft, {{ring}}, name); });
    }
};

class SplitTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SplitTool)

public:
    explicit SplitTool(const Workbench& bench)
        : Tool(bench, tr("Split"), tr("Drag a stroke right across one region or several.")) {}

    void use(const Line& stroke) override {
        if (stroke.size() > 1)
            add([&](Json& draft, const std::string&) {
                splitRegions(draft, stroke, [&] { return bench().drafting.newName(); });
            });
    }
};

class MergeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MergeTool)

public:
    explicit MergeTool(const Workbench& bench)
        : Tool(bench, tr("Merge"),
               tr("Drag from the region to keep, through all those that it takes in.")) {}

    void use(const Line& stroke) override {
        const std::vector<PlaceId> places = bench().canvas.placesAlong(stroke);
        bench().drafting.select(std::nullopt);
        edit([&](Json& draft) {
            if (places.size() < 2)
                throw Error(tr("Drag through two regions or more.").toStdString());
            mergeRegions(draft, places.front(), {places.begin() + 1, places.end()});
        });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        previewCrossed(canvas, stroke, canvas.style.selected);
    }
};

class PullTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PullTool)

public:
    explicit PullTool(const Workbench& bench)
        : Tool(bench, tr("Drag a border"),
               tr("Drag a border or a coast. The regions on both sides follow. Zoom in for finer "
                  "work.")) {}

    void use(const Line& stroke) override {
        if (stroke.size() > 1)
            edit([&](Json& draft) { pullBorders(draft, stroke.front(), stroke.back(), reach()); });
    }

    void preview(const Canvas& canvas, const Line& stroke) const override {
        for (const Place& place : scenario().places)
            if (const Shape shape = pulled(place.shape, stroke.front(), stroke.back(), reach());
                shape != place.shape)
                canvas.stroke(shape, flatPen(canvas.style.selected, 2));
    }

private:
    double reach() const { return 55 / bench().canvas.view().scale; }
};

class FrontierTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FrontierTool)

public:
    explicit FrontierTool(const Workbench& bench)
        : Tool(bench, tr("Sea or frontier"),
               tr("Click an outer edge to make it a land frontier, where no fleet sails, or sea "
                  "again.")) {}

    bool showsLinks() const override { return true; }
    void use(const Line& stroke) override {
        edit([&](Json& draft) { toggleFrontier(draft, stroke.back()); });
    }
};

} // namespace

void addRegionTools(Toolbox& tools, const Workbench& bench, bool running) {
    if (!running) {
        tools.push_back({ToolSign::Trace, 'T', makeTraceTool(bench)});
        tools.push_back({ToolSign::Draw, 'D', std::make_unique<DrawTool>(bench)});
        tools.push_back({ToolSign::Split, 'S', std::make_unique<SplitTool>(bench)});
        tools.push_back({ToolSign::Merge, 'M', std::make_unique<MergeTool>(bench)});
    }
    tools.push_back({ToolSign::Bend, 'B', std::make_unique<PullTool>(bench)});
    tools.push_back({ToolSign::Frontier, 'F', std::make_unique<FrontierTool>(bench)});
}

} // namespace albilande
