#include "publish/book.h"

#include "publish/book_figures.h"
#include "publish/edition.h"
#include "publish/illustrator.h"
#include "render/lettering.h"
#include "render/look.h"
#include "render/shield.h"
#include "text/words.h"

#include <ranges>

namespace albilande {

namespace {

class Book : Words {
    Q_DECLARE_TR_FUNCTIONS(Book)

public:
    Book(const Publication& publication, const ChronicleOptions& options)
        : Words(publication.campaign.scenario()),
          m_edition(publication, options),
          m_art(publication, 1400),
          m_type{&scenario(), Inks::onWhite(lookOf(scenario()).day), 530, true},
          m_dates(stretchOf(publication.campaign, chaptersOf(publication.campaign), options.turns)
                      .dates) {
        for (const Block& block : m_edition.blocks())
            if (block.kind == Block::Kind::Heading && block.level > 1) m_headings.push_back(&block);
        m_headingPages.resize(m_headings.size());
        for (const Block& block : m_edition.blocks())
            if (isPictureOf(block, Illustration::Role::Map)) m_lastMap = &block;
    }

    const QString& title() const { return m_edition.title(); }
    QStringList troubles() const { return m_art.troubles(); }

    /// The contents take the same room whatever their numbers, so one trial finds them all.
    void print(Paper& paper) {
        constexpr double kTried = 0.35;
        compose(BookPages(paper, m_type, title(), true), Edition::kTelling, kTried);
        compose(BookPages(paper, m_type, title(), false), kTried, 1);
    }

private:
    Galley arms() const {
        return drawing(84, [this](QPainter& painter, QPointF corner) {
            const std::vector<FactionId> sides = titleBearers(scenario());
            const auto count = static_cast<double>(sides.size());
            const double step = std::min(104.0, (m_type.width - 40) / std::max(1.0, count));
            QRectF box(corner.x() + (m_type.width - step * count) / 2, corner.y(), step, 84);
            for (const FactionId side : sides) {
                paintShield(painter, box.adjusted(8, 0, -8, 0), scenario(), side);
                box.translate(step, 0);
            }
        });
    }

    void paintTitlePage(QPainter& painter, QPointF corner, double height) const {
        const QRectF frame =
            QRectF(corner, QSizeF(m_type.width, height)).adjusted(-34, -24, 34, 28);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(m_type.inks.rubric, 2.4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(frame);
        painter.setPen(QPen(m_type.inks.rubric, 0.7));
        painter.drawRect(frame.adjusted(6, 6, -6, -6));
        const Look& look = lookOf(scenario());
        Galley words = arms() << space(44);
        for (const Block& block : m_edition.blocks())
            if (isTitle(block)) words << m_type.set(block) << space(10);
        words << space(22) << m_type.ornament() << space(30)
              << m_type.lines(m_dates, look.lesserFont(19), m_type.inks.text, 26, Qt::AlignHCenter);
        words.paint(painter, corner + QPointF(0, std::max(0.0, 0.38 * (height - words.height()))));
    }

    Galley entry(const Block& heading, int page) const {
        const double indent = beginsPart(heading) ? 0 : 20;
        QFont font = BookType::textFont(beginsPart(heading) ? 15 : 14);
        font.setBold(beginsPart(heading));
        BookType narrow = m_type;
        narrow.width -= 50 + indent;
        const QString text = heading.text.simplified();
        Galley galley =
            keptTogether(indented(narrow.lines(text, font, m_type.inks.text, 21), indent), true);
        const double end =
            indent + std::min(narrow.width, QFontMetricsF(font).horizontalAdvance(text));
        return std::move(galley) << drawing(
                   0, [this, font, end, page](QPainter& painter, QPointF corner) {
                       const double baseline = corner.y() - 10.5 + 0.3 * font.pixelSize();
                       for (int back = 38; m_type.width - back > end + 8; back += 8)
                           painter.fillRect(
                               QRectF(corner.x() + m_type.width - back, baseline - 1, 1.1, 1.1),
                               m_type.inks.soft);
                       const QString number = QString::number(page);
                       painter.setFont(font);
                       painter.setPen(m_type.inks.text);
                       painter.drawText(QPointF(corner.x() + m_type.width
                                                    - QFontMetricsF(font).horizontalAdvance(number),
                                                baseline),
                                        number);
                   });
    }

    void addContents(BookPages& pages) const {
        constexpr std::size_t kMostEntries = 150;
        pages.turnOver();
        pages.pour(sinkage() << m_type.set({Block::Kind::Heading, tr("Contents"), 2}) << space(20));
        for (std::size_t index = 0; index < m_headings.size(); ++index) {
            const Block& heading = *m_headings[index];
            if (beginsPart(heading)) pages.pour(space(7));
            if (beginsPart(heading) || heading.isPlayed || m_headings.size() <= kMostEntries)
                pages.pour(entry(heading, m_headingPages[index]));
        }
        pages.turnOver();
    }

    /// Room that stays even at the top of a page.
    static Galley sinkage() {
        return keptTogether(drawing(50, [](QPainter&, QPointF) {}), true);
    }

    /// Gives the last block that it took, which is the next if the two share a row.
    const Block& addPictures(const Block& block, BookPages& pages) {
        const std::span rest(&block, &m_edition.blocks().back() + 1);
        const auto row = rest.first(rest.size() > 1 && shareARow(block, rest[1], m_art) ? 2 : 1);
        BookFigure figure = figureOfRow(row, m_art, m_type, pages.height());
        // The line that ends the book is not to have a page to itself.
        if (&block == m_lastMap && rest.size() == 2 && rest[1].kind == Block::Kind::Paragraph) {
            figure.set = [this, map = figure.set, &line = rest[1]](double height) {
                return map(height) << space(16) << m_type.set(line);
            };
            pages.addLastMap(figure);
            return rest[1];
        }
        if (&block == m_lastMap)
            pages.addLastMap(figure);
        else if (isPictureOf(block, Illustration::Role::Map))
            pages.addMap(figure);
        else
            pages.addFigure(figure);
        return row.back();
    }

    void addText(const Block& block, bool runsOn, BookPages& pages) const {
        constexpr int kLinesWithLastMap = 6;
        Galley galley = m_type.set(block, runsOn);
        if (&block + 1 == m_lastMap)
            for (Strip& strip :
                 galley.strips | std::views::reverse | std::views::take(kLinesWithLastMap))
                strip.holdsNext = true;
        pages.pour(galley);
    }

    /// Parts run on, since most are too short to be worth a page that is left half empty.
    const Block* add(const Block& block, const Block& before, BookPages& pages) {
        using enum Block::Kind;
        if (beginsPart(block)) {
            pages.pour(space(36));
            pages.pourHeading(m_type.set(block) << space(22), block.text.simplified());
        } else if (block.kind == Heading) {
            pages.pour(space(before.kind == Heading ? 0 : 20));
            pages.pourHeading(m_type.set(block) << space(5));
        } else {
            const bool runsOn =
                block.kind == Paragraph && before.kind == Paragraph && !block.isFormatted;
            const double gap = block.kind == Picture || before.kind == Picture ? 16 : 9;
            pages.pour(space(runsOn || before.kind == Heading ? 0 : gap));
            if (block.kind == Picture) return &addPictures(block, pages);
            addText(block, runsOn, pages);
        }
        return &block;
    }

    /// What the scenario says of itself, before the story begins.
    void addEpigraph(const Block& block, BookPages& pages) const {
        for (const QString& line : linesOf(block))
            pages.pour(m_type.lines(line, lookOf(scenario()).lesserFont(18), m_type.inks.text, 25,
                                    Qt::AlignHCenter)
                       << space(12));
    }

    void compose(BookPages pages, double from, double to) {
        pages.addPlate([&](QPainter& painter, QPointF corner) {
            paintTitlePage(painter, corner, pages.height());
        });
        if (m_headings.size() > 1) addContents(pages);
        const Block* last = nullptr;
        m_edition.forEach(
            [&](const Block& block) {
                if (isTitle(block) || &block == last) return;
                if (!last && block.kind == Block::Kind::Aside && !block.isFormatted) {
                    addEpigraph(block, pages);
                    last = &block;
                } else {
                    last = add(block, last ? *last : block, pages);
                }
            },
            from, to);
        m_headingPages = pages.finish();
    }

    Edition m_edition;
    Illustrator m_art;
    BookType m_type;
    QString m_dates;
    std::vector<const Block*> m_headings;
    std::vector<int> m_headingPages;
    const Block* m_lastMap = nullptr;
};

} // namespace

QStringList writeBook(QIODevice& file, const QPageSize& size, const Publication& publication,
                      const ChronicleOptions& options) {
    Book book(publication, options);
    writePdf(file, book.title(), size, [&](Paper& paper) { book.print(paper); });
    return book.troubles();
}

} // namespace albilande
