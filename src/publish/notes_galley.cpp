#include "publish/notes_galley.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <memory>

namespace albilande {

namespace {

struct LaidLine {
    QTextLine line;
    QPointF origin; ///< of its paragraph
    bool holdsNext = false;
    bool isRule = false;

    double top() const { return origin.y() + line.y(); }
};

std::vector<LaidLine> linesDown(const QTextDocument& document) {
    std::vector<LaidLine> lines;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        const QPointF origin = document.documentLayout()->blockBoundingRect(block).topLeft();
        const QTextBlockFormat format = block.blockFormat();
        const bool isRule = format.hasProperty(QTextFormat::BlockTrailingHorizontalRulerWidth);
        // A table is kept whole if it can be.
        const bool tableGoesOn = block.next().isValid() && QTextCursor(block).currentTable()
                                 && QTextCursor(block.next()).currentTable();
        const int count = block.length() > 1 || isRule ? block.layout()->lineCount() : 0;
        for (int index = 0; index < count; ++index)
            lines.push_back({block.layout()->lineAt(index), origin,
                             tableGoesOn || format.headingLevel() > 0 || index == count - 2
                                 || (index == 0 && count > 1),
                             isRule});
    }
    std::ranges::stable_sort(lines, {}, &LaidLine::top);
    return lines;
}

} // namespace

Galley notesGalley(const Block& notes, const QFont& font, const Inks& inks, double width,
                   double leading, Qt::Alignment across) {
    const auto document = std::make_shared<QTextDocument>();
    document->setUndoRedoEnabled(false);
    document->setDefaultFont(font);
    document->setDocumentMargin(0);
    QTextOption option = document->defaultTextOption();
    option.setAlignment(across);
    document->setDefaultTextOption(option);
    document->setUseDesignMetrics(true);
    document->setDefaultStyleSheet(kRichNotesStyle
                                   + QString("p { line-height: %1px } a { color: %2 } pre { "
                                             "white-space: pre-wrap } th { text-align: left }"
                                             "pre, code, td, th { font-size: %3px } h4, h5, h6 { "
                                             "font-size: medium; margin-bottom: 4px }")
                                         .arg(leading)
                                         .arg(inks.rubric.name())
                                         .arg(font.pixelSize() - 2));
    document->setHtml(markupOf(notes, Markup::RichText));
    document->setTextWidth(width);

    const std::vector<LaidLine> lines = linesDown(*document);
    Galley galley;
    for (auto first = lines.begin(); first != lines.end();) {
        const double top = first->top();
        const auto next = std::find_if(first, lines.end(),
                                       [&](const LaidLine& each) { return each.top() > top + 4; });
        const double height = next == lines.end() ? leading : next->top() - top;
        const double drop = std::max(0.0, (leading - first->line.height()) / 2);
        galley.strips.push_back(
            {height,
             [document, inks, width, top, drop, row = std::vector(first, next)](QPainter& painter,
                                                                                QPointF corner) {
                 painter.setPen(inks.text);
                 for (const LaidLine& each : row)
                     each.line.draw(&painter, corner + each.origin + QPointF(0, drop - top));
                 if (row.front().isRule)
                     painter.fillRect(QRectF(corner + QPointF(0, 8), QSizeF(width, 0.7)),
                                      inks.rule);
             },
             std::all_of(first, next, std::mem_fn(&LaidLine::holdsNext))});
        first = next;
    }
    return galley;
}

} // namespace albilande
