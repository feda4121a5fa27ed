#include "ui/editor/trace_tool.h"

#include "maker/reshaping.h"
#include "maker/tracer.h"

#include <QCoreApplication>

namespace albilande {

namespace {

class TraceTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TraceTool)

public:
    explicit TraceTool(const Workbench& bench)
        : Tool(bench, tr("Trace"), tr("Click inside each region of your picture.")) {}

    void use(const Line& stroke) override {
        if (const auto place = placeAt(stroke.back());
            place && contains(scenario()[*place].shape, stroke.back())) {
            bench().drafting.select(place);
            return;
        }
        add([&](Json& draft, const std::string& name) {
            addRegion(draft, areaAt(stroke.back()), name);
        });
    }

private:
    Shape areaAt(Point at) {
        const QImage& picture = bench().canvas.picture();
        if (picture.isNull()) throw Error(tr("Load a picture of your map first.").toStdString());
        if (const std::pair wanted(picture.cacheKey(), kUsualGap);
            std::exchange(m_traced, wanted) != wanted)
            m_areas = traceAreas(picture, wanted.second);
        const Backdrop& backdrop = scenario().backdrop;
        const double scale = (backdrop.high.x - backdrop.low.x) / picture.width();
        for (const Shape& area : m_areas)
            if (contains(area, (at - backdrop.low) * (1 / scale)))
                return moved(area, [&](Point point) { return backdrop.low + point * scale; });
        throw Error(tr("Nothing closes round that spot. Draw the region by hand.").toStdString());
    }

    std::pair<qint64, double> m_traced;
    std::vector<Shape> m_areas;
};

} // namespace

std::unique_ptr<Tool> makeTraceTool(const Workbench& bench) {
    return std::make_unique<TraceTool>(bench);
}

} // namespace albilande
