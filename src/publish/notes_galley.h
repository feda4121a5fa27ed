#pragma once

#include "publish/article.h"
#include "publish/galley.h"
#include "publish/inks.h"

namespace albilande {

/// The style sheet that Qt's rich text needs for notes.
inline constexpr auto kRichNotesStyle =
    "p, pre, table { margin-top: 4px; margin-bottom: 6px } div.item { margin-left: 26px }"
    "div.first p { margin-top: 0; margin-bottom: 2px; text-indent: -16px }"
    "blockquote { font-style: italic } th, td { padding: 2px 10px 2px 0 }";

/// The player's Markdown, with a strip to each line, or to each line of a table's row.
Galley notesGalley(const Block& notes, const QFont& font, const Inks& inks, double width,
                   double leading, Qt::Alignment across = Qt::AlignLeft);

} // namespace albilande
