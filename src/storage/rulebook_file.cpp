#include "storage/rulebook_file.h"

#include "core/limits.h"
#include "core/say.h"
#include "rulebook/compile.h"
#include "storage/files.h"
#include "storage/json_text.h"

#include <QDir>

namespace albilande {
namespace {

constexpr auto kRulebookFolder = ":/data/rulebooks/";
constexpr std::int64_t kRulebookBytes = 4 * limits::kMegabyte;

QString pathOfRulebook(const QString& nameOrPath) {
    const QStringList shipped = shippedRulebooks();
    if (shipped.contains(nameOrPath)) return kRulebookFolder + nameOrPath + ".rules";
    if (!QFileInfo::exists(nameOrPath))
        throw FileError(nameOrPath,
                        Say::tr("there is no such file, and the shipped rulebooks are: %1",
                                shipped.join(", ")));
    return nameOrPath;
}

} // namespace

QStringList shippedRulebooks() {
    static const QStringList kNames = [] {
        QStringList list;
        for (const QFileInfo& file : QDir(kRulebookFolder).entryInfoList(QDir::Files, QDir::Name))
            list << file.baseName();
        return list;
    }();
    return kNames;
}

QString rulebookText(const QString& nameOrPath) {
    const QString path = pathOfRulebook(nameOrPath);
    QString text =
        namingFile(path, [&] { return QString::fromUtf8(asUtf8(readFile(path, kRulebookBytes))); });
    return text.replace("\r\n", "\n").replace('\r', '\n');
}

std::shared_ptr<const Rulebook> loadRulebook(const QString& nameOrPath) {
    return namingFile(nameOrPath,
                      [&] { return rulebook::compile(rulebookText(nameOrPath).toStdString()); });
}

} // namespace albilande
