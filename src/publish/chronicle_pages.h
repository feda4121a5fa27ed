#pragma once

#include "publish/chronicle.h"
#include "storage/output.h"

// The chronicle's forms. Each is written as it is told, and gives a line for each picture that is
// not as it should be. They throw Error, and have then changed nothing.
namespace albilande {

/// One page that needs no other file.
QStringList writeHtmlChronicle(QIODevice& file, const Publication& publication,
                               const ChronicleOptions& options);

/// Its pictures go in a folder beside it, in place of those that went there last time.
QStringList writeMarkdownChronicle(const QString& path, Replace replace,
                                   const Publication& publication, const ChronicleOptions& options);

struct BlogPost {
    QString html;
    QString richText; ///< the same, for making plain text
    QStringList troubles;
};

/// A blog's editor takes pictures only by upload, so they go in the folder, and each has a
/// numbered place in the post.
BlogPost writeForBlog(const QString& folder, const Publication& publication,
                      const ChronicleOptions& options);

} // namespace albilande
