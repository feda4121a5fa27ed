#pragma once

#include "ui/editor/draft_canvas.h"
#include "ui/editor/swatch_list.h"

namespace albilande {

/// What the tools work on.
struct Workbench {
    Drafting& drafting;
    DraftCanvas& canvas;
    std::function<std::size_t()> swatch; ///< which of its own the tool in hand has chosen
    std::function<void(std::size_t)> chooseSwatch;
};

/// One way of changing the map with the mouse.
class Tool {
public:
    Tool(Workbench bench, QString name, QString hint)
        : m_bench(std::move(bench)), m_name(std::move(name)), m_hint(std::move(hint)) {}
    virtual ~Tool() = default;

    const QString& name() const { return m_name; }
    const QString& hint() const { return m_hint; }
    /// What it can paint with. Asked for again after each change.
    virtual std::vector<SwatchItem> swatches() const { return {}; }
    /// Controls of its own, to show while it is in use. Asked for once; the caller owns them.
    virtual QWidget* makeControls() { return nullptr; }
    virtual bool showsLinks() const { return false; }
    /// For its strokes to begin on. A press anywhere else drags the view.
    virtual bool needsAPlace() const { return false; }
    /// A click is a stroke of one point.
    virtual void use(const Line& stroke) = 0;
    virtual void preview(const Canvas& canvas, const Line& stroke) const;

protected:
    const Workbench& bench() const { return m_bench; }
    const Scenario& scenario() const { return m_bench.drafting.scenario(); }
    std::optional<PlaceId> placeAt(Point point) const { return m_bench.canvas.placeAt(point); }
    /// For a tool that needs a place.
    PlaceId grabbed() const { return m_bench.canvas.grabbed().value(); }
    bool edit(const std::function<void(Json&)>& change) const {
        return m_bench.drafting.edit(change);
    }
    /// Adds a place, and picks it out to be named.
    void add(const std::function<void(Json&, const std::string& name)>& change) const;
    /// Shows the stroke, and the places that it has crossed in that colour.
    void previewCrossed(const Canvas& canvas, const Line& stroke, const QColor& colour) const;

private:
    Workbench m_bench;
    QString m_name;
    QString m_hint;
};

struct ToolSlot {
    ToolSign sign;
    char key;
    std::unique_ptr<Tool> tool;
};
using Toolbox = std::vector<ToolSlot>;

/// For a running campaign, only those that leave its places and armies where they are.
Toolbox toolsFor(const Workbench& bench, bool running);
void addRegionTools(Toolbox& tools, const Workbench& bench, bool running);
void addRoadTools(Toolbox& tools, const Workbench& bench, bool running);
void addLinkTools(Toolbox& tools, const Workbench& bench);
void addPaintTools(Toolbox& tools, const Workbench& bench, bool running);

} // namespace albilande
