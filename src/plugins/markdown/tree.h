#pragma once

#include <cmark-gfm.h>
#include <string_view>

// Changes to a parsed note.
namespace albilande {

/// A paragraph that shows the text as it is, line for line.
cmark_node* paragraphOf(std::string_view text);

bool isNestedDeeperThan(cmark_node* node, int levels);

/// Makes text of HTML, pictures and links that lead anywhere but the web, keeps each line a line,
/// and puts headings `depth` levels down.
void makeHarmless(cmark_node* node, int depth);

/// Makes indented paragraphs of lists, each beginning with its bullet or number.
void spellOutLists(cmark_node* node);

/// Cuts long numbered lists into short ones, with `seam` as a block between them.
void cutLongLists(cmark_node* root, const char* seam);

/// In text, but not in code or a link.
void replaceInText(cmark_node* node, std::string_view old, std::string_view fresh);

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh);

} // namespace albilande
