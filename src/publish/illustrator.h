#pragma once

#include "publish/article.h"
#include "publish/map_export.h"
#include "publish/photos.h"
#include "publish/web_page.h"

namespace albilande {

/// Draws a chronicle's pictures, one at a time. It refers to the publication.
class Illustrator {
public:
    /// Its pictures are about `side` pixels long, and photos a little more.
    explicit Illustrator(const Publication& publication, int side = 1000);

    QImage imageOf(const Illustration& picture);
    /// As a file, whose name has its number among those that have been asked for.
    Picture fileOf(const Illustration& picture);
    /// Its height to its width, for much less than it takes to draw.
    double shapeOf(const Illustration& picture);
    /// A line for each photo that was missing or damaged.
    QStringList troubles() const { return m_troubles.lines(); }

private:
    MapCameraman& cameraman();
    QImage planOf(int battle) const;

    const Publication& m_publication;
    int m_side;
    std::optional<MapCameraman> m_cameraman;
    PhotoTroubles m_troubles;
    std::map<std::string, double> m_photoShapes;
    int m_files = 0;
};

} // namespace albilande
