#include "publish/book_type.h"

#include "publish/notes_galley.h"
#include "render/fonts.h"
#include "render/look.h"
#include "render/shield.h"

#include <QFontDatabase>
#include <QTextLayout>
#include <memory>

namespace albilande {

QFont BookType::textFont(int size) {
    static const QString kFamily = [] {
        for (const char* family : {"Iowan Old Style", "Palatino Linotype", "Palatino", "P052",
                                   "Georgia", "Noto Serif", "Liberation Serif", "DejaVu Serif"})
            if (QFontDatabase::hasFamily(family)) return QString(family);
        return QString("serif");
    }();
    QFont font = bodyFont(size);
    font.setFamilies({kFamily});
    font.setStyleHint(QFont::Serif, QFont::NoSubpixelAntialias);
    return font;
}

Galley BookType::lines(const QString& text, QFont font, const QColor& colour, double leading,
                       Qt::Alignment across, double indent) const {
    if (text.isEmpty()) return {};
    font.setStrikeOut(isStruck);
    const auto layout = std::make_shared<QTextLayout>(text, font);
    QTextOption option(across);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout->setTextOption(option);
    layout->setCacheEnabled(true);
    const double baseline = leading / 2 + 0.3 * font.pixelSize();
    Galley galley;
    layout->beginLayout();
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width - indent);
        line.setPosition({std::exchange(indent, 0), 0});
        galley << drawing(leading,
                          [layout, line, baseline, colour](QPainter& painter, QPointF corner) {
                              painter.setPen(colour);
                              line.draw(&painter, corner + QPointF(0, baseline - line.ascent()));
                          });
    }
    layout->endLayout();
    if (const std::size_t count = galley.strips.size(); count > 1)
        galley.strips[0].holdsNext = galley.strips[count - 2].holdsNext = true;
    return galley;
}

Galley BookType::ornament() const {
    return drawing(
        5, [colour = inks.rubric, middle = width / 2](QPainter& painter, QPointF corner) {
            painter.fillRect(QRectF(corner + QPointF(middle - 45, 0), QSizeF(90, 1.6)), colour);
            painter.fillRect(QRectF(corner + QPointF(middle - 45, 4), QSizeF(90, 0.7)), colour);
        });
}

Galley BookType::heading(const Block& block) const {
    const Look& look = lookOf(*scenario);
    const QString text = block.text.simplified();
    if (const int size = text.size() > 24 ? 32 : 46; block.level == 1)
        return lines(text, look.font(size), inks.text, size + 8, Qt::AlignHCenter);
    if (block.level == 2)
        return lines(text, look.font(29), inks.rubric, 36, Qt::AlignHCenter)
               << space(8) << ornament();
    return lines(text, look.script == Look::Script::Plain ? look.font(19) : headingFont(19),
                 inks.text, 26);
}

Galley BookType::paragraphs(const Block& block, bool runsOn) const {
    Galley galley;
    for (const QString& line : linesOf(block))
        galley << (block.kind == Block::Kind::Aside
                       ? lines(line, lookOf(*scenario).lesserFont(kSize + 1), inks.soft, kLeading)
                       : lines(line, textFont(), inks.text, kLeading,
                               isJustified ? Qt::AlignJustify : Qt::AlignLeft,
                               std::exchange(runsOn, true) ? 1.4 * kSize : 0));
    return galley;
}

Galley BookType::slip(const Block& block) const {
    constexpr double kArms = 24;
    constexpr double kIndent = 54;
    BookType narrow = *this;
    narrow.width -= kIndent + 20;
    const QFont name = headingFont(15);
    const double nameWidth = QFontMetricsF(name).horizontalAdvance(block.title) + 8;
    const bool fitsBeside =
        nameWidth + QFontMetricsF(textFont(13)).horizontalAdvance(block.byline) < narrow.width - 2;
    Galley galley = narrow.lines(block.title.simplified(), name, inks.text, 20);
    if (fitsBeside && galley.strips.size() == 1)
        galley = marked(std::move(galley),
                        [byline = narrow.lines(block.byline, textFont(13), inks.soft, 21.2,
                                               Qt::AlignLeft, nameWidth)](
                            QPainter& painter, QPointF corner) { byline.paint(painter, corner); });
    else
        galley << narrow.lines(block.byline, textFont(13), inks.soft, 18);
    const QFont font = block.kind == Block::Kind::Card ? italicFont(kSize) : textFont(13);
    for (const QString& line : linesOf(block))
        galley << narrow.lines(line, font, inks.text, font.pixelSize() + 4.5);
    return marked(indented(keptTogether(std::move(galley)), kIndent),
                  [bearers = scenario, faction = block.faction](QPainter& painter, QPointF corner) {
                      if (faction)
                          paintShield(
                              painter,
                              {corner + QPointF(kIndent - kArms - 10, 3), QSizeF(kArms, kArms)},
                              *bearers, *faction);
                  });
}

Galley BookType::notes(const Block& block) const {
    constexpr double kIndent = 16;
    QFont font = textFont();
    font.setStrikeOut(isStruck);
    return barred(indented(notesGalley(block, font, inks, width - kIndent, kLeading), kIndent), 1.5,
                  inks.rubric);
}

Galley BookType::formatted(const Block& block) const {
    const bool isAside = block.kind == Block::Kind::Aside;
    QFont font = isAside ? lookOf(*scenario).lesserFont(kSize + 1) : textFont();
    font.setStrikeOut(isStruck);
    Inks colours = inks;
    if (isAside) colours.text = inks.soft;
    return notesGalley(block, font, colours, width, kLeading,
                       isJustified && !isAside ? Qt::AlignJustify : Qt::AlignLeft);
}

Galley BookType::set(const Block& block, bool runsOn) const {
    const Look& look = lookOf(*scenario);
    switch (block.kind) {
    case Block::Kind::Heading: return keptTogether(heading(block), true);
    case Block::Kind::Subtitle:
        return lines(block.text.simplified(), look.lesserFont(24), inks.rubric, 31,
                     Qt::AlignHCenter);
    case Block::Kind::Picture:
        return lines(block.picture.captioned ? block.text.simplified() : QString(),
                     look.lesserFont(15), inks.soft, 20, Qt::AlignHCenter);
    case Block::Kind::Card:
    case Block::Kind::Army: return slip(block);
    case Block::Kind::Notes: return notes(block);
    default: return block.isFormatted ? formatted(block) : paragraphs(block, runsOn);
    }
}

} // namespace albilande
