#pragma once

#include <QStringList>
#include <set>
#include <string>

namespace albilande {

/// The folder beside a save that holds its photos.
class PictureFolder {
public:
    /// A photo that is not there is looked for in the folders of `otherSaves`.
    explicit PictureFolder(const QString& savePath, const QStringList& otherSaves = {});

    const QString& path() const { return m_path; }
    /// Empty for a name that would lead out of the folder, since saves are passed around.
    QString pathOf(const std::string& name) const;
    std::set<std::string> missingOf(std::set<std::string> names) const;
    /// Stores a picture under a name made from its content, and gives the name. Throws FileError.
    std::string add(const QByteArray& bytes, const QString& suffix) const;
    /// Under a name of its own, unless that would lead out of the folder. Throws FileError.
    void put(const std::string& name, const QByteArray& bytes) const;
    /// Copies those that are to be found. Throws FileError.
    void copyTo(const PictureFolder& other, const std::set<std::string>& names) const;

private:
    QString m_path;
    QStringList m_otherFolders;
};

} // namespace albilande
