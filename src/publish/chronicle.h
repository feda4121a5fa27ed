#pragma once

#include "publish/article.h"
#include "publish/publication.h"

namespace albilande {

struct ChronicleOptions {
    TurnRange turns;
    bool dice = false;  ///< the rolls, as asides
    bool cards = false; ///< a picture of each card that was drawn
};

/// The story of some turns, with maps before and after, the journal, notes and photos.
Article chronicleOf(const Publication& publication, const ChronicleOptions& options);

/// One page that needs no other file.
QByteArray chronicleHtml(const Article& chronicle);
/// Its pictures are expected in `folder`, beside it.
QByteArray chronicleMarkdown(const Article& chronicle, const QString& folder);
/// For a blog's editor, which takes pictures only by upload: each is a numbered placeholder.
QString chronicleForBlog(const Article& chronicle);

/// Makes the folder if need be. Throws FileError.
void writePictures(const Article& chronicle, const QString& folder);

} // namespace albilande
