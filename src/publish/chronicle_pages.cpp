#include "publish/chronicle_pages.h"

#include "publish/edition.h"
#include "publish/illustrator.h"
#include "publish/web_page.h"
#include "render/pictures.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>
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

/// Release 1.0 kept no fingerprints, and nor has a folder that was moved. A picture that has been
/// through any editor since has other tables, or something added.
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

QString markdownPicture(const Block& block, const QString& address) {
    const QString caption = escapedForMarkdown(block.text);
    return "![" + caption + "](" + address + ")\n"
           + (block.picture.captioned ? "\n*" + caption + "*\n" : "");
}

/// Gives the sink each block with its picture, if it is one. That goes in the folder, if there is
/// one, and is named as it is there.
QStringList illustrate(OutputFolder* folder, const Publication& publication,
                       const ChronicleOptions& options,
                       const std::function<void(const Block&, const Picture&)>& sink) {
    Illustrator art(publication);
    Edition(publication, options).forEach([&](const Block& block) {
        Picture picture;
        if (block.kind == Block::Kind::Picture) picture = art.fileOf(block.picture);
        if (folder && !picture.name.isEmpty())
            picture.name = folder->add(picture.name, picture.bytes);
        sink(block, picture);
    });
    publication.progress(1);
    return art.troubles();
}

/// A caption stands apart, so that it stays when its picture is put in place of the name.
QString postedAs(Markup markup, const Block& block, const Picture& picture) {
    if (block.kind == Block::Kind::Heading && isTitle(block)) return {};
    const QString gap = markup == Markup::Html ? "" : "\n";
    if (block.kind != Block::Kind::Picture) return markupOf(block, markup) + gap;
    const QString place = ChroniclePages::tr("[%1 goes here]").arg(picture.name);
    return markupOf({Block::Kind::Paragraph, place}, markup) + gap
           + (block.picture.captioned ? markupOf({Block::Kind::Aside, block.text}, markup) + gap
                                      : QString());
}

/// No style sheet comes with it, so a picture says for itself how large it is in a blog's column.
QString postedWithPicture(const Block& block, const Picture& picture) {
    if (block.kind != Block::Kind::Picture) return postedAs(Markup::Html, block, picture);
    QBuffer file;
    file.setData(picture.bytes);
    const int width = QImageReader(&file)
                          .size()
                          .scaled(640, isPictureOf(block, Illustration::Role::Map) ? 720 : 480,
                                  Qt::KeepAspectRatio)
                          .width();
    const QString fit = attribute("width", QString::number(width))
                        + attribute("style", "max-width: 100%; height: auto");
    return around(R"(figure style="margin: 1em 0; text-align: center")",
                  embedded(picture, block.text, fit)
                      + around("figcaption",
                               element("em", block.picture.captioned ? block.text : QString())));
}

} // namespace

QStringList writeWithPictures(const QString& path, Replace replace, Markup markup,
                              const Publication& publication, const ChronicleOptions& options) {
    checkReplaceable(path, replace);
    const QString folder = QFileInfo(path).completeBaseName() + "-pictures";
    OutputFolder pictures = publishedPictures(QFileInfo(path).dir().filePath(folder));
    std::optional<bool> wasMarkdown;
    const auto markdownOf = [&](const Block& block, const QString& name) {
        QString gap = wasMarkdown ? "\n" : "";
        // Or else a list at the end of one note would take in the start of the next.
        if (std::exchange(wasMarkdown, isMarkdown(block)) == true && isMarkdown(block))
            gap += "<!-- -->\n\n";
        return gap
               + (name.isEmpty()
                      ? markupOf(block, Markup::Markdown)
                      : markdownPicture(block, QUrl::toPercentEncoding(folder) + '/' + name));
    };
    QStringList troubles;
    writeOutput(path, replace, [&](QIODevice& file) {
        troubles = illustrate(
            &pictures, publication, options, [&](const Block& block, const Picture& picture) {
                file.write((markup == Markup::Markdown ? markdownOf(block, picture.name)
                                                       : postedAs(markup, block, picture))
                               .toUtf8());
            });
    });
    return troubles + committed(pictures);
}

BlogPost writeForBlog(const QString& folder, const Publication& publication,
                      const ChronicleOptions& options, PostForm form) {
    OutputFolder pictures = publishedPictures(folder);
    BlogPost post;
    post.troubles = illustrate(
        &pictures, publication, options, [&](const Block& block, const Picture& picture) {
            if (form == PostForm::WithPictures) post.html += postedWithPicture(block, picture);
            if (form == PostForm::WithPlaces) post.html += postedAs(Markup::Html, block, picture);
            post.text +=
                postedAs(form == PostForm::BbCode ? Markup::BbCode : Markup::Plain, block, picture);
            if (!picture.name.isEmpty())
                post.pictures.push_back({QDir(folder).filePath(picture.name), block.text});
        });
    post.troubles += committed(pictures);
    return post;
}

QStringList writeHtmlPost(QIODevice& file, const Publication& publication,
                          const ChronicleOptions& options) {
    file.write("<meta charset=\"utf-8\">\n");
    return illustrate(nullptr, publication, options,
                      [&](const Block& block, const Picture& picture) {
                          file.write(postedWithPicture(block, picture).toUtf8());
                      });
}

} // namespace albilande
