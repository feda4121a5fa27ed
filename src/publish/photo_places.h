#pragma once

#include "campaign/notebook.h"

#include <QRegularExpression>
#include <variant>

// A photo is placed in notes by a mark with its number among their photos: "[Photo 2]".
namespace albilande {

/// Markdown, or the index of a photo.
using NotesPart = std::variant<QString, std::size_t>;

/// Its first capture is the number.
const QRegularExpression& photoMarkPattern();
QString photoMark(std::size_t index);

/// Each photo comes once: at its first mark, or else after the words. A mark with the number of no
/// photo is only words.
std::vector<NotesPart> partsOf(const QString& notes, std::size_t photos);

/// With each mark following its photo from one list to the other, and gone if that has gone.
std::string withMarksMoved(const std::string& notes, const std::vector<Photo>& from,
                           const std::vector<Photo>& to);

} // namespace albilande
