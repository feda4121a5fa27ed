#pragma once

#include <QString>
#include <functional>
#include <vector>

namespace albilande {

/// A run of plain text in one style.
struct Span {
    QString text;
    bool bold = false;
    bool italic = false;
    bool code = false;
    QString link{};
};

struct Picture {
    QString name; ///< for its file
    QString role; ///< "map", "card" or "photo"
    QByteArray bytes;
};

struct Block {
    enum class Kind : std::uint8_t { Paragraph, Heading, Aside, Quote, Code, Item, Picture };

    Kind kind = Kind::Paragraph;
    std::vector<Span> spans; ///< a picture's caption
    int level = 1;           ///< of a heading, or of an item's list
    int number = 0;          ///< of an item in a numbered list
    Picture picture{};

    QString text() const;
};

/// Writing that can leave as HTML or Markdown. Nothing in it is markup, so text stays text.
using Article = std::vector<Block>;

/// The player's Markdown, less anything that could run, fetch or read a file. Its headings are put
/// `depth` levels down.
Article articleFrom(const std::string& markdown, int depth = 2);

/// `pictureOf` gives the markup for a picture's block.
using PictureMarkup = std::function<QString(const Block&)>;
QString htmlOf(const Article& article, const PictureMarkup& pictureOf = {});
QString markdownOf(const Article& article, const PictureMarkup& pictureOf);

QString escapedForMarkdown(const QString& text);

} // namespace albilande
