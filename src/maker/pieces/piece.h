#pragma once

#include <QStringList>
#include <map>
#include <vector>

// The ready rules of data/pieces, as they are read. docs/rulebooks.md describes their files.
namespace albilande {

/// A line, and those that are indented under it.
struct Stanza {
    QString text{};
    QString guard{}; ///< the conditions under which it is used, with commas between
    std::vector<Stanza> children{};
};

/// A question that a piece puts to the player.
struct Ask {
    enum class Form : std::uint8_t { Number, Words, Name, Choice, Table };
    struct Choice {
        QString word;
        QString label;
        QString guard;
        std::vector<Stanza> lines; ///< what it stands for in the rulebook
    };

    Form form{};
    QString key{};
    QString label{};
    QString guard{};
    QString standard{};
    int lowest = 0;
    int highest = 0;
    std::vector<Choice> choices{}; ///< also for each row of a table
};

/// By key: a number, some words, a choice's word, or a table's rows.
using Answers = std::map<QString, QString>;

/// Of the answer to a table, where it is spelt as `1 to 2 "Plague" weaker`, one after another.
struct TableRow {
    int from = 1;
    int to = 1;
    QString text{};
    QString choice{};
};
/// Throws Error.
std::vector<TableRow> tableRowsOf(const QString& answer);
QString answerOf(const std::vector<TableRow>& rows);
/// A player's words, as they can stand between a rulebook's quotation marks.
QString quotable(QString words);

struct Piece {
    QString id{};
    QString group{}; ///< empty for a helper, which is added when another piece uses its name
    QString title{};
    QString about{};
    QString needs{};
    bool repeats = false;         ///< a rulebook may have it more than once
    std::vector<Stanza> before{}; ///< the ids of pieces that are added too, if they fit
    std::vector<Stanza> after{};
    std::vector<Ask> asks{};
    std::vector<Stanza> body{};
};

struct PieceShelf {
    std::vector<Piece> pieces;
    std::vector<Piece> helpers;
    std::map<QString, std::vector<Stanza>> passages;
};

const PieceShelf& pieceShelf();
/// Throws Error if there is none.
const Piece& pieceCalled(const QString& id);
/// The least that can be played, for pieces to be added to.
QString blankRulebook();

} // namespace albilande
