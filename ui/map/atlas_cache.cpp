#include "ui/map/atlas_cache.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <cstring>
#include <tuple>

namespace albilande {
namespace {

// Bindings, so that a member which is added and not listed here fails to compile.
auto membersOf(Atlas& atlas) {
    auto& [projection, regions, borders, crossings, foreign, roads, rivers, sketches, sea,
           ornaments] = atlas;
    return std::tie(projection, regions, borders, crossings, foreign, roads, rivers, sketches, sea,
                    ornaments);
}
auto membersOf(Region& region) {
    auto& [shape, bounds, area, label, heart, insets, hatching, marks] = region;
    return std::tie(shape, bounds, area, label, heart, insets, hatching, marks);
}
auto membersOf(Border& border) {
    auto& [places, line, betweenHomes] = border;
    return std::tie(places.first, places.second, line, betweenHomes);
}
auto membersOf(Crossing& crossing) {
    auto& [places, line] = crossing;
    return std::tie(places.first, places.second, line);
}
auto membersOf(Sea& sea) {
    auto& [land, ripples, buoys] = sea;
    return std::tie(land, ripples, buoys);
}
auto membersOf(Buoy& buoy) {
    auto& [at, place, landing, lanes] = buoy;
    return std::tie(at, place, landing, lanes);
}
auto membersOf(Ornaments& ornaments) {
    auto& [sheet, cartouche, compass, waves] = ornaments;
    return std::tie(sheet, cartouche, compass, waves);
}

/// Calls `copy` with the address and size of each plain part in turn, to write it or to read it.
template <class T>
void copyParts(T& value, const auto& copy) {
    if constexpr (std::is_trivially_copyable_v<T>) {
        copy(&value, sizeof value);
    } else if constexpr (std::ranges::range<T>) {
        std::size_t count = value.size();
        copyParts(count, copy);
        if constexpr (requires { value.resize(count); }) value.resize(count);
        for (auto& item : value) copyParts(item, copy);
    } else {
        std::apply([&](auto&... members) { (copyParts(members, copy), ...); }, membersOf(value));
    }
}

QByteArray checkLineOf(const QByteArray& body) {
    return QByteArray::number(quint64{qHash(body)}) + '\n';
}

} // namespace

AtlasCache::AtlasCache()
    : m_folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/maps"),
      m_build(QString::number(
          QFileInfo(QCoreApplication::applicationFilePath()).lastModified().toMSecsSinceEpoch())) {}

Atlas AtlasCache::atlasOf(const Scenario& scenario) const {
    if (auto kept = find(scenario)) return std::move(*kept);
    Atlas atlas = drawAtlas(scenario);
    QByteArray body;
    copyParts(atlas, [&](const void* part, std::size_t size) {
        body.append(static_cast<const char*>(part), static_cast<qsizetype>(size));
    });
    QDir folder(m_folder);
    if (!folder.mkpath(".")) return atlas;
    const QStringList newestFirst = folder.entryList({"*.atlas"}, QDir::Files, QDir::Time);
    for (const QString& old : newestFirst.mid(kMostKept - 1)) folder.remove(old);
    // A file that is cut short fails its check, so there is no need to wait for the disk.
    if (QFile file(pathOf(scenario)); file.open(QIODevice::WriteOnly))
        file.write(checkLineOf(body) + body);
    return atlas;
}

std::optional<Atlas> AtlasCache::find(const Scenario& scenario) const {
    QFile file(pathOf(scenario));
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    const QByteArray check = file.readLine();
    const QByteArray body = file.readAll();
    if (body.isEmpty() || check != checkLineOf(body)) return std::nullopt;
    Atlas atlas;
    const char* next = body.constData();
    copyParts(atlas, [&](void* part, std::size_t size) {
        std::memcpy(part, next, size);
        next += size;
    });
    return atlas;
}

QString AtlasCache::pathOf(const Scenario& scenario) const {
    const QByteArray hash =
        QCryptographicHash::hash(QByteArrayView(scenario.source), QCryptographicHash::Sha1);
    return m_folder + '/' + m_build + '-' + QString::fromLatin1(hash.toHex()) + ".atlas";
}

} // namespace albilande
