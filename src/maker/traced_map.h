#pragma once

#include "maker/draft.h"
#include "maker/tracer.h"

#include <functional>
#include <map>

namespace albilande {

/// Gives a draft with no places one for each click, or with none for each region that is found.
/// They are in the picture's pixels. Throws Error if there are none, or too many.
void traceIntoDraft(Json& draft, const QImage& picture, Tracer::Clicks clicks);

/// Tracing click by click, while the draft is also changed in other ways. Each click is weighed
/// with all the others, and redraws the regions whose outlines are still as they were traced.
/// Points are in the draft's units. Each change throws Error, with a hint, if it would do nothing.
class TracedMap {
public:
    using Namer = std::function<std::string()>;

    /// `corners` are where the picture lies in the draft.
    TracedMap(const QImage& picture, const Bounds& corners);

    /// The place that a click would only trace again.
    std::optional<PlaceId> placeAlreadyAt(const Scenario& scenario, Point at) const;

    void addRegion(Json& draft, Point at, const Namer& nextName);
    void addEveryRegion(Json& draft, const Namer& nextName);
    /// A place with nothing else in it goes.
    void markSea(Json& draft, Point at);

    const Bounds& corners() const { return m_corners; }

private:
    struct Traced {
        Point click;
        std::set<std::size_t> outlines; ///< the hash of each that it was given, for undo's sake
    };
    enum class Standing : std::uint8_t { AsTraced, Reshaped, Unknown };

    Standing standingOf(const Place& place) const;
    Point clickOf(const Place& place) const;
    Point toPicture(Point at) const;
    Line seaOf(const Scenario& scenario) const;
    Tracer::Clicks clicksOf(const Scenario& scenario, const Line& added, const Line& sea) const;
    /// The width of what is too thin to keep.
    double hair() const;
    /// Those that are not to be traced again, less what the click takes from them.
    Outlines outlinesToKeep(Json& draft, const Scenario& scenario, const std::vector<Shape>& traced,
                            Point click) const;
    void retrace(Json& draft, const Line& added, const Line& sea, const Namer& nextName);

    Tracer m_tracer;
    Bounds m_corners;
    Point m_pixel;
    std::map<std::string, Traced> m_traced;
    /// The clicks in the sea that went with each state of the outlines, so that undo takes them
    /// back.
    std::map<std::size_t, Line> m_seas;
    Line m_latestSea;
    mutable std::map<std::size_t, Point> m_hearts; ///< of the other outlines, by their hashes
};

} // namespace albilande
