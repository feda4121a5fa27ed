// The tools that join places: borders, crossings and roads, and the further routes.

#include "core/name_check.h"
#include "core/spelling.h"
#include "maker/adjacency.h"
#include "render/routes.h"
#include "rulebook/rulebook.h"
#include "text/words.h"
#include "ui/editor/map_sketch.h"
#include "ui/editor/tools.h"
#include "ui/theme/theme.h"
#include "ui/widgets/form.h"

#include <QLineEdit>

namespace albilande {

namespace {

class LinkTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(LinkTool)

public:
    LinkTool(const Workbench& bench, bool roads)
        : Tool(bench, roads ? tr("Road") : tr("Crossing"),
               roads ? tr("Drag from one place to another to add a road, or to take one away.")
                     : tr("Dark lines are borders, and blue bands are coasts. Drag between two "
                          "regions to add a crossing, or to take a link away.")) {}

    bool showsLinks() const override { return true; }
    bool needsAPlace() const override { return true; }
    void preview(const Canvas& canvas, const Line& stroke) const override {
        Tool::preview(canvas, {stroke.front(), stroke.back()});
    }

    void use(const Line& stroke) override {
        const PlaceId from = grabbed();
        const auto to = placeAt(stroke.back());
        if (!to || to == from) return;
        const bool touch =
            scenario().form == MapForm::Roads
            || !drawnBordersOf({scenario()[from].shape, scenario()[*to].shape}).empty();
        edit([&](Json& draft) {
            const Json before = draft;
            toggleLink(draft, touch ? "links" : "crossings", scenario()[from].id,
                       scenario()[*to].id);
            if (!touch) updateAdjacency(draft, before);
        });
    }
};

class RouteTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(RouteTool)

public:
    explicit RouteTool(const Workbench& bench)
        : Tool(bench, tr("Other routes"),
               tr("A railway, a river or any way that the rules can name. Drag through the places "
                  "on it, and over a stretch again to take that away.")) {}

    bool needsAPlace() const override { return true; }

    std::vector<SwatchItem> swatches() const override {
        std::vector<SwatchItem> all;
        for (const std::string& name : routes())
            all.push_back(
                {Words::of(name), [route = all.size()](QPainter& painter, const QRectF& box) {
                     painter.setPen(routePen(Theme::current().map, route));
                     painter.drawLine(box.bottomLeft(), box.topRight());
                 }});
        return all;
    }

    QWidget* makeControls() override {
        auto* name = new QLineEdit;
        name->setAccessibleName(tr("Name of a new route"));
        name->setPlaceholderText(tr("A new one, such as rail"));
        auto* add = new Button(tr("Add"), [this, name] {
            if (addRoute(name->text())) name->clear();
        });
        QObject::connect(name, &QLineEdit::returnPressed, add, &Button::click);
        auto* controls = new QWidget;
        controls->setLayout(
            columnOf({rowOf({name, add}, 4),
                      new Button(
                          tr("Remove this route"), [this] { removeRoute(); }, Button::Look::Quiet)},
                     2));
        return controls;
    }

    void use(const Line& stroke) override {
        const std::vector<PlaceId> way = bench().canvas.placesAlong(stroke);
        edit([&](Json& draft) {
            Json stretches{{"links", draft["routes"][keyIn(draft, chosen())]}};
            if (stretches["links"].is_null()) stretches["links"] = Json::array();
            for (std::size_t i = 1; i < way.size(); ++i)
                toggleLink(stretches, "links", scenario()[way[i - 1]].id, scenario()[way[i]].id);
            draft["routes"][keyIn(draft, chosen())] = stretches["links"];
        });
    }

private:
    /// The scenario's, and then any more that its rulebook names.
    std::vector<std::string> routes() const {
        std::vector<std::string> all;
        for (const auto& [name, links] : scenario().routes) all.push_back(name);
        for (const rulebook::Name& name :
             scenario().rulebook->routes | std::views::drop(rulebook::kByFleet + 1))
            if (std::ranges::count(all, lowered(name.text)) == 0) all.push_back(lowered(name.text));
        return all;
    }

    std::string chosen() const {
        if (routes().empty())
            throw Error(tr("Add a route first, and give it a name.").toStdString());
        return routes().at(bench().swatch());
    }

    /// As a typed file may have spelt it.
    static std::string keyIn(const Json& draft, const std::string& route) {
        const Json all = draft.value("routes", Json());
        for (const auto& each : all.items())
            if (lowered(trimmed(each.key())) == route) return each.key();
        return route;
    }

    bool addRoute(const QString& typed) const {
        const std::string name = lowered(typed.simplified().toStdString());
        const bool added = edit([&](Json& draft) {
            if (const auto fault = faultInName(name))
                throw Error(tr("The name of a route %1.").arg(Words::of(*fault)).toStdString());
            if (scenario().routes.contains(name)
                || std::ranges::count(scenario().rulebook->routes
                                          | std::views::take(rulebook::kByFleet + 1),
                                      name, &rulebook::Name::text)
                       > 0)
                throw Error(tr("There is a route of that name already.").toStdString());
            draft["routes"][name] = Json::array();
        });
        if (added)
            bench().chooseSwatch(static_cast<std::size_t>(
                std::distance(scenario().routes.begin(), scenario().routes.find(name))));
        return added;
    }

    void removeRoute() const {
        edit([&](Json& draft) {
            const std::string key = keyIn(draft, chosen());
            if (draft.contains("routes")) draft["routes"].erase(key);
        });
    }
};

} // namespace

void addLinkTools(Toolbox& tools, const Workbench& bench) {
    const bool roads = bench.drafting.scenario().form == MapForm::Roads;
    tools.push_back({ToolSign::Road, roads ? 'R' : 'C', std::make_unique<LinkTool>(bench, roads)});
    tools.push_back({ToolSign::Route, 'O', std::make_unique<RouteTool>(bench)});
}

} // namespace albilande
