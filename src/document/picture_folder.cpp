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
    put(name.toStdString(), bytes);
    return name.toStdString();
}

void PictureFolder::copyTo(const PictureFolder& other, const Notebook& notebook) const {
    for (const std::string& name : notebook.photos())
        if (QFileInfo::exists(pathOf(name)) && !QFileInfo::exists(other.pathOf(name)))
            other.put(name, readFile(pathOf(name), limits::kFileBytes));
}

void PictureFolder::put(const std::string& name, const QByteArray& bytes) const {
    if (pathOf(name).isEmpty()) return;
    QDir().mkdir(m_path);
    writeFile(pathOf(name), bytes);
}

} // namespace albilande
