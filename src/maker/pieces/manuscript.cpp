#include "maker/pieces/manuscript.h"

#include <QRegularExpression>

namespace albilande {
namespace {

QString wordsIn(const std::vector<rulebook::Token>& tokens) {
    QStringList words;
    for (const rulebook::Token& token : tokens) words << QString::fromStdString(token.text);
    return words.join(' ');
}

QString indentOf(const rulebook::Line& line) {
    return QString::fromUtf8(line.text.substr(0, rulebook::lex(line.text).tokens.front().begin));
}

bool mayLeaveEarly(const rulebook::Line& line) {
    return line.token(0).is("done") || std::ranges::any_of(line.children, mayLeaveEarly);
}

/// Whether the top line of any piece passes the test.
bool anyPieceHas(const auto& test) {
    const auto has = [&](const Piece& piece) { return std::ranges::any_of(piece.body, test); };
    return std::ranges::any_of(pieceShelf().pieces, has)
           || std::ranges::any_of(pieceShelf().helpers, has);
}

/// Whether a step is one that a piece has put first in its hook. Others go after those, so that
/// they run in the order in which they were added.
bool wasPutFirst(const rulebook::Line& step) {
    static const QRegularExpression kCall(R"(\bdo ([a-z_]*[a-z]))");
    const auto called = [](const QString& line) { return kCall.match(line).captured(1); };
    const QString rule = called(QString::fromUtf8(step.text));
    return !rule.isEmpty() && anyPieceHas([&](const Stanza& part) {
        return part.text.startsWith("first in ") && called(part.children.front().text) == rule;
    });
}

bool isExtraAim(const QString& sentence) {
    return anyPieceHas([&](const Stanza& part) {
        return part.text.startsWith("the aim is also ")
               && sentence.startsWith(part.text.section('"', 1, 1).section('$', 0, 0));
    });
}

} // namespace

Manuscript::Manuscript(const QString& text) {
    static const QRegularExpression kLineEnd("\r\n|\r|\n");
    for (const QString& line : text.split(kLineEnd)) m_rows.push_back({line, false});
    while (m_rows.back().text.trimmed().isEmpty()) m_rows.pop_back();
    reread();
}

void Manuscript::reread() {
    m_text.clear();
    for (const Row& row : m_rows) m_text += row.text.toStdString() + '\n';
    rulebook::Mistakes mistakes;
    auto outline = rulebook::outlineOf(m_text, mistakes);
    if (!outline) throw Error(mistakes.listed().back().message);
    m_outline = std::move(*outline);
}

std::vector<int> Manuscript::newLines() const {
    std::vector<int> numbers;
    for (int number = 1; const Row& row : m_rows) {
        if (row.isNew) numbers.push_back(number);
        ++number;
    }
    return numbers;
}

const rulebook::Line* Manuscript::lineBeginning(const QString& opening) const {
    const auto found = std::ranges::find_if(m_outline, [&](const Line& line) {
        return QString(wordsIn(line.tokens) + ' ').startsWith(opening + ' ');
    });
    return found == m_outline.end() ? nullptr : &*found;
}

QString Manuscript::turnsInAYear() const {
    const Line* line = lineBeginning("a year has");
    return line ? wordsIn(line->tokens).section(' ', 3, -2) : "1";
}

QString Manuscript::indentIn(const Line& heading) {
    const Line& first = heading.children.front();
    return first.number == heading.number ? indentOf(heading) + "  " : indentOf(first);
}

void Manuscript::insert(int after, std::span<const Stanza> lines, const QString& indent,
                        const QString& step) {
    for (const Stanza& line : lines | std::views::reverse) {
        insert(after, line.children, indent + step, step);
        m_rows.insert(m_rows.begin() + after,
                      {line.text.isEmpty() ? QString() : QString(indent + line.text)});
    }
}

void Manuscript::insertIn(const Line& heading, int after, std::span<const Stanza> steps) {
    const QString indent = indentIn(heading);
    insert(after, steps, indent,
           indent.right(std::max<qsizetype>(1, indent.size() - indentOf(heading).size())));
}

void Manuscript::replace(int number, const QString& text) {
    m_rows[static_cast<std::size_t>(number - 1)] = {indentOf(m_outline.front()) + text};
}

void Manuscript::append(const Stanza& block, const QString& remark) {
    const auto end = static_cast<int>(m_rows.size());
    insertIn(*lineBeginning("each turn"), end, block.children);
    std::vector<Stanza> top{{}, {block.text}};
    if (!remark.isEmpty()) top.insert(top.begin() + 1, {"# " + remark});
    insert(end, top, indentOf(m_outline.front()), {});
}

void Manuscript::declare(const QString& line) {
    for (const char* setting : {"the war lasts", "a year has", "the score is", "the aim is", "for"})
        if (const Line* old = lineBeginning(setting); old && line.startsWith(setting)) {
            replace(old->number, line);
            return;
        }
    const auto block =
        std::ranges::find_if(m_outline, [](const Line& each) { return !each.children.empty(); });
    insert(block == m_outline.begin() ? 0 : std::prev(block)->number, std::array{Stanza{line}},
           indentOf(m_outline.front()), {});
}

/// A new aim keeps the other ways to win that pieces have added to the old one.
void Manuscript::aimAt(const QString& sentence, bool isExtra) {
    static const QRegularExpression kBetweenSentences(R"((?<=\.) )");
    const Line* line = lineBeginning("the aim is");
    const QString old = line ? QString::fromStdString(line->tokens.back().text)
                             : "Have the highest score when the war ends.";
    QStringList sentences = old.split(kBetweenSentences);
    if (!isExtra) sentences.removeIf([](const QString& each) { return !isExtraAim(each); });
    sentences.insert(isExtra ? sentences.size() : 0, sentence);
    declare("the aim is \"" + sentences.join(' ') + '"');
}

void Manuscript::liftOut(const Line& heading, const QString& hook) {
    const QString plain = "as_usual_" + QString(hook).replace(' ', '_');
    QString name = plain;
    for (int count = 2; lineBeginning("rule " + name); ++count)
        name = plain + '_' + QString::number(count);
    const QString step = indentIn(heading);
    const auto own = std::ranges::find_if_not(heading.children, wasPutFirst);
    if (own != heading.children.begin() && own != heading.children.end()) {
        m_rows.insert(m_rows.begin() + std::prev(own)->lastNumber(),
                      {{step + "do " + name}, {}, {indentOf(heading) + "rule " + name}});
        reread();
        return;
    }
    const QString rest = QString::fromUtf8(heading.text.substr(heading.tokens.back().end));
    replace(heading.number, "rule " + name + rest);
    m_rows.insert(m_rows.begin() + heading.number - 1,
                  {{indentOf(heading) + hook}, {step + "do " + name}, {}});
    reread();
}

void Manuscript::addToHook(const QString& hook, std::vector<Stanza> steps, bool atTheEnd) {
    const Line* heading = lineBeginning(hook);
    if (!heading) {
        append({hook, {}, steps}, {});
        return;
    }
    std::erase_if(steps, [&](const Stanza& step) {
        return std::ranges::any_of(heading->children, [&](const Line& old) {
            return QString::fromUtf8(old.text).trimmed() == step.text;
        });
    });
    if (heading->children.front().number == heading->number
        || (atTheEnd && mayLeaveEarly(*heading))) {
        liftOut(*heading, hook);
        heading = lineBeginning(hook);
    }
    const auto next = atTheEnd ? heading->children.end()
                               : std::ranges::find_if_not(heading->children, wasPutFirst);
    insertIn(*heading,
             next == heading->children.begin() ? heading->number : std::prev(next)->lastNumber(),
             steps);
}

void Manuscript::replaceByHand(std::span<const Stanza> steps) {
    const Line& heading = *lineBeginning("each turn");
    const auto old = std::ranges::find_if(heading.children,
                                          [](const Line& line) { return line.token(0).is("by"); });
    if (old == heading.children.end()) {
        addToHook("each turn", {steps.begin(), steps.end()}, true);
        return;
    }
    insertIn(heading, old->number, steps);
    if (old->number == heading.number)
        replace(heading.number, "each turn");
    else
        m_rows.erase(m_rows.begin() + old->number - 1);
}

void Manuscript::place(const Stanza& part, const QString& remark) {
    if (part.text.section(' ', 1, 1) == "in")
        addToHook(part.text.section(' ', 2), part.children, part.text.startsWith("last "));
    else if (part.text == "instead of by hand")
        replaceByHand(part.children);
    else if (part.text.startsWith("the aim is"))
        aimAt(part.text.section('"', 1, 1), part.text.startsWith("the aim is also"));
    else if (part.children.empty())
        declare(part.text);
    else
        append(part, remark);
    reread();
}

} // namespace albilande
