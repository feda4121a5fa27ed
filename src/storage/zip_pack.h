#pragma once

#include <QByteArray>
#include <QIODevice>
#include <functional>
#include <memory>
#include <set>
#include <string>

// A pack is a zip of a save and its photos. No more than one photo is in memory at a time.
namespace albilande {

inline constexpr std::string_view kPackFormat = "albilande-pack";

/// A pack of any version, open for reading. Its methods throw Error.
class PackReader {
public:
    virtual ~PackReader() = default;

    virtual QByteArray save() = 0;
    /// Empty if it is not there.
    virtual QByteArray photo(const std::string& name) = 0;
    /// Refuses, before any is read, photos that come to far more than the pack's own size.
    virtual void checkSizeOf(const std::set<std::string>& photos) const = 0;
};

/// Throws Error.
std::unique_ptr<PackReader> openPack(const QString& path);

/// Each photo is asked for when its turn comes, and may be empty. Throws Error.
void writePack(QIODevice& file, const QByteArray& save, const std::set<std::string>& photos,
               const std::function<QByteArray(const std::string& name)>& photo);

} // namespace albilande
