#include "ui/window/file_kind.h"

#include "core/limits.h"
#include "publish/pack.h"
#include "storage/files.h"
#include "storage/json_text.h"
#include "storage/save_file.h"
#include "ui/start/own_map.h"

namespace albilande {

namespace {

FileKind kindOfText(const QString& path) {
    if (identityOfSave(path)) return FileKind::Save;
    try {
        const QByteArray text = asUtf8(readFile(path, limits::kFileBytes));
        // A save holds a scenario, so it is looked for first.
        if (text.contains(R"("albilande-campaign")")) return FileKind::Save;
        if (text.contains(R"("albilande-scenario")")) return FileKind::Scenario;
        if (text.contains(R"("coordinates")")) return FileKind::RealMap;
        if (text.contains("\neach turn")) return FileKind::Rulebook;
    } catch (const Error&) {
        return FileKind::Other; // whatever is then asked to read it will say why it cannot
    }
    return FileKind::Other;
}

} // namespace

FileKind kindOfFile(const QString& path) {
    const auto endsWith = [&](const char* suffix) {
        return path.endsWith(suffix, Qt::CaseInsensitive);
    };
    if (endsWith(kSaveSuffix)) return FileKind::Save;
    if (endsWith(kPackSuffix)) return FileKind::Pack;
    if (endsWith(".rules")) return FileKind::Rulebook;
    if (endsWith(".geojson") || endsWith(".svg")) return FileKind::RealMap;
    return isPictureFile(path) ? FileKind::Picture : kindOfText(path);
}

} // namespace albilande
