#pragma once

#include "maker/draft.h"

#include <QString>

namespace albilande {

/// The areas in a GeoJSON file.
class GeoJson {
public:
    /// Throws Error if it has none.
    explicit GeoJson(const Json& document);
    /// Throws FileError.
    static GeoJson fromFile(const QString& path);

    struct Feature {
        Json properties;
        Shape shape;
    };

    const std::vector<Feature>& features() const { return m_features; }
    /// Every property that could name the regions, the likeliest first.
    std::vector<std::string> nameProperties() const;
    /// Whether it is a Fantasy Map Generator's cells, which are gathered into their provinces.
    bool isCells() const;
    /// Whether its coordinates are longitudes and latitudes, and not already flat.
    bool isOnTheGlobe() const;

private:
    void read(const JsonCursor& at, const Json& properties);

    std::vector<Feature> m_features;
    std::string m_system;
};

/// A playable area scenario. Throws Error for an unknown property, or too few or many regions.
Json scenarioFrom(const GeoJson& map, const std::string& title,
                  const std::optional<std::string>& nameProperty = std::nullopt,
                  const std::string& period = {});

} // namespace albilande
