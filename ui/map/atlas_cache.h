#pragma once

#include "cartography/atlas.h"

#include <QString>

namespace albilande {

/// Keeps the latest few atlases in the user's cache folder, since to work out a large map takes
/// longer than all the rest of opening a campaign. Once made, it is safe on any thread.
class AtlasCache {
public:
    static constexpr int kMostKept = 24;

    AtlasCache();

    /// The one that is kept, or else a new one, which is kept if it can be.
    Atlas atlasOf(const Scenario& scenario) const;
    /// None unless this build of the program kept it, and it is undamaged.
    std::optional<Atlas> find(const Scenario& scenario) const;
    const QString& folder() const { return m_folder; }

private:
    QString pathOf(const Scenario& scenario) const;

    QString m_folder;
    QString m_build;
};

} // namespace albilande
