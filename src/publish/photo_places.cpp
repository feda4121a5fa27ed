#include "publish/photo_places.h"

namespace albilande {

namespace {

/// The words between the marks, and the index of the photo at each. Words come first and last.
std::vector<NotesPart> cutAtMarks(const QString& notes, std::size_t photos) {
    std::vector<NotesPart> parts;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& mark : photoMarkPattern().globalMatch(notes)) {
        const std::size_t number = mark.capturedView(1).toUInt();
        if (number > photos) continue;
        parts.emplace_back(notes.mid(from, mark.capturedStart() - from));
        parts.emplace_back(number - 1);
        from = mark.capturedEnd();
    }
    parts.emplace_back(notes.mid(from));
    return parts;
}

} // namespace

const QRegularExpression& photoMarkPattern() {
    // Not if it is escaped, or is part of a link.
    static const QRegularExpression kMark(R"((?<!\\)\[photo ([1-9][0-9]{0,4})\](?![(:]))",
                                          QRegularExpression::CaseInsensitiveOption);
    return kMark;
}

QString photoMark(std::size_t index) {
    return QString("[Photo %1]").arg(index + 1);
}

std::vector<NotesPart> partsOf(const QString& notes, std::size_t photos) {
    std::vector<NotesPart> parts;
    std::vector<bool> placed(photos);
    const auto place = [&](std::size_t index) {
        if (!placed[index]) parts.emplace_back(index);
        placed[index] = true;
    };
    for (const NotesPart& part : cutAtMarks(notes, photos)) {
        if (const auto* index = std::get_if<std::size_t>(&part))
            place(*index);
        else if (!std::get<QString>(part).trimmed().isEmpty())
            parts.push_back(part);
    }
    for (std::size_t index = 0; index < photos; ++index) place(index);
    return parts;
}

std::string withMarksMoved(const std::string& notes, const std::vector<Photo>& from,
                           const std::vector<Photo>& to) {
    QString moved;
    bool lineWent = false;
    for (const NotesPart& part : cutAtMarks(QString::fromStdString(notes), from.size())) {
        if (const auto* words = std::get_if<QString>(&part)) {
            moved +=
                std::exchange(lineWent, false) && words->startsWith('\n') ? words->mid(1) : *words;
            continue;
        }
        const auto now =
            std::ranges::find(to, from[std::get<std::size_t>(part)].file, &Photo::file);
        if (now == to.end())
            lineWent = moved.isEmpty() || moved.endsWith('\n');
        else
            moved += photoMark(static_cast<std::size_t>(now - to.begin()));
    }
    return moved.toStdString();
}

} // namespace albilande
