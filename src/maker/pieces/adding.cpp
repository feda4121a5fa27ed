#include "maker/pieces/adding.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "maker/pieces/fit.h"
#include "maker/pieces/manuscript.h"
#include "rulebook/compile.h"

#include <QRegularExpression>

namespace albilande {
namespace {

void checkChoice(const Ask& ask, const QString& word) {
    std::vector<std::string> words;
    words.reserve(ask.choices.size());
    for (const Ask::Choice& choice : ask.choices) words.push_back(choice.word.toStdString());
    if (std::ranges::count(words, word.toStdString()) == 0)
        throw Error(Say::tr("%1 cannot be %2%3", ask.key, inQuotes(word.toStdString()),
                            hintFor(word.toStdString(), {words.begin(), words.end()})));
}

void checkRows(const Ask& ask, const std::vector<TableRow>& rows) {
    if (rows.empty()) throw Error(Say::tr("the table needs at least one row"));
    const bool hasWords = !tableRowsOf(ask.standard).front().text.isEmpty();
    for (const TableRow& row : rows) {
        checkChoice(ask, row.choice);
        if (row.from > row.to)
            throw Error(Say::tr("in the row for %1 to %2, the lower number must come first",
                                row.from, row.to));
        if (hasWords && row.text.isEmpty())
            throw Error(Say::tr("say what happens on a roll of %1", row.from));
        for (const TableRow& other : rows)
            if (&other != &row && other.from <= row.from && row.from <= other.to)
                throw Error(Say::tr("there are two rows for a roll of %1", row.from));
    }
}

QString checkedAnswer(const Ask& ask, const QString& answer) {
    switch (ask.form) {
    case Ask::Form::Number: {
        const auto number = parseInteger(answer.toStdString());
        if (!number || *number < ask.lowest || *number > ask.highest)
            throw Error(Say::tr("%1 must be a whole number from %2 to %3, not %4", ask.key,
                                ask.lowest, ask.highest, inQuotes(answer.toStdString())));
        return QString::number(*number);
    }
    case Ask::Form::Choice: checkChoice(ask, answer); return answer;
    case Ask::Form::Table: checkRows(ask, tableRowsOf(answer)); return answer;
    case Ask::Form::Words:
    case Ask::Form::Name: break;
    }
    if (quotable(answer).isEmpty()) throw Error(Say::tr("“%1” needs some words", ask.label));
    return quotable(answer);
}

Answers checkedAnswers(const Piece& piece, const Rulebook& book, const Answers& given) {
    Answers answers;
    for (const Ask& ask : piece.asks) answers[ask.key] = ask.standard;
    const std::vector<Ask> asks = asksOf(piece, book);
    for (const auto& [key, answer] : given) {
        const auto ask = std::ranges::find(asks, key, &Ask::key);
        if (ask == asks.end())
            throw Error(
                Say::tr("“%1” does not ask for %2 here", piece.title, inQuotes(key.toStdString())));
        answers[key] = checkedAnswer(*ask, answer.trimmed());
    }
    return answers;
}

/// Turns a piece's lines into a rulebook's.
class PieceWriter {
public:
    PieceWriter(const Piece& piece, const Rulebook& book, Answers answers, const QString& year)
        : m_piece(piece),
          m_book(book),
          m_answers(std::move(answers)),
          m_passages(pieceShelf().passages) {
        static const QRegularExpression kNoPartOfAName(R"([^\p{L}\p{N}]+)");
        m_words["year"] = year;
        for (const Ask& ask : piece.asks) {
            const QString& answer = m_answers.at(ask.key);
            m_words[ask.key] = m_words[ask.key + "_label"] = answer;
            if (ask.form == Ask::Form::Name)
                m_words[ask.key] = answer.toLower().replace(kNoPartOfAName, "_");
        }
        for (const Ask& ask : piece.asks)
            if (ask.form == Ask::Form::Choice) choose(ask.key, ask, m_answers.at(ask.key));
        renameRules(piece.body);
    }

    std::vector<Stanza> write(const std::vector<Stanza>& lines) {
        std::vector<Stanza> written;
        for (const Stanza& line : lines)
            if (isMet(line.guard, m_book, m_answers))
                std::ranges::move(writeLine(line), std::back_inserter(written));
        return written;
    }

private:
    void choose(const QString& key, const Ask& ask, const QString& word) {
        const auto& lines = std::ranges::find(ask.choices, word, &Ask::Choice::word)->lines;
        m_passages[key] = lines;
        m_words[key] = lines.empty() ? QString() : filled(lines.front().text);
    }

    void renameRules(const std::vector<Stanza>& body) {
        for (const Stanza& part : body) {
            if (part.text.startsWith('$')) renameRules(m_passages.at(part.text.mid(1)));
            if (!part.text.startsWith("rule ")) continue;
            const QString plain = part.text.section(' ', 1, 1);
            QString& name = m_rules[plain] = plain;
            for (int count = 2; declaresName(m_book, name); ++count)
                name = plain + '_' + QString::number(count);
        }
    }

    std::vector<Stanza> writeLine(const Stanza& line) {
        const QString key = line.text.startsWith('$') ? line.text.mid(1) : QString();
        if (const auto passage = m_passages.find(key); passage != m_passages.end())
            return write(passage->second);
        const auto table = std::ranges::find(m_piece.asks, key, &Ask::key);
        if (table == m_piece.asks.end()) return {{filled(line.text), {}, write(line.children)}};
        std::vector<Stanza> written;
        for (const TableRow& row : tableRowsOf(m_answers.at(key))) {
            m_words["rolls"] = row.from == row.to ? QString::number(row.from)
                                                  : QString("%1 to %2").arg(row.from).arg(row.to);
            m_words["text"] = quotable(row.text);
            choose("choice", *table, row.choice);
            std::ranges::move(write(line.children), std::back_inserter(written));
        }
        return written;
    }

    /// In one pass, so that nothing in the player's words is taken for a blank.
    QString filled(const QString& text) const {
        static const QRegularExpression kBlank(R"(\$([a-z_]+)|(?<=^rule |^do | do )(\w+))");
        QString line;
        qsizetype done = 0;
        for (const QRegularExpressionMatch& blank : kBlank.globalMatch(text)) {
            line += text.mid(done, blank.capturedStart() - done);
            const auto rule = m_rules.find(blank.captured(2));
            if (blank.hasCaptured(1))
                line += m_words.at(blank.captured(1));
            else
                line += rule == m_rules.end() ? blank.captured(2) : rule->second;
            done = blank.capturedEnd();
        }
        return QString(line + text.mid(done)).trimmed();
    }

    const Piece& m_piece;
    const Rulebook& m_book;
    Answers m_answers;
    std::map<QString, std::vector<Stanza>> m_passages; ///< for a blank that is a whole line
    std::map<QString, QString> m_words;                ///< for one within a line
    std::map<QString, QString> m_rules;                ///< the names that the piece's rules take
};

bool usesWord(const std::vector<Stanza>& lines, const QString& word) {
    return std::ranges::any_of(lines, [&](const Stanza& line) {
        return std::ranges::any_of(rulebook::lex(line.text.toStdString()).tokens,
                                   [&](const auto& token) { return token.is(word.toStdString()); })
               || usesWord(line.children, word);
    });
}

class PieceAdder {
public:
    explicit PieceAdder(const Rulebook& book)
        : m_manuscript(QString::fromStdString(book.source)),
          m_book(std::make_shared<const Rulebook>(book)) {}

    void add(const Piece& piece, const Answers& given) {
        const Answers answers = checkedAnswers(piece, *m_book, given);
        bring(piece.before);
        const std::vector<Stanza> parts = place(piece, answers);
        for (const Piece& helper : pieceShelf().helpers)
            if (usesWord(parts, helper.id) && objectionTo(helper, *m_book).isEmpty())
                place(helper, {});
        const rulebook::Compilation checked = rulebook::check(m_manuscript.text());
        if (!checked.rulebook) throw Error(checked.mistakes.front().message);
        m_book = checked.rulebook;
        bring(piece.after);
    }

    Addition result() const { return {m_book, m_manuscript.newLines(), m_brought}; }

private:
    void bring(const std::vector<Stanza>& others) {
        for (const Stanza& other : others) {
            const Piece& piece = pieceCalled(other.text);
            if (!isMet(other.guard, *m_book) || !objectionTo(piece, *m_book).isEmpty()) continue;
            add(piece, {});
            m_brought << piece.title;
        }
    }

    std::vector<Stanza> place(const Piece& piece, const Answers& answers) {
        std::vector<Stanza> parts =
            PieceWriter(piece, *m_book, answers, m_manuscript.turnsInAYear()).write(piece.body);
        QString remark = piece.title;
        for (const Stanza& part : parts)
            m_manuscript.place(part, part.text.startsWith("rule ") ? std::exchange(remark, {})
                                                                   : QString());
        return parts;
    }

    Manuscript m_manuscript;
    std::shared_ptr<const Rulebook> m_book;
    QStringList m_brought;
};

} // namespace

Addition addPiece(const Rulebook& book, const Piece& piece, const Answers& answers) {
    if (const QString objection = objectionTo(piece, book); !objection.isEmpty())
        throw Error(objection.toStdString());
    PieceAdder adder(book);
    adder.add(piece, answers);
    return adder.result();
}

} // namespace albilande
