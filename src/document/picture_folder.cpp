#include "document/picture_folder.h"

#include "core/limits.h"
#include "document/side_folders.h"
#include "storage/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace albilande {
namespace {

QString picturePathIn(const QString& folder, const std::string& name) {
    static const QRegularExpression kPlainName(R"(\A\w[\w-]*\.\w+\z)");
    const QString file = QString::fromStdString(name);
    const QString path = folder + '/' + file;
    return file.contains(kPlainName) && !QFileInfo(path).isSymLink() ? path : QString();
}

/// Any other name, such as "1.jpg", could be that of another campaign's photo.
bool isNamedByContent(const std::string& name) {
    static const QRegularExpression kFingerprint(R"(\A[0-9a-f]{16}\.)");
    return QString::fromStdString(name).contains(kFingerprint);
}

} // namespace

PictureFolder::PictureFolder(const QString& savePath, const QStringList& otherSaves)
    : m_path(savePath + kPicturesSuffix) {
    for (const QString& save : otherSaves) m_otherFolders << save + kPicturesSuffix;
}

QString PictureFolder::pathOf(const std::string& name) const {
    QString own = picturePathIn(m_path, name);
    if (m_otherFolders.empty() || QFileInfo::exists(own) || !isNamedByContent(name)) return own;
    for (const QString& folder : m_otherFolders)
        if (QString path = picturePathIn(folder, name); QFileInfo::exists(path)) return path;
    return own;
}

std::set<std::string> PictureFolder::missingOf(std::set<std::string> names) const {
    std::erase_if(names, [&](const std::string& name) { return QFileInfo::exists(pathOf(name)); });
    return names;
}

std::string PictureFolder::add(const QByteArray& bytes, const QString& suffix) const {
    const QString name =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16) + '.' + suffix;
    put(name.toStdString(), bytes);
    return name.toStdString();
}

void PictureFolder::put(const std::string& name, const QByteArray& bytes) const {
    const QString path = picturePathIn(m_path, name);
    if (path.isEmpty()) return;
    QDir().mkdir(m_path);
    writeFile(path, bytes);
}

void PictureFolder::copyTo(const PictureFolder& other, const std::set<std::string>& names) const {
    for (const std::string& name : names) {
        const QFileInfo from(pathOf(name));
        const QFileInfo to(picturePathIn(other.m_path, name));
        if (!from.exists() || to.exists()) continue;
        // A second name for the same file takes no time and no room, where the disk allows it.
        QDir().mkdir(other.m_path);
        std::error_code unlinkable;
        std::filesystem::create_hard_link(from.filesystemFilePath(), to.filesystemFilePath(),
                                          unlinkable);
        if (unlinkable) other.put(name, readFile(from.filePath(), limits::kFileBytes));
    }
}

} // namespace albilande
