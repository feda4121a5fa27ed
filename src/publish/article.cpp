#include "publish/article.h"

#include "storage/plugin.h"

#include <QRegularExpression>

namespace albilande {

QString markupOf(const Block& block, Markup markup) {
    if (block.kind == Block::Kind::Notes) {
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
    if (!block.title.isEmpty())
        return markupOf(
            {Block::Kind::Aside, block.title + " (" + block.byline + "). " + block.text}, markup);
    const bool markdown = markup == Markup::Markdown;
    const QString text = markdown ? escapedForMarkdown(block.text) : block.text.toHtmlEscaped();
    if (block.kind == Block::Kind::Heading)
        return markdown ? QString(block.level, '#') + ' ' + text + '\n'
                        : QString("<h%1>%2</h%1>\n").arg(QString::number(block.level), text);
    if (block.kind == Block::Kind::Aside)
        return markdown ? "> " + text + '\n'
                        : "<p class=\"aside\"><small>" + text + "</small></p>\n";
    return markdown ? text + '\n' : "<p>" + text + "</p>\n";
}

QString escapedForMarkdown(const QString& text) {
    // With whatever would begin a bare web address, which swallows the escapes after it.
    static const QRegularExpression kMarked(R"(([\\`*_\[\]<>&~|#]|^[-+=]|!$|:(?=//)|(?<=www)\.))");
    static const QRegularExpression kListNumber(R"(^(\d+)([.)]))");

    return text.simplified().replace(kMarked, R"(\\1)").replace(kListNumber, R"(\1\\2)");
}

} // namespace albilande
