#pragma once

#include "campaign/campaign.h"
#include "document/picture_folder.h"
#include "render/pictures.h"

#include <QStringList>

namespace albilande {

/// As decodePicture, from a file. Throws FileError.
QImage readPicture(const QString& path, int longestSide);

/// Copies a picture into the folder as it is, and gives its name there. Throws FileError.
std::string importPhoto(const PictureFolder& folder, const QString& path);

/// Gathers what is wrong with a campaign's photos, to tell the player where each belongs.
class PhotoTroubles {
public:
    explicit PhotoTroubles(const Campaign& campaign) : m_campaign(campaign) {}

    /// The cause is such as "is missing".
    void add(const std::string& name, const std::string& cause) { m_causes[name] = cause; }
    /// Notes it if only its beginning is there.
    void checkWhole(const std::string& name, const QByteArray& file);
    QStringList lines() const;

private:
    const Campaign& m_campaign;
    std::map<std::string, std::string> m_causes;
};

/// The file as it was given. Throws Error, whose words do not name it.
QByteArray storedPhoto(const PictureFolder& folder, const std::string& name);

/// One that is missing or damaged is noted, and keeps its place as a grey card.
QImage loadPhoto(const PictureFolder& folder, const std::string& name, int longestSide,
                 PhotoTroubles& troubles);

/// A line for each of these pictures in a scenario that cannot be decoded.
QStringList troublesWithPictures(const Scenario& scenario, const std::set<std::string>& names);

} // namespace albilande
