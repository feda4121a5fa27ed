#include "cli/commands.h"
#include "core/say.h"
#include "maker/pieces/adding.h"
#include "maker/pieces/fit.h"
#include "rulebook/compile.h"
#include "storage/rulebook_file.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>
#include <ostream>

namespace albilande::cli {
namespace {

std::shared_ptr<const Rulebook> rulebookIn(const Arguments& arguments) {
    return arguments.file == "blank" && !QFileInfo::exists(pathIn(arguments))
               ? rulebook::compile(blankRulebook().toStdString())
               : loadRulebook(pathIn(arguments));
}

Json jsonOfAsk(const Ask& ask) {
    Json entry{{"key", ask.key.toStdString()},
               {"label", ask.label.toStdString()},
               {"default", ask.standard.toStdString()}};
    if (ask.form == Ask::Form::Number)
        entry.update({{"lowest", ask.lowest}, {"highest", ask.highest}});
    for (const Ask::Choice& choice : ask.choices)
        entry["choices"].push_back(choice.word.toStdString());
    return entry;
}

QString lineOfAsk(const Ask& ask) {
    QStringList allowed;
    for (const Ask::Choice& choice : ask.choices) allowed << choice.word;
    if (ask.form == Ask::Form::Number)
        allowed << QString::fromStdString(Say::tr("%1 to %2", ask.lowest, ask.highest));
    return "    " + ask.key + '=' + ask.standard + "  " + ask.label
           + (allowed.empty() ? QString() : QString(" (" + allowed.join(", ") + ')'));
}

} // namespace

void listPieces(const Arguments& arguments, const Console& console) {
    const auto book = arguments.file.empty() ? nullptr : rulebookIn(arguments);
    Json list = Json::array();
    QStringList lines;
    for (const Piece& piece : pieceShelf().pieces) {
        const QString objection = book ? objectionTo(piece, *book) : QString();
        Json entry{{"id", piece.id.toStdString()},
                   {"title", piece.title.toStdString()},
                   {"about", piece.about.toStdString()},
                   {"asks", Json::array()}};
        if (book) entry["fits"] = objection.isEmpty();
        lines << piece.id + ": " + piece.title + ". " + piece.about;
        if (!objection.isEmpty()) {
            entry["why_not"] = objection.toStdString();
            lines << QString::fromStdString(Say::tr("    Does not fit. %1", objection));
        }
        for (const Ask& ask : book ? asksOf(piece, *book) : piece.asks) {
            entry["asks"].push_back(jsonOfAsk(ask));
            if (objection.isEmpty()) lines << lineOfAsk(ask);
        }
        list.push_back(std::move(entry));
    }
    if (arguments.json)
        printJson(list, console);
    else
        console.out << lines.join('\n').toStdString() << '\n';
}

void addToRulebook(const Arguments& arguments, const Console& console) {
    const QString name = QString::fromStdString(arguments.piece);
    const Piece& piece = pieceCalled(name);
    Answers answers;
    for (const std::string& typed : arguments.answers) {
        const QString answer = QString::fromStdString(typed);
        answers[answer.section('=', 0, 0).trimmed()] = answer.section('=', 1);
    }
    const Addition added = addPiece(*rulebookIn(arguments), piece, answers);
    writeOutput(QString::fromStdString(arguments.otherFile), replaceIn(arguments),
                QByteArray::fromStdString(added.rulebook->source));
    for (const QString& title : QStringList(piece.title) + added.brought)
        console.out << Say::tr("Added to %1: %2\n", arguments.otherFile, title);
}

} // namespace albilande::cli
