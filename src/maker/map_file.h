#pragma once

#include "cartography/plane.h"
#include "core/json_cursor.h"

#include <QByteArray>
#include <QString>
#include <nlohmann/json.hpp>

namespace albilande {

/// The areas in a GeoJSON or an SVG file. Their y runs upwards.
struct MapFile {
    static constexpr std::size_t kMostPoints = 2'000'000;

    struct Feature {
        Json properties;
        Shape shape;
    };
    enum class Kind : std::uint8_t {
        Globe,   ///< in longitudes and latitudes
        Flat,    ///< already projected
        Cells,   ///< a Fantasy Map Generator's, which are gathered into their provinces
        Drawing, ///< an SVG, where what has no name is ornament
    };

    /// Every property that could name the regions, the likeliest first.
    std::vector<std::string> nameProperties() const;
    /// Empty if it has none.
    static std::string nameOf(const Feature& feature, const std::string& property);

    std::vector<Feature> features;
    Kind kind = Kind::Flat;
};

/// Throws Error if it has no areas, and says what it is if it is another kind of file.
MapFile parseMapFile(const QByteArray& bytes);
/// Throws FileError.
MapFile readMapFile(const QString& path);

[[noreturn]] void refuseTooManyPoints();

} // namespace albilande
