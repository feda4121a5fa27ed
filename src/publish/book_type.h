#pragma once

#include "core/scenario.h"
#include "publish/article.h"
#include "publish/galley.h"
#include "publish/inks.h"

namespace albilande {

/// Sets the chronicle's words in its period's lettering, for the book and for the preview. It and
/// its galleys refer to the scenario.
struct BookType {
    static constexpr int kSize = 15;
    static constexpr double kLeading = 22;

    const Scenario* scenario = nullptr;
    Inks inks;
    double width = 0;
    bool isJustified = false;
    bool isStruck = false;

    /// The system's best for a book.
    static QFont textFont(int size = kSize);

    /// With no space before or after it. Of a picture, it is only the caption. A paragraph that
    /// `runsOn` from another is indented.
    Galley set(const Block& block, bool runsOn = false) const;
    /// Its first and last lines are not left alone on a page.
    Galley lines(const QString& text, QFont font, const QColor& colour, double leading,
                 Qt::Alignment across = Qt::AlignLeft, double indent = 0) const;
    /// A short double line in the middle.
    Galley ornament() const;

private:
    Galley heading(const Block& block) const;
    Galley paragraphs(const Block& block, bool runsOn) const;
    Galley slip(const Block& block) const;
    Galley notes(const Block& block) const;
    Galley formatted(const Block& block) const;
};

} // namespace albilande
