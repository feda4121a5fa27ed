#pragma once

#include "publish/galley.h"
#include "publish/paper.h"

#include <array>
#include <span>

namespace albilande {

/// Galleys that run side by side.
struct Band {
    static constexpr double kGutter = 20;

    Galley left;
    Galley right{};
    double rightAt = 0;              ///< from the left margin
    std::array<Galley, 2> resumed{}; ///< what heads each galley if it runs on to another page

    /// Of each of two equal columns.
    static double halfOf(double width) { return (width - kGutter) / 2; }
    static Band halves(Galley left, Galley right, double width);
    /// One galley, cut into two columns as evenly as it can be.
    static Band balanced(const Galley& galley, double width);

    double height() const { return std::max(left.height(), right.height()); }
};

double heightOf(const std::vector<Band>& bands);

/// Puts bands on pages, one under another, beginning with a new page.
class Compositor {
public:
    /// The room that `runningHead` takes on each page after the first.
    static constexpr double kHeadHeight = 24;

    /// Everything is printed `scale` times as large as it was set.
    Compositor(Paper& paper, double scale, QString runningHead);

    double roomLeft() const { return m_paper.room().height() / m_scale - m_top; }
    /// Whatever is left over runs on to more pages.
    void pour(const std::vector<Band>& bands);
    void newPage(double scale);

private:
    void runOn(const Band& band);
    /// Takes as many from the front of `strips` as there is room for, and returns their height.
    double place(std::span<const Strip>& strips, double left, const Galley& head);

    Paper& m_paper;
    double m_scale;
    QString m_runningHead;
    double m_top = 0;
    bool m_isFresh = true;
};

} // namespace albilande
