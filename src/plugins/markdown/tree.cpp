#include "plugins/markdown/tree.h"

#include <algorithm>
#include <cctype>
#include <string>
#include <vector>

namespace albilande {
namespace {

std::vector<cmark_node*> childrenOf(cmark_node* node) {
    std::vector<cmark_node*> children;
    for (cmark_node* child = cmark_node_first_child(node); child; child = cmark_node_next(child))
        children.push_back(child);
    return children;
}

cmark_node* textNode(std::string_view text) {
    cmark_node* node = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(node, std::string(text).c_str());
    return node;
}

cmark_node* markupBlock(const std::string& opening, const char* closing) {
    cmark_node* node = cmark_node_new(CMARK_NODE_CUSTOM_BLOCK);
    cmark_node_set_on_enter(node, opening.c_str());
    cmark_node_set_on_exit(node, closing);
    return node;
}

void replace(cmark_node* old, cmark_node* fresh) {
    cmark_node_replace(old, fresh);
    cmark_node_free(old);
}

/// Leaves its words in its place.
void unwrap(cmark_node* node, std::string_view before, std::string_view after) {
    cmark_node_insert_before(node, textNode(before));
    for (cmark_node* child : childrenOf(node)) cmark_node_insert_before(node, child);
    replace(node, textNode(after));
}

bool isInHeading(cmark_node* node) {
    while (node && cmark_node_get_type(node) != CMARK_NODE_HEADING) node = cmark_node_parent(node);
    return node != nullptr;
}

void checkLink(cmark_node* link) {
    std::string url;
    for (const char letter : std::string_view(cmark_node_get_url(link))) {
        // The library writes some addresses between < and > just as they are.
        constexpr std::string_view kDigits = "0123456789ABCDEF";
        const auto code = static_cast<unsigned char>(letter);
        if (code <= ' ' || letter == '<' || letter == '>')
            url += {'%', kDigits[code / 16U], kDigits[code % 16U]};
        else
            url += letter;
    }
    std::string scheme = url.substr(0, url.find(':') + 1);
    for (char& letter : scheme)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (scheme == "http:" || scheme == "https:" || scheme == "mailto:")
        cmark_node_set_url(link, url.c_str());
    else
        unwrap(link, "", "");
}

bool isPlainWord(std::string_view text) {
    return std::ranges::all_of(text, [](unsigned char letter) { return std::isalnum(letter); });
}

/// The paragraph itself is kept, since it owns the text of all that is in it.
cmark_node* spelledOut(cmark_node* item, const std::string& label) {
    cmark_node* paragraph = cmark_node_first_child(item);
    if (cmark_node_get_type(paragraph) != CMARK_NODE_PARAGRAPH)
        paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node_prepend_child(paragraph, textNode(label + "\u00A0"));
    cmark_node* first = markupBlock("<div class=\"first\">", "</div>");
    cmark_node_append_child(first, paragraph);
    cmark_node* block = markupBlock("<div class=\"item\">", "</div>");
    cmark_node_append_child(block, first);
    for (cmark_node* child : childrenOf(item)) cmark_node_append_child(block, child);
    return block;
}

} // namespace

cmark_node* paragraphOf(std::string_view text) {
    cmark_node* paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (line.empty()) continue;
        if (cmark_node_first_child(paragraph))
            cmark_node_append_child(paragraph, cmark_node_new(CMARK_NODE_LINEBREAK));
        cmark_node_append_child(paragraph, textNode(line));
    }
    return paragraph;
}

bool isNestedDeeperThan(cmark_node* node, int levels) {
    return levels < 0
           || std::ranges::any_of(
               childrenOf(node),
               [&](cmark_node* child) { return isNestedDeeperThan(child, levels - 1); });
}

void makeHarmless(cmark_node* node, int depth) {
    for (cmark_node* child : childrenOf(node)) makeHarmless(child, depth);
    switch (cmark_node_get_type(node)) {
    case CMARK_NODE_HTML_BLOCK: replace(node, paragraphOf(cmark_node_get_literal(node))); break;
    case CMARK_NODE_HTML_INLINE: replace(node, textNode(cmark_node_get_literal(node))); break;
    case CMARK_NODE_IMAGE: unwrap(node, "[", "]"); break;
    case CMARK_NODE_LINK: checkLink(node); break;
    case CMARK_NODE_SOFTBREAK:
    case CMARK_NODE_LINEBREAK:
        replace(node, isInHeading(node) ? textNode(" ") : cmark_node_new(CMARK_NODE_LINEBREAK));
        break;
    case CMARK_NODE_HEADING:
        cmark_node_set_heading_level(node, std::min(6, cmark_node_get_heading_level(node) + depth));
        break;
    case CMARK_NODE_CODE_BLOCK:
        if (!isPlainWord(cmark_node_get_fence_info(node))) cmark_node_set_fence_info(node, "text");
        break;
    default: break;
    }
}

void spellOutLists(cmark_node* node) {
    for (cmark_node* child : childrenOf(node)) spellOutLists(child);
    if (cmark_node_get_type(node) != CMARK_NODE_LIST) return;
    const bool numbered = cmark_node_get_list_type(node) == CMARK_ORDERED_LIST;
    cmark_node* list = markupBlock("", "");
    int number = cmark_node_get_list_start(node);
    for (cmark_node* item : childrenOf(node))
        cmark_node_append_child(
            list, spelledOut(item, numbered ? std::to_string(number++) + '.' : "•\u00A0"));
    replace(node, list);
}

void cutLongLists(cmark_node* root, const char* seam) {
    constexpr std::size_t kLongest = 500;
    for (cmark_node* list : childrenOf(root)) {
        if (cmark_node_get_list_type(list) != CMARK_ORDERED_LIST) continue;
        const std::vector<cmark_node*> items = childrenOf(list);
        cmark_node* piece = list;
        for (std::size_t i = kLongest; i < items.size(); ++i) {
            if (i % kLongest == 0) {
                cmark_node* next = cmark_node_new(CMARK_NODE_LIST);
                cmark_node_set_list_type(next, CMARK_ORDERED_LIST);
                cmark_node_set_list_delim(next, cmark_node_get_list_delim(list));
                cmark_node_set_list_tight(next, cmark_node_get_list_tight(list));
                cmark_node_set_list_start(next,
                                          cmark_node_get_list_start(list) + static_cast<int>(i));
                cmark_node_insert_after(piece, next);
                cmark_node_insert_after(piece, markupBlock(seam, ""));
                piece = next;
            }
            cmark_node_append_child(piece, items[i]);
        }
    }
}

void replaceInText(cmark_node* node, std::string_view old, std::string_view fresh) {
    if (cmark_node_get_type(node) == CMARK_NODE_LINK) return;
    for (cmark_node* child : childrenOf(node)) replaceInText(child, old, fresh);
    if (cmark_node_get_type(node) == CMARK_NODE_TEXT)
        cmark_node_set_literal(node, replaced(cmark_node_get_literal(node), old, fresh).c_str());
}

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
    std::string result;
    for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;) {
        result.append(text.substr(0, at)).append(fresh);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

} // namespace albilande
