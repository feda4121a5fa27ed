#include "rulebook/outline.h"

#include "core/say.h"

#include <utility>

namespace albilande::rulebook {
namespace {

struct Row {
    int number = 0;
    std::string_view text;
    LexedLine lexed;
    std::size_t indent = 0;
};

std::string_view takeLine(std::string_view& source) {
    const std::string_view line = source.substr(0, source.find_first_of("\r\n"));
    source.remove_prefix(line.size());
    if (source.starts_with('\r')) source.remove_prefix(1);
    if (source.starts_with('\n')) source.remove_prefix(1);
    return line;
}

/// Leaves out blank lines and comments.
std::optional<std::vector<Row>> rowsOf(std::string_view source, Mistakes& mistakes) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
    const bool tooLarge = source.size() > kMostBytes;
    source = source.substr(0, kMostBytes);

    std::vector<std::string_view> lines;
    while (!source.empty() && lines.size() <= kMostLines) lines.push_back(takeLine(source));
    if (tooLarge || lines.size() > kMostLines) {
        mistakes.add(static_cast<int>(lines.size()),
                     lines.size() > kMostLines
                         ? Say::tr("the rulebook is longer than the limit of 5,000 lines")
                         : Say::tr("the rulebook is larger than the limit of 1 MB"));
        return std::nullopt;
    }

    std::vector<Row> rows;
    int number = 0;
    for (const std::string_view line : lines) {
        Row row{++number, line, lex(line)};
        if (!row.lexed.problem.empty()) mistakes.addLast(number, row.lexed.problem);
        if (!row.lexed.tokens.empty()) rows.push_back(std::move(row));
    }
    return rows;
}

/// Measures from the least indented row, since a whole rulebook may have been pasted with a margin.
void measureIndents(std::vector<Row>& rows, Mistakes& mistakes) {
    // A tab's width only matters once it is a mistake, and a good guess saves reporting others.
    const auto spaced = std::ranges::find_if(
        rows, [](const Row& row) { return row.lexed.spaces > 0 && row.lexed.tabs == 0; });
    const std::size_t tab = spaced == rows.end() ? 4 : spaced->lexed.spaces;
    std::size_t margin = std::string_view::npos;
    for (Row& row : rows) {
        row.indent = row.lexed.spaces + row.lexed.tabs * tab;
        margin = std::min(margin, row.indent);
    }

    std::optional<bool> usesTabs; // in this block
    for (Row& row : rows) {
        row.indent -= margin;
        if (row.indent == 0) {
            usesTabs.reset();
            continue;
        }
        const bool tabs = row.lexed.tabs > 0;
        const bool both = tabs && row.lexed.spaces > 0;
        if (!both && !usesTabs) usesTabs = tabs;
        if (both || tabs != usesTabs)
            mistakes.addLast(row.number,
                             usesTabs == true
                                 ? Say::tr("tabs are mixed with spaces; indent this line with tabs "
                                           "alone, like those above it")
                                 : Say::tr("tabs are mixed with spaces; indent this line with "
                                           "spaces alone"));
    }
}

/// The parts of a row between its colons.
std::vector<Line> betweenColons(Row& row, Mistakes& mistakes) {
    std::vector<Line> parts;
    bool open = false;
    for (Token& token : row.lexed.tokens) {
        if (token.is(":")) {
            if (!open)
                mistakes.addLast(row.number, Say::tr("a colon needs a step before it, as in: "
                                                     "if failed: done"));
            open = false;
            continue;
        }
        if (!open) parts.push_back({row.number, row.text});
        open = true;
        parts.back().tokens.push_back(std::move(token));
    }
    return parts;
}

/// A line that may yet have more indented under it.
struct OpenLine {
    std::size_t indent = 0;
    Line* line = nullptr;
    int depth = 0;
};

} // namespace

const Token& Line::token(std::size_t index) const {
    static const Token end;
    return index < tokens.size() ? tokens[index] : end;
}

std::string_view Line::opening() const {
    const auto quotation = std::find_if(tokens.begin() + 1, tokens.end(),
                                        [](const Token& each) { return each.isQuoted(); });
    return text.substr(tokens.front().begin, std::prev(quotation)->end - tokens.front().begin);
}

bool Line::has(std::string_view word) const {
    return std::ranges::any_of(tokens, [&](const Token& each) { return each.is(word); });
}

std::optional<std::vector<Line>> outlineOf(std::string_view source, Mistakes& mistakes) {
    auto rows = rowsOf(source, mistakes);
    if (!rows) return std::nullopt;
    measureIndents(*rows, mistakes);

    Line whole;
    std::vector<OpenLine> open;
    std::size_t stray = 0; // the last indent that matched no other
    for (Row& row : *rows) {
        std::vector<Line> parts = betweenColons(row, mistakes);
        if (parts.empty()) continue;
        std::size_t indent = row.indent; // of the line that it comes after in its nest
        for (; !open.empty() && open.back().indent >= row.indent; open.pop_back())
            indent = open.back().indent;
        if (indent != row.indent && !open.empty()) {
            if (std::exchange(stray, row.indent) != row.indent)
                mistakes.addLast(row.number, Say::tr("this line is not level with any above it; "
                                                     "line it up with the steps of its block"));
        } else {
            indent = row.indent;
        }

        OpenLine at = open.empty() ? OpenLine{0, &whole, -1} : open.back();
        for (Line& part : parts) {
            if (at.depth > kDeepestNest) {
                mistakes.add(row.number, Say::tr("this is nested deeper than the limit of %1; "
                                                 "move some of it into a rule of its own",
                                                 kDeepestNest));
                return std::nullopt;
            }
            at = {indent, &at.line->children.emplace_back(std::move(part)), at.depth + 1};
        }
        open.push_back(at);
    }
    return std::move(whole.children);
}

} // namespace albilande::rulebook
