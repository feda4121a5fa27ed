#include "ui/start/own_map.h"

#include "maker/editable.h"
#include "maker/frontiers.h"
#include "maker/map_import.h"
#include "maker/traced_map.h"
#include "publish/photos.h"
#include "storage/files.h"
#include "text/cut_text.h"
#include "text/words.h"
#include "ui/editor/draft_pictures.h"

#include <QMimeDatabase>

namespace albilande {

namespace {

OwnLand tracedLand(const OwnMap& map, const std::string& period) {
    OwnLand land{blankDraft("area", titleFromFileName(map.path), period)};
    setBackdrop(land.draft, map.path);
    // At the size at which it is kept, so that its pixels are the draft's units.
    const Json corner = land.draft["backdrop"]["corners"][1];
    const QImage picture =
        readPicture(map.path, std::max(corner[0].get<int>(), corner[1].get<int>()));
    Json traced = land.draft;
    try {
        traceIntoDraft(traced, picture, {});
    } catch (const Error&) {
        return land; // it can still be traced click by click
    }
    if (map.inForeignLand) surroundWithLand(traced);
    return {std::move(traced)};
}

OwnLand importedLand(const OwnMap& map, const std::string& period) {
    const MapFile file = readMapFile(map.path);
    ImportedMap imported = namingFile(map.path, [&] {
        return draftFromMap(
            file, {titleFromFileName(map.path), map.nameProperty, period, map.inForeignLand});
    });
    OwnLand land{std::move(imported.draft), {}, std::move(imported.remarks)};
    for (const std::string& key : file.nameProperties())
        land.nameProperties.emplace_back(
            key, cutTo(Words::of(MapFile::nameOf(file.features.back(), key)), 40));
    return land;
}

} // namespace

bool isPictureFile(const QString& path) {
    const QString type = QMimeDatabase().mimeTypeForFile(path).name();
    return type.startsWith("image/") && !type.startsWith("image/svg");
}

OwnLand readOwnLand(const OwnMap& map, const std::string& period) {
    return isPictureFile(map.path) ? tracedLand(map, period) : importedLand(map, period);
}

} // namespace albilande
