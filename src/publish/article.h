#pragma once

#include "plugins/markdown/markdown_plugin.h"

#include <QString>

namespace albilande {

struct Picture {
    QString name; ///< for its file
    QString role; ///< "map", "card" or "photo"
    QByteArray bytes;
    bool captioned = false; ///< in the player's own words
};

/// A piece of writing that can leave as HTML or Markdown.
struct Block {
    enum class Kind : std::uint8_t { Paragraph, Heading, Aside, Notes, Picture };

    Kind kind = Kind::Paragraph;
    QString text;  ///< plain, except that notes are Markdown; a picture's caption
    int level = 1; ///< of a heading, or how far down those in notes are put
    Picture picture{};
    QString key{}; ///< names a passage that the program wrote, the same at every telling
};

/// For any block but a picture. Text stays text, and notes lose whatever could run or fetch.
QString markupOf(const Block& block, Markup markup);

QString escapedForMarkdown(const QString& text);

} // namespace albilande
