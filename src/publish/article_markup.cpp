// An article as HTML and as Markdown.

#include "publish/article.h"

#include <QRegularExpression>
#include <QStringList>

namespace albilande {

namespace {

QString tagged(const QString& tag, const QString& inside) {
    return '<' + tag + '>' + inside + "</" + tag + '>';
}

QString inlineHtml(const Block& block) {
    QString html;
    for (const Span& span : block.spans) {
        QString text = span.text.toHtmlEscaped();
        if (span.code) text = tagged("code", text);
        if (span.italic) text = tagged("em", text);
        if (span.bold) text = tagged("strong", text);
        html += span.link.isEmpty()
                    ? text
                    : "<a href=\"" + span.link.toHtmlEscaped() + "\">" + text + "</a>";
    }
    return html;
}

/// Opens and closes lists until they are as deep as the block wants.
QString listTags(QStringList& open, const Block& block) {
    const qsizetype depth = block.kind == Block::Kind::Item ? block.level : 0;
    const QString wanted = block.number > 0 ? "ol" : "ul";
    QString html;
    while (open.size() > depth || (depth > 0 && open.size() == depth && open.back() != wanted))
        html += "</" + open.takeLast() + ">\n";
    for (; open.size() < depth; open << wanted) html += '<' + wanted + '>';
    return html;
}

QString inlineMarkdown(const Block& block) {
    QString markdown;
    for (const Span& span : block.spans) {
        // A mark beside a space is not read as a mark.
        const QString words = span.text.trimmed();
        const qsizetype start = span.text.indexOf(words);
        QString text = escapedForMarkdown(words);
        if (span.code && !words.contains('`')) text = '`' + words + '`';
        if (span.italic) text = '*' + text + '*';
        if (span.bold) text = "**" + text + "**";
        if (!span.link.isEmpty()) text = '[' + text + "](" + span.link + ')';
        markdown += words.isEmpty()
                        ? span.text
                        : span.text.first(start) + text + span.text.sliced(start + words.size());
    }
    return markdown.trimmed();
}

} // namespace

QString htmlOf(const Article& article, const PictureMarkup& pictureOf) {
    QString html;
    QStringList lists;
    for (const Block& block : article) {
        html += listTags(lists, block);
        const QString inside = inlineHtml(block);
        switch (block.kind) {
        case Block::Kind::Paragraph: html += tagged("p", inside); break;
        case Block::Kind::Heading:
            html += tagged('h' + QString::number(block.level), inside);
            break;
        case Block::Kind::Aside:
            html += "<p class=\"aside\">" + tagged("small", inside) + "</p>";
            break;
        case Block::Kind::Quote: html += tagged("blockquote", inside); break;
        case Block::Kind::Code: html += tagged("pre", block.text().toHtmlEscaped()); break;
        case Block::Kind::Item: html += tagged("li", inside); break;
        case Block::Kind::Picture: html += pictureOf(block); break;
        }
        html += '\n';
    }
    return html + listTags(lists, {});
}

QString markdownOf(const Article& article, const PictureMarkup& pictureOf) {
    QStringList blocks;
    for (const Block& block : article) {
        const QString inside = inlineMarkdown(block);
        switch (block.kind) {
        case Block::Kind::Paragraph: blocks << inside; break;
        case Block::Kind::Heading: blocks << QString(block.level, '#') + ' ' + inside; break;
        case Block::Kind::Aside:
        case Block::Kind::Quote: blocks << "> " + inside; break;
        case Block::Kind::Code:
            blocks << "~~~\n" + block.text().replace("~~~", "~ ~ ~") + "\n~~~";
            break;
        case Block::Kind::Item:
            blocks << QString(4 * qsizetype{block.level - 1}, ' ')
                          + (block.number > 0 ? QString::number(block.number) + ". " : "- ")
                          + inside;
            break;
        case Block::Kind::Picture: blocks << pictureOf(block); break;
        }
    }
    return blocks.join("\n\n") + '\n';
}

QString escapedForMarkdown(const QString& text) {
    static const QRegularExpression kMarked(R"(([\\`*_\[\]<>&~|#]|^[-+=]|!$))");
    static const QRegularExpression kListNumber(R"(^(\d+)([.)]))");

    return text.simplified().replace(kMarked, R"(\\1)").replace(kListNumber, R"(\1\\2)");
}

} // namespace albilande
