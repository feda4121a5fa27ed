#pragma once

#include "core/error.h"

#include <QByteArray>
#include <QIODevice>
#include <QString>
#include <cstdint>
#include <functional>

namespace albilande {

/// An error whose every line begins with the file's name.
class FileError : public Error {
public:
    FileError(const QString& path, const std::string& cause);
};

/// Throws FileError, at once if the file is larger than `limit` bytes.
QByteArray readFile(const QString& path, std::int64_t limit);
/// Need not check its writes.
using FileWriter = std::function<void(QIODevice&)>;
/// These replace the file whole, or throw and leave it as it was.
void writeFile(const QString& path, const FileWriter& write);
void writeFile(const QString& path, const QByteArray& bytes);
/// Why a file is not written that readFile would refuse with this limit.
std::string wouldPassLimit(std::int64_t limit);

/// Calls `work`, and names the file in any Error that comes of it.
auto namingFile(const QString& path, const auto& work) {
    try {
        return work();
    } catch (const FileError&) {
        throw;
    } catch (const Error& error) {
        throw FileError(path, error.what());
    }
}

} // namespace albilande
