#include "document/pack.h"

#include "core/limits.h"
#include "core/say.h"
#include "storage/json_text.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

constexpr std::string_view kPackFormat = "albilande-pack";

} // namespace

void pack(const Campaign& campaign, const PictureFolder& pictures, const QString& path) {
    refuseToReplace(path, {"albilande-campaign", "albilande-scenario"});
    QByteArray bytes = R"({"format": ")" + QByteArray(kPackFormat.data(), kPackFormat.size())
                       + "\", \"version\": 1,\n\"campaign\": "
                       + namingFile(path, [&] { return SaveWriter().bytesOf(Snapshot(campaign)); })
                       + ",\"pictures\": {";
    for (const std::string& name : campaign.notebook().photos()) {
        if (!QFileInfo::exists(pictures.pathOf(name))) continue;
        bytes += (bytes.endsWith('{') ? "\n\"" : ",\n\"") + QByteArray::fromStdString(name)
                 + "\": \"" + readFile(pictures.pathOf(name), limits::kFileBytes).toBase64() + '"';
        if (bytes.size() > limits::kSaveBytes - 3)
            throw FileError(path, Say::tr("would be larger than the limit of %1 MB",
                                          limits::kSaveBytes / limits::kMegabyte));
    }
    writeFile(path, bytes + "}}\n");
}

void unpack(const QString& pack, const QString& save) {
    namingFile(pack, [&] {
        const Json document = parseJson(readFile(pack, limits::kSaveBytes));
        const JsonCursor root(document);
        checkFormat(root, kPackFormat, 1, Say::tr("pack"));
        const Campaign campaign =
            parseSave(QByteArray::fromStdString(root["campaign"].json().dump()));
        std::map<std::string, QByteArray> pictures;
        for (const std::string& name : campaign.notebook().photos())
            if (const auto data = root["pictures"].find(name))
                pictures[name] = QByteArray::fromBase64(QByteArray::fromStdString(data->text()));
        Document::create(save, campaign);
        for (const auto& [name, bytes] : pictures) PictureFolder(save).put(name, bytes);
    });
}

} // namespace albilande
