#include "publish/article.h"

#include "core/error.h"
#include "publish/photo_places.h"
#include "publish/web_page.h"
#include "storage/plugin.h"

#include <QRegularExpression>

namespace albilande {

namespace {

QString notesIn(const Block& block, Markup markup) {
    QString notes = QString::fromStdString(
        plugin<MarkdownPlugin>().render(block.text.toStdString(), markup, block.level));
    // Qt knows struck text only by its older name, and takes space between blocks for text.
    if (markup == Markup::RichText)
        notes.replace("<del>", "<s>")
            .replace("</del>", "</s>")
            .replace("</div>\n", "</div>")
            .replace("\n</div>", "</div>");
    return notes;
}

/// An aside stays one, whatever the player has put in it.
QString formattedAside(const Block& block, Markup markup) {
    QString words = notesIn(block, markup).trimmed();
    switch (markup) {
    case Markup::Html: return around(R"(div class="aside")", words);
    case Markup::Markdown: return "> " + words.replace('\n', "\n> ") + '\n';
    default: return words + '\n';
    }
}

QString escapedFor(Markup markup, const QString& text) {
    switch (markup) {
    case Markup::Markdown: return escapedForMarkdown(text);
    case Markup::BbCode: return QString::fromStdString(escapedForBbCode(text.toStdString()));
    case Markup::Plain: return text;
    default: return text.toHtmlEscaped();
    }
}

/// A block's words, escaped for one markup.
struct EscapedBlock {
    EscapedBlock(const Block& block, Markup markup)
        : title(escapedFor(markup, block.title.simplified())),
          byline(escapedFor(markup, block.byline.simplified())) {
        for (const QString& line : linesOf(block)) lines << escapedFor(markup, line);
    }

    QStringList wrapped(const QString& before, const QString& after) const {
        QStringList all = lines;
        for (QString& line : all) line = before + line + after;
        return all;
    }

    QString title;
    QString byline;
    QStringList lines;
};

QString blockAsHtml(const Block& block, const EscapedBlock& words) {
    const QString head = "<strong>" + words.title + "</strong> <small>" + words.byline + "</small>";
    const auto quoted = [&](const QStringList& lines) {
        return "<blockquote><p>" + (QStringList(head) + lines).join("<br>") + "</p></blockquote>\n";
    };
    switch (block.kind) {
    case Block::Kind::Heading:
        return around('h' + QString::number(block.level), words.lines.join(' '));
    case Block::Kind::Subtitle: return around(R"(p class="subtitle")", words.lines.join(' '));
    case Block::Kind::Aside:
        return words.wrapped(R"(<p class="aside"><em>)", "</em></p>\n").join("");
    case Block::Kind::Card: return quoted(words.wrapped("<em>", "</em>"));
    case Block::Kind::Army: return quoted(words.lines);
    default: return words.wrapped("<p>", "</p>\n").join("");
    }
}

QString blockAsMarkdown(const Block& block, const EscapedBlock& words) {
    const QStringList head("> **" + words.title + "**, " + words.byline);
    switch (block.kind) {
    case Block::Kind::Heading: return QString(block.level, '#') + ' ' + words.lines.join(' ');
    case Block::Kind::Subtitle: return words.wrapped("*", "*").join(' ');
    case Block::Kind::Aside: return words.wrapped("> ", "").join("\n>\n");
    case Block::Kind::Card: return (head + words.wrapped("> *", "*")).join("\n>\n");
    case Block::Kind::Army: return (head + words.wrapped("> ", "")).join("\n>\n");
    default: return words.lines.join("\n\n");
    }
}

/// Forums disagree about what a size means, so headings have none.
QString blockAsBbCode(const Block& block, const EscapedBlock& words) {
    const QStringList head("[b]" + words.title + "[/b], " + words.byline);
    switch (block.kind) {
    case Block::Kind::Heading:
        return (block.level < 3 ? words.wrapped("[b][u]", "[/u][/b]")
                                : words.wrapped("[b]", "[/b]"))
            .join(' ');
    case Block::Kind::Subtitle:
    case Block::Kind::Aside: return words.wrapped("[i]", "[/i]").join('\n');
    case Block::Kind::Card:
        return "[quote]" + (head + words.wrapped("[i]", "[/i]")).join('\n') + "[/quote]";
    case Block::Kind::Army: return "[quote]" + (head + words.lines).join('\n') + "[/quote]";
    default: return words.lines.join("\n\n");
    }
}

} // namespace

QStringList linesOf(const Block& block) {
    const bool isOneLine = block.kind == Block::Kind::Heading || block.kind == Block::Kind::Subtitle
                           || block.kind == Block::Kind::Picture;
    QStringList lines = isOneLine ? QStringList(block.text) : block.text.split('\n');
    for (QString& line : lines) line = isOneLine ? line.simplified() : line.trimmed();
    lines.removeAll(QString());
    return lines;
}

QString markupOf(const Block& block, Markup markup) {
    if (isMarkdown(block))
        return block.kind == Block::Kind::Aside ? formattedAside(block, markup)
                                                : notesIn(block, markup);
    const EscapedBlock words(block, markup);
    switch (markup) {
    case Markup::Markdown: return blockAsMarkdown(block, words) + '\n';
    case Markup::BbCode: return blockAsBbCode(block, words) + '\n';
    case Markup::Plain:
        return block.title.isEmpty()
                   ? words.lines.join("\n\n") + '\n'
                   : words.title + ", " + words.byline + '\n' + words.lines.join('\n') + '\n';
    default: return blockAsHtml(block, words);
    }
}

QString glimpseOf(const std::string& notes, qsizetype longest) {
    QString opening = QString::fromStdString(notes).left(4000).remove(photoMarkPattern());
    try {
        opening = notesIn({Block::Kind::Notes, opening}, Markup::Plain).simplified();
    } catch (const Error&) {
        return {}; // the player hears of a missing plugin where it matters, and not in every list
    }
    if (opening.size() <= longest) return opening;
    const qsizetype space = opening.lastIndexOf(' ', longest);
    return opening.left(space > longest / 2 ? space : longest) + "…";
}

QString escapedForMarkdown(const QString& text) {
    // With whatever would begin a bare web address, which swallows the escapes after it.
    static const QRegularExpression kMarked(R"(([\\`*_\[\]<>&~|#]|^[-+=]|!$|:(?=//)|(?<=www)\.))");
    static const QRegularExpression kListNumber(R"(^(\d+)([.)]))");

    return text.simplified().replace(kMarked, R"(\\1)").replace(kListNumber, R"(\1\\2)");
}

} // namespace albilande
