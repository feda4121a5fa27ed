#include "publish/pack.h"

#include "core/say.h"
#include "document/document.h"
#include "publish/edition.h"
#include "publish/photos.h"
#include "storage/zip_pack.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace albilande {
namespace {

/// Of the scenario that a campaign began with, and of every revision.
QStringList troublesWithScenarios(const Campaign& campaign) {
    Scenario all = *campaign.origin().scenario;
    for (const auto& action : campaign.history().actions())
        if (action->scenario)
            for (const auto& [name, text] : action->scenario->pictures) all.pictures[name] = text;
    std::set<std::string> names;
    for (const auto& [name, text] : all.pictures) names.insert(name);
    return troublesWithPictures(all, names);
}

/// A save is made from its scenarios' text alone, so only that is changed.
QByteArray bareSaveOf(const Campaign& campaign) {
    const auto makeBare = [](std::shared_ptr<const Scenario>& scenario) {
        if (scenario->pictures.empty()) return;
        Json source = Json::parse(scenario->source);
        removePictureMetadata(source);
        auto bare = std::make_shared<Scenario>(*scenario);
        bare->source = source.dump();
        scenario = std::move(bare);
    };
    Snapshot snapshot(campaign);
    makeBare(snapshot.origin.scenario);
    for (auto& action : snapshot.actions) {
        if (!action->scenario) continue;
        auto bare = std::make_shared<Action>(*action);
        makeBare(bare->scenario);
        action = std::move(bare);
    }
    return SaveWriter().bytesOf(snapshot);
}

/// What is damaged is still put in the folder, since it may be the only copy.
void unpackPhoto(PackReader& reader, const std::string& name, const PictureFolder& folder,
                 PhotoTroubles& troubles) {
    QByteArray file;
    try {
        if (!folder.pathOf(name).isEmpty()) file = reader.photo(name);
        if (file.isEmpty()) throw Error(Say::tr("is not in the pack"));
        checkPicture(file);
        troubles.checkWhole(name, file);
    } catch (const Error& error) {
        troubles.add(name, error.what());
    }
    if (!file.isEmpty() && !QFileInfo::exists(folder.pathOf(name))) folder.put(name, file);
}

} // namespace

QStringList pack(const Publication& publication, const QString& path, Replace replace) {
    Campaign campaign = publication.campaign.forSharing();
    campaign.annotate([&](Notebook& notebook) {
        const Publication shared{campaign, publication.map, publication.pictures,
                                 [&](double) { publication.progress(0); }, publication.name};
        for (const std::string& key : abandonedRewrites(shared)) notebook.rewrites.erase(key);
    });
    PhotoTroubles troubles(campaign);
    std::set<std::string> names = campaign.notebook().photos();
    const auto barePhoto = [&](const std::string& name) {
        try {
            const QByteArray file = storedPhoto(publication.pictures, name);
            troubles.checkWhole(name, file);
            return barePicture(file);
        } catch (const Error& error) {
            troubles.add(name, Say::tr("%1; it has been left out", error.what()));
            return QByteArray();
        }
    };
    // These get no part at all, so no name in a pack can lead out of its folder.
    std::erase_if(names, [&](const std::string& name) {
        return !QFileInfo::exists(publication.pictures.pathOf(name)) && barePhoto(name).isEmpty();
    });
    writeOutput(path, replace, [&](QIODevice& file) {
        double done = 0;
        writePack(file, bareSaveOf(campaign), names, [&](const std::string& name) {
            publication.progress(done++ / static_cast<double>(names.size()));
            return barePhoto(name);
        });
        publication.progress(1);
    });
    QStringList lines = troublesWithScenarios(campaign) + troubles.lines();
    if (!publication.campaign.notebook().unmadeRevision.empty())
        lines.prepend(QString::fromStdString(
            Say::tr("Your waiting changes to the scenario are not in the pack. To send them, open "
                    "Edit This Campaign's Scenario, press Change the campaign, and pack again.")));
    if (publication.campaign.notebook().unmadeRules)
        lines.prepend(QString::fromStdString(
            Say::tr("Your waiting changes to the rules are not in the pack. To send them, open The "
                    "Rules, put them in force, and pack again.")));
    return lines;
}

QStringList unpack(const QString& pack, const QString& save, const Progress& progress) {
    return namingFile(pack, [&] {
        const std::unique_ptr<PackReader> reader = openPack(pack);
        const Campaign campaign = parseSave(reader->save());
        const std::set<std::string> names = campaign.notebook().photos();
        reader->checkSizeOf(names);
        PhotoTroubles troubles(campaign);
        saveAsNew(campaign, save, [&](const PictureFolder& folder) {
            for (double done = 0; const std::string& name : names) {
                progress(done++ / static_cast<double>(names.size()));
                unpackPhoto(*reader, name, folder, troubles);
            }
            progress(1);
        });
        return troublesWithScenarios(campaign) + troubles.lines();
    });
}

} // namespace albilande
