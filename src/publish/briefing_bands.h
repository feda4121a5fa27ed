#pragma once

#include "publish/compositor.h"
#include "render/map_painter.h"
#include "text/briefing.h"

#include <QCoreApplication>

namespace albilande {

/// How a briefing is made to fit the front of its sheet.
struct SheetFit {
    /// Each gives up more than the last, and none gives up anything that the game needs.
    enum Economy : std::uint8_t {
        None,
        NoReminders, ///< the notes on troop types go to the back
        NoMap,
        Tight,
        NoNotes ///< those on companies, marks and conditions go to the back too
    };

    double scale = 1;
    Economy economy = None;
};

/// The parts of a printed briefing, set to a width. They refer to the map and the briefing.
class BriefingBands {
    Q_DECLARE_TR_FUNCTIONS(BriefingBands)

public:
    BriefingBands(const MapPainter& map, const Briefing& briefing, double width,
                  const SheetFit& fit);

    /// All but the result.
    std::vector<Band> front() const;
    Galley plan(double height) const;
    /// What goes under the plan.
    std::vector<Band> tableWords() const;

private:
    Galley heading() const;
    Band situation() const;
    std::vector<Band> mission() const;
    Band armies() const;
    Galley troopNotes() const;
    Galley gap() const;

    const MapPainter& m_map;
    const Briefing& m_briefing;
    double m_width;
    double m_half;
    SheetFit::Economy m_economy;
};

} // namespace albilande
