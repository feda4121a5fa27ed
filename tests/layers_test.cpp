// Holds the source to docs/architecture.md.

#include "storage/files.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <gtest/gtest.h>

namespace albilande {

namespace {

const QDir kRoot(ALBILANDE_SOURCE_DIR);

QString folderOf(const QString& layer) {
    return kRoot.filePath(layer == "ui" ? layer : "src/" + layer);
}

QStringList allLayers() {
    return QDir(kRoot.filePath("src")).entryList(QDir::Dirs | QDir::NoDotAndDotDot) << "ui";
}

/// Itself, and all that its CMakeLists.txt leads to.
QSet<QString> reachOf(const QString& layer) {
    static const QRegularExpression kUses(R"(albilande_layer\([^)]*USES ([^)]*)\))");
    const QString list = readFile(folderOf(layer) + "/CMakeLists.txt", INT_MAX);
    QSet<QString> reach{layer};
    for (const QString& used : kUses.match(list).captured(1).simplified().split(' '))
        reach += allLayers().contains(used) ? reachOf(used) : QSet<QString>{used};
    return reach;
}

void forEachSource(const QString& layer, const auto& visit) {
    for (QDirIterator files(folderOf(layer), {"*.cpp", "*.h"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        visit(kRoot.relativeFilePath(path).toStdString(), QString(readFile(path, INT_MAX)));
    }
}

TEST(Layers, IncludeOnlyWhatTheyAreBuiltOn) {
    static const QRegularExpression kInclude(R"re(#include (?:"(\w+)/|<(Q)))re");
    int includes = 0;
    for (const QString& layer : allLayers()) {
        QSet<QString> allowed = reachOf(layer);
        if (allowed.contains("Qt6::Core")) allowed << "Q";
        if (allowed.contains("storage")) allowed << "plugins"; // which has their loader
        forEachSource(layer, [&](const std::string& file, const QString& text) {
            for (const QRegularExpressionMatch& include : kInclude.globalMatch(text)) {
                const QString used = include.captured(include.lastCapturedIndex());
                if (used != "Q" && !allLayers().contains(used)) continue;
                ++includes;
                EXPECT_TRUE(allowed.contains(used)) << file << " includes " << used.toStdString();
            }
        });
    }
    EXPECT_GT(includes, 500);
}

TEST(Layers, StartStandardThreadsInOnePlace) {
    static const QRegularExpression kStart(R"re(std::(async|j?thread)\b(?!::))re");
    std::vector<std::string> starters;
    for (const QString& layer : allLayers())
        forEachSource(layer, [&](const std::string& file, const QString& text) {
            if (text.contains(kStart)) starters.push_back(file);
        });
    EXPECT_EQ(starters, std::vector<std::string>{"src/core/alongside.h"});
}

TEST(Layers, KnowNothingOfOldeAlbilande) {
    // The maker invents place names, some of which end in "shire".
    static const QRegularExpression kTheirWords(R"re(\bOFFS\b|[ _](?i:shires?)\b)re");
    for (const QString& layer : allLayers())
        forEachSource(layer, [](const std::string& file, const QString& text) {
            // A sheet's heading may be any word for a place.
            if (file.starts_with("src/storage/format_1/") || file.ends_with("result_columns.cpp"))
                return;
            EXPECT_EQ(kTheirWords.match(text).captured().toStdString(), "") << file;
        });
}

} // namespace

} // namespace albilande
