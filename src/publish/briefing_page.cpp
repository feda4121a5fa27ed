#include "publish/briefing_page.h"

#include "publish/briefing_bands.h"
#include "publish/result_box.h"
#include "render/table_painter.h"

namespace albilande {

namespace {

/// From the most generous to the least. At the last, ordinary text is seven points high.
constexpr std::array<SheetFit, 10> kFits{{{1.15},
                                          {1.07},
                                          {1},
                                          {0.95},
                                          {0.95, SheetFit::NoReminders},
                                          {0.95, SheetFit::NoMap},
                                          {0.95, SheetFit::Tight},
                                          {0.9, SheetFit::Tight},
                                          {0.86, SheetFit::Tight},
                                          {0.86, SheetFit::NoNotes}}};

/// Of its size on a side of its own: a plan that shares one is never less.
constexpr double kLeastPlan = 0.72;
constexpr double kOverPlan = 10;

class BriefingSheet {
public:
    BriefingSheet(Paper& paper, const Publication& publication, int battle)
        : m_paper(paper),
          m_map(*publication.map),
          m_briefing(briefingForPaper(publication.campaign, battle)) {}

    void print() {
        const auto [fit, front] = fittedFront();
        m_paper.finishSheet();
        Compositor compositor(m_paper, fit.scale, m_briefing.title + " · " + m_briefing.code);
        compositor.pour(front);
        const QSizeF room = m_paper.room().size() / fit.scale;
        const double least = resultBox(m_briefing, room.width()).height();
        const double spare = room.height() - heightOf(front) - least;
        compositor.pour({{resultBox(m_briefing, room.width(), spare)}});

        Back back = backFor(fit);
        const double shared = compositor.roomLeft() - heightOf(back.words) - kOverPlan;
        if (spare < 0 && shared >= kLeastPlan * back.planHeight) {
            back.planHeight = std::min(back.planHeight, shared);
            compositor.pour({{space(kOverPlan)}});
        } else {
            back = fittedBack(fit.economy);
            compositor.newPage(back.fit.scale);
        }
        compositor.pour({{bandsFor(back.fit).plan(back.planHeight)}});
        compositor.pour(back.words);
    }

private:
    struct Back {
        SheetFit fit;
        std::vector<Band> words;
        double planHeight = 0;
        bool isPlanWhole = false; ///< it is as wide as the page
    };

    BriefingBands bandsFor(const SheetFit& fit) const {
        return {m_map, m_briefing, m_paper.room().width() / fit.scale, fit};
    }

    Back backFor(const SheetFit& fit) const {
        const QSizeF room = m_paper.room().size() / fit.scale;
        std::vector<Band> words = bandsFor(fit).tableWords();
        // Words so long that they would squeeze the plan run on instead.
        const double left = std::max(room.height() - Compositor::kHeadHeight - heightOf(words),
                                     0.4 * room.height());
        const double whole = TablePainter::heightFor(m_briefing.game.table, room.width());
        return {fit, std::move(words), std::min(whole, left), whole <= left};
    }

    /// Its words shrink a little before its plan does.
    Back fittedBack(SheetFit::Economy economy) const {
        for (const double scale : {1.1, 1.0})
            if (Back back = backFor({scale, economy}); back.isPlanWhole) return back;
        return backFor({0.9, economy});
    }

    /// The first that leaves room for the result, or else the tightest.
    std::pair<SheetFit, std::vector<Band>> fittedFront() const {
        std::pair<SheetFit, std::vector<Band>> tried;
        for (const SheetFit& fit : kFits) {
            const QSizeF room = m_paper.room().size() / fit.scale;
            tried = {fit, bandsFor(fit).front()};
            if (heightOf(tried.second) + resultBox(m_briefing, room.width()).height()
                <= room.height())
                break;
        }
        return tried;
    }

    Paper& m_paper;
    const MapPainter& m_map;
    Briefing m_briefing;
};

} // namespace

void printBriefing(Paper& paper, const Publication& publication, int battle) {
    BriefingSheet(paper, publication, battle).print();
}

} // namespace albilande
