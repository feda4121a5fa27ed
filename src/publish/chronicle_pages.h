#pragma once

#include "publish/chronicle.h"
#include "storage/output.h"

// The chronicle's forms whose pictures go in a folder, in place of those that went there last
// time. Each gives a line for each picture that is not as it should be. They throw Error, and have
// then changed nothing.
namespace albilande {

/// As Markdown or BBCode, with its folder beside it.
QStringList writeWithPictures(const QString& path, Replace replace, Markup markup,
                              const Publication& publication, const ChronicleOptions& options);

/// How a post is pasted. Without its pictures, it has a numbered place for each.
enum class PostForm : std::uint8_t { WithPictures, WithPlaces, BbCode };

struct PostedPicture {
    QString path;
    QString caption;
};

struct BlogPost {
    QString html;
    QString text; ///< BBCode, or else plain
    std::vector<PostedPicture> pictures;
    QStringList troubles;
};

/// A blog or a forum has its own place for a title, so the post has none. In any form, its
/// pictures go in the folder too.
BlogPost writeForBlog(const QString& folder, const Publication& publication,
                      const ChronicleOptions& options, PostForm form);
/// With its pictures inside it, and no folder.
QStringList writeHtmlPost(QIODevice& file, const Publication& publication,
                          const ChronicleOptions& options);

} // namespace albilande
