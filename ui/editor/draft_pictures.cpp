#include "ui/editor/draft_pictures.h"

#include "publish/photos.h"
#include "storage/scenario_reader.h"

#include <QCoreApplication>
#include <QCryptographicHash>

namespace albilande {

namespace {

std::string embed(Json& draft, const QImage& image) {
    const QByteArray bytes = jpegOf(image);
    std::string name =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(12).toStdString();
    draft["pictures"][name] = bytes.toBase64().toStdString();
    return name;
}

void dropUnusedPictures(Json& draft) {
    Json used = Json::object();
    const auto keep = [&](const Json& owner) {
        if (owner.contains("picture"))
            used[owner["picture"]] = draft["pictures"].value(owner["picture"], "");
    };
    keep(draft.value("backdrop", Json()));
    for (const Json& card : draft.value("cards", Json::array())) keep(card);
    for (const Json& faction : draft.value("factions", Json::array()))
        keep(faction.value("flag", Json()));
    draft["pictures"] = used;
}

} // namespace

void setBackdrop(Json& draft, const QString& path) {
    const QImage image = readPicture(path, 3000);
    Bounds map;
    for (const Place& place : inspectScenario(draft).scenario.places) {
        if (place.at) map.include(*place.at);
        forEachEdge(place.shape, [&](Point at, Point) { map.include(at); });
    }
    const Point size{static_cast<double>(image.width()), static_cast<double>(image.height())};
    const double scale =
        map.width() > 0 ? 1.15 * std::max(map.width() / size.x, map.height() / size.y) : 1;
    const Point low = map.width() > 0 ? map.centre() - size * (scale / 2) : Point();
    const std::string name = embed(draft, image);
    draft["backdrop"]["picture"] = name;
    draft["backdrop"]["corners"] = jsonOf(Line{low, low + size * scale});
    dropUnusedPictures(draft);
}

void removeBackdrop(Json& draft) {
    for (const char* key : {"picture", "corners", "play_on_picture", "picture_has_names"})
        draft["backdrop"].erase(key);
    dropUnusedPictures(draft);
}

void setFlagPicture(Json& draft, std::size_t faction, const QString& path) {
    if (path.isEmpty()) {
        draft["factions"][faction].erase("flag");
    } else {
        const std::string name = embed(draft, readPicture(path, 640));
        draft["factions"][faction]["flag"] = {{"picture", name}};
    }
    dropUnusedPictures(draft);
}

void setCardPicture(Json& draft, std::size_t card, const QString& path) {
    const std::string name = path.isEmpty() ? "" : embed(draft, readPicture(path, 900));
    draft["cards"][card]["picture"] = name;
    if (name.empty()) draft["cards"][card].erase("picture");
    dropUnusedPictures(draft);
}

} // namespace albilande
