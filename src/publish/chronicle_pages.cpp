#include "publish/chronicle_pages.h"

#include "core/limits.h"
#include "publish/edition.h"
#include "publish/illustrator.h"
#include "publish/web_page.h"
#include "render/pictures.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QUrl>

namespace albilande {
namespace {

class ChroniclePages {
    Q_DECLARE_TR_FUNCTIONS(ChroniclePages)
};

/// A JPEG's tables and the order of its segments, without its size or its resolution.
QByteArray handwritingOf(const QByteArray& jpeg) {
    QByteArray heading = jpeg.left(jpeg.indexOf("\xFF\xDA"));
    return heading.remove(heading.indexOf("\xFF\xC0") + 5, 4).remove(13, 5);
}

/// Release 1.0 kept no ledger, and nor has a folder that was moved. A picture that has been through
/// any editor since has other tables, or something added.
bool looksAsPublished(const QString& path) {
    static const QByteArray kOurs = handwritingOf(jpegOf(imageOf({8, 8}, 1, [](QPainter&) {})));
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && handwritingOf(file.read(1024)) == kOurs
           && file.seek(file.size() - 2) && file.read(2) == "\xFF\xD9";
}

OutputFolder publishedPictures(const QString& folder) {
    return {folder, QRegularExpression(R"(\A\d{3,}-(map|card|photo|plan)(-\d+)?\.jpg\z)"),
            looksAsPublished};
}

QStringList committed(OutputFolder& pictures) {
    pictures.commit();
    QStringList lines;
    for (const QString& path : pictures.leftAlone())
        lines << ChroniclePages::tr("%1 is not as Albilande wrote it, and has been left alone; "
                                    "it is not part of this chronicle")
                     .arg(QDir::toNativeSeparators(path));
    return lines;
}

QString added(OutputFolder& pictures, const Picture& picture) {
    return pictures.add(picture.name, picture.bytes);
}

QString figureOf(const Block& block, const Picture& picture, bool hidden) {
    return QString(hidden ? "<figure hidden" : "<figure") + " class=\"" + picture.role + "\">"
           + embedded(picture, block.text) + "<figcaption>" + block.text.toHtmlEscaped()
           + "</figcaption></figure>\n";
}

QString turnSlider() {
    return QString(
               R"(<figure id="viewer" hidden><img class="map" alt="%1"><input type="range" aria-label="%2"><figcaption></figcaption></figure>)")
        .arg(ChroniclePages::tr("The map"), ChroniclePages::tr("Turn"));
}

QString markdownPicture(const Block& block, const QString& address) {
    const QString caption = escapedForMarkdown(block.text);
    return "![" + caption + "](" + address + ")\n"
           + (block.picture.captioned ? "\n*" + caption + "*\n" : "");
}

} // namespace

QStringList writeHtmlChronicle(QIODevice& file, const Publication& publication,
                               const ChronicleOptions& options) {
    const QByteArray script = readFile(":/assets/web/turn_slider.js", limits::kFileBytes);
    Illustrator art(publication);
    bool begun = false;
    bool hasSlider = false;
    const auto htmlOf = [&](const Block& block) -> QString {
        if (block.kind == Block::Kind::Notes)
            return "<div class=\"notes\">\n" + markupOf(block, Markup::Html) + "</div>\n";
        if (block.kind != Block::Kind::Picture) return markupOf(block, Markup::Html);
        if (block.picture.role != Illustration::Role::Map)
            return figureOf(block, art.fileOf(block.picture), false);
        // The slider shows the opening map, so the story need not begin with it too.
        return std::exchange(hasSlider, true)
                   ? figureOf(block, art.fileOf(block.picture), false)
                   : turnSlider() + figureOf(block, art.fileOf(block.picture), true);
    };
    Edition(publication, options).forEach([&](const Block& block) {
        if (!std::exchange(begun, true)) file.write(pageOpening(block.text, script, {"notes"}));
        file.write(htmlOf(block).toUtf8());
    });
    file.write(pageClosing(script));
    return art.troubles();
}

QStringList writeMarkdownChronicle(const QString& path, Replace replace,
                                   const Publication& publication,
                                   const ChronicleOptions& options) {
    checkReplaceable(path, replace);
    const QString folder = QFileInfo(path).completeBaseName() + "-pictures";
    OutputFolder pictures = publishedPictures(QFileInfo(path).dir().filePath(folder));
    Illustrator art(publication);
    writeOutput(path, replace, [&](QIODevice& file) {
        std::optional<Block::Kind> last;
        Edition(publication, options).forEach([&](const Block& block) {
            if (last) file.write("\n");
            // Or else a list at the end of one note would take in the start of the next.
            if (std::exchange(last, block.kind) == Block::Kind::Notes && last == Block::Kind::Notes)
                file.write("<!-- -->\n\n");
            const QString markdown =
                block.kind == Block::Kind::Picture
                    ? markdownPicture(block, QUrl::toPercentEncoding(folder) + '/'
                                                 + added(pictures, art.fileOf(block.picture)))
                    : markupOf(block, Markup::Markdown);
            file.write(markdown.toUtf8());
        });
        publication.progress(1);
    });
    return art.troubles() + committed(pictures);
}

BlogPost writeForBlog(const QString& folder, const Publication& publication,
                      const ChronicleOptions& options) {
    OutputFolder pictures = publishedPictures(folder);
    BlogPost post;
    bool pastTitle = false;
    Illustrator art(publication);
    Edition(publication, options).forEach([&](const Block& block) {
        if (!std::exchange(pastTitle, true)) return;
        if (block.kind == Block::Kind::Picture) {
            const QString place = "<p><em>[" + added(pictures, art.fileOf(block.picture)) + ": "
                                  + block.text.toHtmlEscaped() + "]</em></p>\n";
            post.html += place;
            post.richText += place;
        } else {
            post.html += markupOf(block, Markup::Html);
            post.richText += markupOf(block, Markup::RichText);
        }
    });
    publication.progress(1);
    post.troubles = art.troubles() + committed(pictures);
    return post;
}

} // namespace albilande
