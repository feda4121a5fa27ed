#include "publish/pack.h"

#include "core/limits.h"
#include "core/say.h"
#include "document/document.h"
#include "publish/photos.h"
#include "storage/json_text.h"

#include <nlohmann/json.hpp>

namespace albilande {

namespace {

constexpr std::string_view kPackFormat = "albilande-pack";

} // namespace

void pack(const Publication& publication, const QString& path, Replace replace) {
    const Campaign campaign = publication.campaign.forSharing();
    QByteArray bytes = R"({"format": ")" + QByteArray(kPackFormat.data(), kPackFormat.size())
                       + "\", \"version\": 1,\n\"campaign\": "
                       + namingFile(path, [&] { return SaveWriter().bytesOf(Snapshot(campaign)); })
                       + ",\"pictures\": {";
    const std::set<std::string> names = campaign.notebook().photos();
    for (double done = 0; const std::string& name : names) {
        publication.progress(done++ / static_cast<double>(names.size()));
        const QByteArray photo = bareCopyOf(publication.pictures, name);
        if (photo.isEmpty()) continue;
        bytes += (bytes.endsWith('{') ? "\n\"" : ",\n\"") + QByteArray::fromStdString(name)
                 + "\": \"" + photo.toBase64() + '"';
        if (bytes.size() > limits::kSaveBytes - 3)
            throw FileError(path, wouldPassLimit(limits::kSaveBytes));
    }
    writeOutput(path, replace, bytes + "}}\n");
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
        for (const auto& [name, bytes] : pictures) picturesOf(save, campaign).put(name, bytes);
    });
}

} // namespace albilande
