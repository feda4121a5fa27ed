#include "publish/article.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextList>
#include <QUrl>

namespace albilande {

namespace {

QString safeLink(const QString& target) {
    const QUrl url(target);
    const bool allowed =
        url.isValid() && QStringList{"http", "https", "mailto"}.contains(url.scheme());
    return allowed ? url.toString(QUrl::FullyEncoded).replace('(', "%28").replace(')', "%29")
                   : QString();
}

Span spanFrom(const QTextFragment& fragment, bool inHeading) {
    const QTextCharFormat format = fragment.charFormat();
    if (format.isImageFormat())
        return {'[' + format.stringProperty(QTextFormat::ImageAltText) + ']'};
    // Qt reads _this_ as underlining, where everyone else means italics.
    return {fragment.text(), !inHeading && format.fontWeight() >= QFont::Bold,
            format.fontItalic() || (format.fontUnderline() && !format.isAnchor()),
            format.fontFixedPitch(), safeLink(format.anchorHref())};
}

Block blockFrom(const QTextBlock& source, int depth) {
    const QTextBlockFormat format = source.blockFormat();
    Block block;
    if (format.headingLevel() > 0)
        block = {Block::Kind::Heading, {}, std::min(6, format.headingLevel() + depth)};
    else if (const QTextList* list = source.textList())
        block = {Block::Kind::Item,
                 {},
                 std::max(1, list->format().indent()),
                 list->format().style() == QTextListFormat::ListDecimal
                     ? list->itemNumber(source) + 1
                     : 0};
    else if (format.hasProperty(QTextFormat::BlockCodeLanguage))
        block.kind = Block::Kind::Code;
    else if (format.intProperty(QTextFormat::BlockQuoteLevel) > 0)
        block.kind = Block::Kind::Quote;
    for (auto each = source.begin(); !each.atEnd(); ++each)
        block.spans.push_back(spanFrom(each.fragment(), block.kind == Block::Kind::Heading));
    return block;
}

} // namespace

QString Block::text() const {
    QString all;
    for (const Span& span : spans) all += span.text;
    return all;
}

Article articleFrom(const std::string& markdown, int depth) {
    if (markdown.empty()) return {};
    QTextDocument document;
    // People who type a list of losses expect each line to stay a line.
    document.setMarkdown(QString::fromStdString(markdown).remove('\r').replace('\n', "  \n"),
                         {QTextDocument::MarkdownDialectCommonMark, QTextDocument::MarkdownNoHTML});
    Article article;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (!block.text().trimmed().isEmpty()) article.push_back(blockFrom(block, depth));
    return article;
}

} // namespace albilande
