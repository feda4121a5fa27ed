#pragma once

#include "core/ids.h"
#include "plugins/markdown/markdown_plugin.h"

#include <QStringList>
#include <functional>
#include <optional>
#include <variant>

namespace albilande {

class Campaign;
struct MapScene;

/// Where words and photos belong: a battle by its code, or the journal by its turn.
using NotesPage = std::variant<std::string, int>;

/// What a picture is of. It is drawn only when it is wanted, by an Illustrator.
struct Illustration {
    enum class Role : std::uint8_t { Map, Photo, Plan };
    using Scene = std::function<MapScene(const Campaign&)>;

    Role role = Role::Map;
    Scene scene{};
    std::string photo{};    ///< its name in the campaign's picture folder
    int battle = 0;         ///< whose table is planned
    bool captioned = false; ///< its block's text is worth printing under it
};

/// A piece of the chronicle, which can leave in any form.
struct Block {
    enum class Kind : std::uint8_t {
        Paragraph,
        Heading,
        Subtitle,
        Aside,
        Notes,
        Picture,
        Card,
        Army
    };

    Kind kind = Kind::Paragraph;
    QString text;  ///< plain, unless `isMarkdown` says not; a picture's caption
    int level = 1; ///< of a heading, or how far down those in notes are put
    Illustration picture{};
    QString key{}; ///< names the passage, the same at every telling
    // Over the text of a card or an army.
    QString title{};
    QString byline{};
    std::optional<FactionId> faction{};
    std::optional<NotesPage> page{}; ///< on which the player keeps these notes or this photo
    bool isFormatted = false;        ///< it has been rewritten, with some Markdown
    bool isPlayed = false; ///< it heads a battle that was played at the table, or written about
};

inline bool isMarkdown(const Block& block) {
    return block.kind == Block::Kind::Notes || block.isFormatted;
}

inline bool isPictureOf(const Block& block, Illustration::Role role) {
    return block.kind == Block::Kind::Picture && block.picture.role == role;
}

inline bool isTitle(const Block& block) {
    return block.kind == Block::Kind::Subtitle
           || (block.kind == Block::Kind::Heading && block.level == 1);
}

inline bool beginsPart(const Block& block) {
    return block.kind == Block::Kind::Heading && block.level == 2;
}

/// For any block but a picture. Text stays text, and notes lose whatever could run or fetch.
QString markupOf(const Block& block, Markup markup);

/// Its paragraphs, of which a heading or a caption has only one.
QStringList linesOf(const Block& block);

/// How some notes begin, as one line of plain words.
QString glimpseOf(const std::string& notes, qsizetype longest);

QString escapedForMarkdown(const QString& text);

} // namespace albilande
