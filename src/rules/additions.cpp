#include "rules/additions.h"

#include "core/die_faces.h"
#include "core/error.h"
#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/characters.h"
#include "rulebook/compile.h"
#include "rules/table.h"

#include <algorithm>
#include <ranges>

namespace albilande {
namespace {

constexpr std::string_view kAddedMark = "  # added by hand";

std::vector<std::string_view> sourceLinesOf(const Rulebook& book) {
    std::vector<std::string_view> lines;
    for (const auto line : book.source | std::views::split('\n'))
        lines.emplace_back(line.begin(), line.end());
    return lines;
}

bool isAddedLine(const Rulebook& book, int line) {
    const std::vector<std::string_view> lines = sourceLinesOf(book);
    return line >= 1 && line <= std::ssize(lines)
           && trimmed(at(lines, line - 1)).ends_with(kAddedMark);
}

bool isAddedAction(const Rulebook& book, const rulebook::Block& block) {
    return block.form == rulebook::Block::Form::Action && isAddedLine(book, block.line);
}

bool isSameName(std::string_view one, std::string_view other) {
    return lowered(one) == lowered(other);
}

std::string inRuleQuotes(const std::string& words) {
    return '"' + words + '"';
}

std::string withLinesAdded(std::string source, const std::string& lines) {
    source.erase(source.find_last_not_of('\n') + 1);
    return source + "\n\n" + lines;
}

/// With the blank line before them.
std::string withLinesCut(const Rulebook& book, int first, int last, int inUse) {
    std::string source;
    for (int number = 1; const std::string_view line : sourceLinesOf(book)) {
        const bool isCut =
            (number >= first && number <= last) || (number == first - 1 && line.empty());
        if (!isCut) source += line;
        if (!isCut || number <= inUse) source += '\n';
        ++number;
    }
    source.pop_back();
    return source;
}

/// None if it has been edited into something else.
std::optional<OwnTable> tableIn(const Rulebook& book, const rulebook::Block& block) {
    const rulebook::Step& first = at(book.steps, block.entry);
    if (first.what != rulebook::Do::Roll) return std::nullopt;
    const rulebook::RollStep& roll = at(book.rolls, first.n);
    const rulebook::Expression& count = at(book.expressions, roll.count);
    const rulebook::Expression& sides = at(book.expressions, roll.sides);
    if (count.op != rulebook::Op::Constant || sides.op != rulebook::Op::Constant)
        return std::nullopt;
    if (count.n > limits::kDiceInARoll || sides.n > limits::kDieSides) return std::nullopt;
    OwnTable table{block.name, {count.n, sides.n}};
    for (const rulebook::Text& note : roll.notes) {
        const std::string row = note.empty() ? std::string() : note.parts.front().literal;
        const auto total = parseInteger(row.substr(0, row.find_first_of(" :")));
        const std::size_t colon = row.find(": ");
        if (!total || colon == std::string::npos) return std::nullopt;
        table.results[*total] = row.substr(colon + 2);
    }
    const std::vector<int> plain = totalsOf({table.dice});
    if (table.results.empty() || plain.empty() || std::ssize(plain) > OwnTable::kMostTotals)
        return std::nullopt;
    // Its first row is for its lowest total.
    if (!roll.modifiers.empty()) table.bonus = table.results.begin()->first - plain.front();
    return table;
}

void checkTable(const OwnTable& table) {
    const std::vector<int> totals = table.totals();
    const int lowest = totals.front();
    for (const int total : table.results | std::views::keys)
        if (!std::ranges::binary_search(totals, total))
            throw Error(Say::tr("%1 gives %2 to %3, not %4", toString(table.roll()), lowest,
                                totals.back(), total));
    if (!table.results.contains(lowest))
        throw Error(Say::tr("the table needs a result for its lowest total, %1", lowest));
}

std::string linesOfTable(const OwnTable& table) {
    std::string notes;
    std::string rows;
    const std::vector<int> totals = table.totals();
    for (auto row = table.results.begin(); row != table.results.end(); ++row) {
        const auto next = std::next(row);
        const int last = next == table.results.end()
                             ? totals.back()
                             : *std::prev(std::ranges::find(totals, next->first));
        const std::string range =
            std::to_string(row->first) + (last == row->first ? "" : " to " + std::to_string(last));
        notes += "    " + inRuleQuotes(range + ": " + row->second) + '\n';
        rows += "  on " + range + ": say " + inRuleQuotes(table.name + ": " + row->second) + '\n';
    }
    std::string dice = toString(table.dice);
    if (table.bonus != 0)
        dice += (table.bonus > 0 ? " + " : " - ") + std::to_string(std::abs(table.bonus));
    return "action " + inRuleQuotes(table.name) + std::string(kAddedMark) + "\n  roll " + dice
           + " for table " + inRuleQuotes(table.name) + ' '
           + inRuleQuotes(Say::tr("Roll on the table")) + '\n' + notes + rows;
}

} // namespace

std::vector<int> OwnTable::totals() const {
    std::vector<int> all = totalsOf(roll());
    if (std::ssize(all) > kMostTotals)
        throw Error(Say::tr("a table has at most %1 totals, and %2 gives more", kMostTotals,
                            toString(dice)));
    return all;
}

std::string quotable(std::string_view typed) {
    constexpr std::size_t kLongest = 400;
    typed = trimmed(typed);
    if (typed.empty()) throw Error(Say::tr("a name or a result cannot be empty"));
    if (typed.size() > kLongest)
        throw Error(Say::tr("%1 is longer than the limit of %2 bytes", inQuotes(typed), kLongest));
    std::string words;
    for (std::size_t next = 0; next < typed.size();) {
        const rulebook::Character letter = rulebook::characterAt(typed, next);
        if (letter.code < ' ' || letter.code == rulebook::Character::kBroken
            || letter.isUnprintable())
            throw Error(Say::tr("a name or a result must be one line of plain text"));
        constexpr std::u32string_view kSpecial = U"\"{}";
        if (const std::size_t special = kSpecial.find(letter.code);
            special != std::u32string_view::npos)
            words += std::string_view("'()")[special];
        else if (letter.code < 0x80)
            words += static_cast<char>(letter.code);
        else
            words += typed.substr(next, letter.length);
        next += letter.length;
    }
    return words;
}

bool wasAdded(const Rulebook& book, const rulebook::Attribute& counter) {
    return isAddedLine(book, counter.line);
}

std::vector<OwnTable> ownTablesOf(const Rulebook& book) {
    std::vector<OwnTable> tables;
    for (const rulebook::Block& block : book.blocks)
        if (isAddedAction(book, block))
            if (auto table = tableIn(book, block)) tables.push_back(std::move(*table));
    return tables;
}

std::string withCounter(const Rulebook& book, std::optional<Kind> owner, const std::string& label,
                        const std::string& labelForOne) {
    for (const rulebook::Attribute& attribute : book.attributes)
        if (attribute.owner == owner && isSameName(attribute.label, label))
            throw Error(Say::tr("there is already a counter called %1", inQuotes(label)));
    const std::string subject = owner ? "each " + std::string(nameOf(*owner)) : "the war";
    const std::string labels =
        inRuleQuotes(label) + (labelForOne.empty() ? "" : ' ' + inRuleQuotes(labelForOne));
    const auto declaring = [&](const std::string& name) {
        return withLinesAdded(book.source, subject + " has " + name + " = 0 " + labels
                                               + std::string(kAddedMark) + '\n');
    };
    // Its name is its label if that will do. One that the text has would change what the text
    // means.
    const std::string text = lowered(book.source);
    std::string name = lowered(label);
    std::ranges::replace(name, ' ', '_');
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == std::string::npos
        && text.find(name) == std::string::npos && rulebook::check(declaring(name)).rulebook)
        return declaring(name);
    int serial = 1;
    while (text.find("counter_" + std::to_string(serial)) != std::string::npos) ++serial;
    return declaring("counter_" + std::to_string(serial));
}

std::string withTable(const Rulebook& book, const OwnTable& table, int inUse) {
    checkTable(table);
    for (const rulebook::Block& block : book.blocks)
        if (block.form == rulebook::Block::Form::Action && isSameName(block.name, table.name)
            && !isAddedAction(book, block))
            throw Error(Say::tr("the rules already have %1", inQuotes(block.name)));
    return withLinesAdded(withoutTable(book, table.name, inUse), linesOfTable(table));
}

std::string withoutCounter(const Rulebook& book, std::optional<Kind> owner,
                           const std::string& label, int inUse) {
    for (const rulebook::Attribute& counter : book.attributes)
        if (counter.owner == owner && isSameName(counter.label, label) && wasAdded(book, counter))
            return withLinesCut(book, counter.line, counter.line, inUse);
    return book.source;
}

std::string withoutTable(const Rulebook& book, const std::string& name, int inUse) {
    for (const rulebook::Block& block : book.blocks)
        if (isSameName(block.name, name) && isAddedAction(book, block))
            return withLinesCut(book, block.line, block.lastLine, inUse);
    return book.source;
}

} // namespace albilande
