#include "maker/pieces/piece.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "storage/files.h"

#include <QDir>
#include <QRegularExpression>
#include <climits>

namespace albilande {
namespace {

constexpr auto kPieceFolder = ":/data/pieces/";

/// Each level is two spaces deep.
std::vector<Stanza> stanzasOf(const QString& text) {
    static const QRegularExpression kLine(R"(^( *)(?:\[([^\]]*)\] )?([^\s#].*)$)",
                                          QRegularExpression::MultilineOption);
    Stanza whole;
    for (const QRegularExpressionMatch& line : kLine.globalMatch(text)) {
        Stanza* parent = &whole;
        for (qsizetype depth = line.capturedLength(1) / 2; depth > 0; --depth)
            parent = &parent->children.back();
        parent->children.push_back({line.captured(3), line.captured(2)});
    }
    return whole.children;
}

QString firstWordOf(const Stanza& line) {
    return line.text.section(' ', 0, 0);
}

QString quotationIn(const Stanza& line, int which = 0) {
    return line.text.section('"', 2 * which + 1, 2 * which + 1);
}

class PieceReader {
public:
    void readFileNamed(const QString& name) {
        for (const Stanza& entry : stanzasOf(QString::fromUtf8(readFile(name, INT_MAX)))) {
            const QString sort = firstWordOf(entry);
            const QString id = entry.text.section(' ', 1, 1);
            if (sort == "group")
                m_group = quotationIn(entry);
            else if (sort == "list")
                m_lists[id] = entry.children;
            else if (sort == "passage")
                shelf.passages[id] = entry.children;
            else if (sort == "helper")
                shelf.helpers.push_back(readPiece({.id = id}, entry));
            else
                shelf.pieces.push_back(readPiece({id, m_group, quotationIn(entry)}, entry));
        }
    }

    PieceShelf shelf;

private:
    Piece readPiece(Piece piece, const Stanza& entry) const {
        for (const Stanza& line : entry.children) {
            const QString sort = firstWordOf(line);
            const QString rest = line.text.section(' ', 1);
            if (sort == "about")
                piece.about = quotationIn(line);
            else if (sort == "needs")
                piece.needs = rest;
            else if (sort == "repeats")
                piece.repeats = true;
            else if (sort == "brings" || sort == "then")
                (sort == "then" ? piece.after : piece.before).push_back({rest, line.guard});
            else if (sort == "ask")
                piece.asks.push_back(readAsk(line));
            else
                piece.body.push_back(line);
        }
        return piece;
    }

    Ask readAsk(const Stanza& line) const {
        static const QRegularExpression kAsk(
            R"re(^ask (?<key>\w+)(?: = (?<standard>[-\w]+)| (?<sort>=|called) "(?<words>[^"]*)")?)re"
            R"re((?:, from (?<lowest>-?\d+) to (?<highest>\d+)| from (?<list>\w+))? "(?<label>.*)"$)re");
        const QRegularExpressionMatch parts = kAsk.match(line.text);
        Ask ask{Ask::Form::Choice,
                parts.captured("key"),
                parts.captured("label"),
                line.guard,
                parts.captured("standard") + parts.captured("words"),
                parts.captured("lowest").toInt(),
                parts.captured("highest").toInt()};
        if (parts.hasCaptured("lowest")) ask.form = Ask::Form::Number;
        if (parts.hasCaptured("sort"))
            ask.form = parts.captured("sort") == "=" ? Ask::Form::Words : Ask::Form::Name;
        std::vector<Stanza> entries = line.children;
        if (parts.hasCaptured("list"))
            std::ranges::copy(m_lists.at(parts.captured("list")), std::back_inserter(entries));
        for (const Stanza& entry : entries)
            if (firstWordOf(entry) == "row") {
                ask.form = Ask::Form::Table;
                ask.standard += entry.text.section(' ', 1) + ' ';
            } else {
                ask.choices.push_back(
                    {firstWordOf(entry), quotationIn(entry), entry.guard, entry.children});
            }
        ask.standard = ask.standard.trimmed();
        return ask;
    }

    QString m_group;
    std::map<QString, std::vector<Stanza>> m_lists;
};

} // namespace

std::vector<TableRow> tableRowsOf(const QString& answer) {
    static const QRegularExpression kRow(
        R"re(\G(\d{1,4})(?: to (\d{1,4}))? (?:"([^"]*)" )?([a-z]\w*)[;\s]*)re");
    std::vector<TableRow> rows;
    qsizetype read = 0;
    for (const QRegularExpressionMatch& row : kRow.globalMatch(answer)) {
        rows.push_back({row.captured(1).toInt(), row.captured(row.hasCaptured(2) ? 2 : 1).toInt(),
                        row.captured(3), row.captured(4)});
        read = row.capturedEnd();
    }
    if (read < answer.size())
        throw Error(Say::tr(R"(%1 is no row of a table; write it like: 1 to 2 "Plague" weaker)",
                            inQuotes(answer.mid(read).toStdString())));
    return rows;
}

QString answerOf(const std::vector<TableRow>& rows) {
    QStringList all;
    for (const TableRow& row : rows)
        all << QString(R"(%1 to %2 "%3" %4)")
                   .arg(QString::number(row.from), QString::number(row.to), quotable(row.text),
                        row.choice);
    return all.join(' ');
}

QString quotable(QString words) {
    static const QRegularExpression kDoubleQuote("[\"“”„‟«»″]");
    return words.replace(kDoubleQuote, "'").simplified();
}

const PieceShelf& pieceShelf() {
    static const PieceShelf kShelf = [] {
        PieceReader reader;
        for (const QString& name :
             QDir(kPieceFolder).entryList({"*.pieces"}, QDir::Files, QDir::Name))
            reader.readFileNamed(kPieceFolder + name);
        return reader.shelf;
    }();
    return kShelf;
}

const Piece& pieceCalled(const QString& id) {
    const std::vector<Piece>& all = pieceShelf().pieces;
    if (const auto found = std::ranges::find(all, id, &Piece::id); found != all.end())
        return *found;
    std::vector<std::string> ids;
    ids.reserve(all.size());
    for (const Piece& piece : all) ids.push_back(piece.id.toStdString());
    throw Error(Say::tr("there is no piece %1%2", inQuotes(id.toStdString()),
                        hintFor(id.toStdString(), {ids.begin(), ids.end()})));
}

QString blankRulebook() {
    return QString::fromUtf8(readFile(QString(kPieceFolder) + "blank.rules", INT_MAX));
}

} // namespace albilande
