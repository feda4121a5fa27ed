#pragma once

#include "core/json_cursor.h"
#include "nlohmann/json.hpp"

#include <QTemporaryDir>

namespace albilande {

/// Text that has broken other programs' labels, pages and sheets.
inline constexpr auto kAwkwardName = R"(A & "B" <i>/D, E)";
inline constexpr auto kAccentedName = "Île-Łódź-戦";

/// A folder for one test's files.
class Folder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Gives the path.
    QString write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;

private:
    QTemporaryDir m_folder;
};

struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    /// The last line that was printed.
    Json json() const;
};

/// Runs albilande-cli in this process.
Ran runCli(const QStringList& arguments, const std::string& input = {});

} // namespace albilande
