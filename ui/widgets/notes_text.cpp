#include "ui/widgets/notes_text.h"

#include "publish/notes_galley.h"
#include "publish/photo_places.h"
#include "publish/photos.h"
#include "ui/theme/theme.h"

#include <QPlainTextEdit>
#include <QSyntaxHighlighter>
#include <QTextBrowser>

namespace albilande {

namespace {

class PhotoMarkHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        QTextCharFormat format;
        format.setForeground(Theme::current().accent);
        format.setBackground(Theme::current().highlight);
        for (const QRegularExpressionMatch& mark : photoMarkPattern().globalMatch(text))
            setFormat(static_cast<int>(mark.capturedStart()),
                      static_cast<int>(mark.capturedLength()), format);
    }
};

QString placedPhotoHtml(QTextDocument& document, const Photo& photo, const PictureFolder& folder) {
    const QString address = "photo:" + QString::number(qHash(QString::fromStdString(photo.file)));
    try {
        if (document.resource(QTextDocument::ImageResource, address).isNull())
            document.addResource(QTextDocument::ImageResource, address,
                                 readPicture(folder.pathOf(photo.file), 280));
    } catch (const Error&) {
        return {}; // its tile below says what is wrong with it
    }
    return R"(<p align="center"><img src=")" + address + R"("><br><i>)"
           + QString::fromStdString(photo.caption).toHtmlEscaped() + "</i></p>";
}

} // namespace

void highlightPhotoMarks(QPlainTextEdit& text) {
    new PhotoMarkHighlighter(text.document());
}

void placePhotoMark(QPlainTextEdit& text, std::size_t photo) {
    QTextCursor cursor = text.textCursor();
    cursor.clearSelection();
    cursor.beginEditBlock();
    const QList<QRegularExpressionMatch> marks = [&] {
        QList<QRegularExpressionMatch> lastFirst;
        const QString words = text.toPlainText();
        for (const QRegularExpressionMatch& mark : photoMarkPattern().globalMatch(words))
            if (mark.captured(1).toUInt() == photo + 1) lastFirst.prepend(mark);
        return lastFirst;
    }();
    for (const QRegularExpressionMatch& mark : marks) {
        QTextCursor old(text.document());
        old.setPosition(static_cast<int>(mark.capturedStart()));
        old.setPosition(static_cast<int>(mark.capturedEnd()), QTextCursor::KeepAnchor);
        old.removeSelectedText();
        if (old.atBlockStart() && old.atBlockEnd()) old.deleteChar();
    }
    cursor.insertText((cursor.atBlockStart() ? "" : "\n") + photoMark(photo) + '\n');
    cursor.endEditBlock();
    text.setTextCursor(cursor);
}

void showFormatted(QTextBrowser& browser, const QString& notes, const std::vector<Photo>& photos,
                   const PictureFolder& folder) {
    // Those that are not placed are in sight below, and may be hundreds.
    std::set<std::size_t> placed;
    for (const QRegularExpressionMatch& mark : photoMarkPattern().globalMatch(notes))
        placed.insert(mark.captured(1).toUInt() - 1);
    QString html;
    for (const NotesPart& part : partsOf(notes, photos.size())) {
        if (const auto* words = std::get_if<QString>(&part))
            html += markupOf({Block::Kind::Notes, *words, 2}, Markup::RichText);
        else if (const std::size_t index = std::get<std::size_t>(part); placed.contains(index))
            html += placedPhotoHtml(*browser.document(), photos[index], folder);
    }
    browser.document()->setDefaultStyleSheet(kRichNotesStyle);
    browser.setHtml(html);
}

} // namespace albilande
