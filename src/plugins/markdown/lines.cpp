#include "plugins/markdown/lines.h"

#include "plugins/markdown/markdown_plugin.h"
#include "plugins/markdown/tree.h"

namespace albilande {
namespace {

class LineWriter {
public:
    explicit LineWriter(bool asBbCode) : m_asBbCode(asBbCode) {}

    std::string of(cmark_node* node) const {
        switch (cmark_node_get_type(node)) {
        case CMARK_NODE_DOCUMENT: return within(node, "\n\n");
        case CMARK_NODE_BLOCK_QUOTE: return tagged("quote", within(node, "\n\n"));
        case CMARK_NODE_LIST: return list(node);
        case CMARK_NODE_CODE_BLOCK: return tagged("code", literal(node));
        case CMARK_NODE_THEMATIC_BREAK: return "⁂";
        case CMARK_NODE_TEXT:
        case CMARK_NODE_CODE: return literal(node);
        case CMARK_NODE_LINEBREAK: return "\n";
        case CMARK_NODE_EMPH: return tagged("i", within(node));
        case CMARK_NODE_HEADING:
        case CMARK_NODE_STRONG: return tagged("b", within(node));
        case CMARK_NODE_LINK: return link(node);
        default: return extension(node);
        }
    }

private:
    std::string within(cmark_node* node, std::string_view between = {}) const {
        std::string text;
        for (cmark_node* child = cmark_node_first_child(node); child;
             child = cmark_node_next(child))
            text.append(of(child)).append(cmark_node_next(child) ? between : "");
        return text;
    }

    std::string tagged(const std::string& tag, const std::string& text) const {
        return m_asBbCode ? '[' + tag + ']' + text + "[/" + tag + ']' : text;
    }

    std::string literal(cmark_node* node) const {
        const char* text = cmark_node_get_literal(node);
        return m_asBbCode ? escapedForBbCode(text) : text;
    }

    std::string link(cmark_node* node) const {
        if (!m_asBbCode) return within(node);
        std::string url = cmark_node_get_url(node);
        url = replaced(replaced(replaced(replaced(url, "[", "%5B"), "]", "%5D"), "\"", "%22"), "'",
                       "%27");
        return "[url=" + url + ']' + within(node) + "[/url]";
    }

    /// Numbers are spelt out, since a forum would begin them again at 1.
    std::string list(cmark_node* node) const {
        const bool numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
        const std::string bullet = m_asBbCode ? "[*]" : "• ";
        int number = cmark_node_get_list_start(node);
        std::string text;
        for (cmark_node* item = cmark_node_first_child(node); item; item = cmark_node_next(item))
            text += (numbered ? std::to_string(number++) + ". " : bullet) + within(item, "\n")
                    + (cmark_node_next(item) ? "\n" : "");
        return numbered ? text : tagged("list", text);
    }

    /// Few forums have tables.
    std::string extension(cmark_node* node) const {
        const std::string_view kind = cmark_node_get_type_string(node);
        if (kind == "strikethrough") return tagged("s", within(node));
        if (kind == "table") return within(node, "\n");
        if (kind == "table_header") return tagged("b", within(node, " · "));
        return within(node, kind == "table_row" ? " · " : "");
    }

    bool m_asBbCode;
};

} // namespace

std::string linesOf(cmark_node* root, bool asBbCode) {
    return LineWriter(asBbCode).of(root) + '\n';
}

} // namespace albilande
