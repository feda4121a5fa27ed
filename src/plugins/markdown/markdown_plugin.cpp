#include "plugins/markdown/markdown_plugin.h"

#include "plugins/entry.h"
#include "plugins/markdown/lines.h"
#include "plugins/markdown/tree.h"

#include <algorithm>
#include <cmark-gfm-core-extensions.h>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <random>

namespace albilande {
namespace {

constexpr int kOptions = CMARK_OPT_VALIDATE_UTF8 | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE;
constexpr int kDeepest = 64;

using Tree = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

std::string taken(char* text) {
    return std::unique_ptr<char, void (*)(void*)>(text, std::free).get();
}

/// A table fills out its short rows, and a link repeats its definition, so either can make a
/// small note into gigabytes.
bool couldSwell(std::string_view notes) {
    std::int64_t cells = 0;
    std::int64_t columns = 0;
    std::int64_t longestDefinition = 0;
    for (std::size_t at = 0; at < notes.size();) {
        const std::string_view line = notes.substr(at, notes.find('\n', at) - at);
        at += line.size() + 1;
        columns = line.empty() ? 0 : std::max<std::int64_t>(columns, std::ranges::count(line, '|'));
        cells += columns;
        if (line.find("]:") != std::string_view::npos)
            longestDefinition = std::max<std::int64_t>(longestDefinition, std::ssize(line));
    }
    return cells > 500'000 || longestDefinition * std::ranges::count(notes, ']') > 50'000'000;
}

Tree treeOf(std::string_view notes, cmark_parser* parser) {
    if (!couldSwell(notes)) {
        cmark_parser_feed(parser, notes.data(), notes.size());
        Tree tree(cmark_parser_finish(parser), cmark_node_free);
        if (!isNestedDeeperThan(tree.get(), kDeepest)) return tree;
    }
    Tree plain(cmark_node_new(CMARK_NODE_DOCUMENT), cmark_node_free);
    cmark_node_append_child(plain.get(), paragraphOf(notes));
    return plain;
}

std::string markdownOf(cmark_node* root) {
    // Stand-ins that the library will not escape, and that no note can know to hold.
    const std::string mark = "\uFDD0" + std::to_string(std::random_device()());
    const std::string seam = mark + 's';
    const std::string backslash = mark + 'b';
    // The library numbers each item by counting back to the first, so it is given short lists.
    cutLongLists(root, seam.c_str());
    // Text that was later read as a bare address would swallow the escapes after it, and free a
    // tag.
    replaceInText(root, "://", backslash + "://");
    replaceInText(root, "www.", "www" + backslash + '.');
    const std::string cut =
        replaced(taken(cmark_render_commonmark(root, kOptions, 0)), backslash, "\\");
    std::string whole;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = cut.find('\n' + seam + '\n', from)) != std::string::npos;) {
        whole += cut.substr(from, cut.find_last_not_of('\n', at) + 1 - from) + '\n';
        from = std::min(cut.size(), cut.find_first_not_of('\n', at + 1 + seam.size()));
    }
    return whole + cut.substr(from);
}

class CmarkGfm : public MarkdownPlugin {
public:
    CmarkGfm() { cmark_gfm_core_extensions_ensure_registered(); }

    std::string render(std::string_view notes, Markup markup, int depth) const override {
        const std::scoped_lock lock(m_mutex);
        const std::unique_ptr<cmark_parser, decltype(&cmark_parser_free)> parser(
            cmark_parser_new(kOptions), cmark_parser_free);
        for (const char* name : {"table", "strikethrough", "autolink"})
            cmark_parser_attach_syntax_extension(parser.get(), cmark_find_syntax_extension(name));
        const Tree tree = treeOf(notes, parser.get());
        makeHarmless(tree.get(), depth);
        cmark_consolidate_text_nodes(tree.get());
        if (markup == Markup::Markdown) return markdownOf(tree.get());
        if (markup == Markup::BbCode || markup == Markup::Plain)
            return linesOf(tree.get(), markup == Markup::BbCode);
        if (markup == Markup::RichText) spellOutLists(tree.get());
        return taken(cmark_render_html(tree.get(), kOptions, nullptr));
    }

private:
    mutable std::mutex m_mutex; ///< extensions keep their state in the library's own tables
};

} // namespace
} // namespace albilande

const void* albilandePlugin() {
    static const albilande::CmarkGfm kPlugin;
    return static_cast<const albilande::MarkdownPlugin*>(&kPlugin);
}
