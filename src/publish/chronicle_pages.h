#pragma once

#include "publish/chronicle.h"
#include "storage/output.h"

// The chronicle's forms whose pictures go in a folder, in place of those that went there last
// time. Each gives a line for each picture that is not as it should be. They throw Error, and have
// then changed nothing.
namespace albilande {

/// With its folder beside it. HTML and BBCode are a post, as writeForBlog makes it.
QStringList writeWithPictures(const QString& path, Replace replace, Markup markup,
                              const Publication& publication, const ChronicleOptions& options);

struct BlogPost {
    QString html;
    QString bbCode;
    QString plain;
    int pictures = 0;
    QStringList troubles;
};

/// A blog or a forum has its own place for a title, and takes pictures only by upload. So they go
/// in the folder, and each has a numbered place in the post.
BlogPost writeForBlog(const QString& folder, const Publication& publication,
                      const ChronicleOptions& options);

} // namespace albilande
