#include "document/picture_folder.h"

#include "core/limits.h"
#include "document/backups.h"
#include "storage/files.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace albilande {

PictureFolder::PictureFolder(const QString& savePath)
    : m_path(Backups::originalOf(savePath) + ".pictures") {}

QString PictureFolder::pathOf(const std::string& name) const {
    static const QRegularExpression kPlainName(R"(\A\w[\w-]*\.\w+\z)");
    const QString file = QString::fromStdString(name);
    const QString path = m_path + '/' + file;
    return file.contains(kPlainName) && !QFileInfo(path).isSymLink() ? path : QString();
}

std::string PictureFolder::add(const QByteArray& bytes, const QString& suffix) const {
    const QString name =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16) + '.' + suffix;
    QDir().mkdir(m_path);
    writeFile(m_path + '/' + name, bytes);
    return name.toStdString();
}

void PictureFolder::copyTo(const PictureFolder& other, const Notebook& notebook) const {
    const auto copy = [&](const std::vector<std::string>& photos) {
        for (const std::string& name : photos) {
            const QString target = other.pathOf(name);
            if (!QFileInfo::exists(pathOf(name)) || target.isEmpty() || QFileInfo::exists(target))
                continue;
            QDir().mkdir(other.m_path);
            writeFile(target, readFile(pathOf(name), limits::kFileBytes));
        }
    };
    for (const auto& [code, notes] : notebook.battles) copy(notes.photos);
    for (const JournalEntry& entry : notebook.journal) copy(entry.photos);
}

} // namespace albilande
