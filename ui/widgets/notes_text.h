#pragma once

#include "campaign/notebook.h"
#include "document/picture_folder.h"

class QPlainTextEdit;
class QTextBrowser;

// How the notes editor shows its text, and the photos that are placed in it.
namespace albilande {

void highlightPhotoMarks(QPlainTextEdit& text);

/// On a line of its own at the cursor, and nowhere else. It is one step of the text's own undo.
void placePhotoMark(QPlainTextEdit& text, std::size_t photo);

/// Throws Error.
void showFormatted(QTextBrowser& browser, const QString& notes, const std::vector<Photo>& photos,
                   const PictureFolder& folder);

} // namespace albilande
