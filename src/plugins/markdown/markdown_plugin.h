#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace albilande {

enum class Markup : std::uint8_t {
    Html,
    /// For Qt's own rich text, which starts every list at 1: items are paragraphs, with numbers.
    RichText,
    Markdown,
    BbCode,
    Plain
};

/// BBCode has no escape that every forum knows, so brackets become others that look like them.
inline std::string escapedForBbCode(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        if (letter == '[' || letter == ']')
            escaped += letter == '[' ? "\uFF3B" : "\uFF3D";
        else
            escaped += letter;
    }
    return escaped;
}

/// CommonMark with tables, strikethrough and bare links, in which each line stays a line.
class MarkdownPlugin {
public:
    static constexpr auto kName = "markdown";

    virtual ~MarkdownPlugin() = default;
    /// What comes out runs and fetches nothing, and leaves nothing open or defined for the rest of
    /// a page. Headings are put `depth` levels down.
    virtual std::string render(std::string_view notes, Markup markup, int depth) const = 0;
};

} // namespace albilande
