#pragma once

#include "campaign/notebook.h"

#include <QString>

namespace albilande {

/// The folder beside a save that holds its photos.
class PictureFolder {
public:
    /// A backup shares the pictures of the save that it was made from.
    explicit PictureFolder(const QString& savePath);

    const QString& path() const { return m_path; }
    /// Empty for a name that would lead out of the folder, since saves are passed around.
    QString pathOf(const std::string& name) const;
    /// Stores a picture under a name made from its content, and gives the name. Throws FileError.
    std::string add(const QByteArray& bytes, const QString& suffix) const;
    /// Under a name of its own, unless that would lead out of the folder. Throws FileError.
    void put(const std::string& name, const QByteArray& bytes) const;
    /// Copies those that the notebook names and that are there. Throws FileError.
    void copyTo(const PictureFolder& other, const Notebook& notebook) const;

private:
    QString m_path;
};

} // namespace albilande
