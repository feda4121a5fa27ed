#include "publish/book.h"

#include "publish/book_pages.h"
#include "publish/edition.h"
#include "publish/illustrator.h"
#include "render/lettering.h"
#include "render/look.h"
#include "render/shield.h"
#include "text/words.h"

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
          m_dates(datesOf(publication.campaign, options.turns)) {
        for (const Block& block : m_edition.blocks())
            if (block.kind == Block::Kind::Heading && block.level > 1) m_headings.push_back(&block);
        m_headingPages.resize(m_headings.size());
        m_partsTurnOver = std::ssize(m_edition.blocks())
                          >= 10 * std::ranges::count_if(m_edition.blocks(), beginsPart);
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
    QString datesOf(const Campaign& campaign, TurnRange turns) const {
        const auto& all = campaign.annals().turns;
        const auto dateOf = [&](int turn) {
            return of(all[std::min(static_cast<std::size_t>(turn), all.size()) - 1].date);
        };
        const QString first = dateOf(turns.first);
        const QString last = dateOf(turns.last);
        return first == last ? first : tr("%1 – %2").arg(first, last);
    }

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
            if (beginsPart(heading) || m_headings.size() <= kMostEntries)
                pages.pour(entry(heading, m_headingPages[index]));
        }
        pages.turnOver();
    }

    /// Room that stays even at the top of a page.
    static Galley sinkage() {
        return keptTogether(drawing(50, [](QPainter&, QPointF) {}), true);
    }

    /// It is made smaller rather than leave much of a page empty.
    Galley figure(const Block& block, const BookPages& pages) {
        const Galley caption = m_type.set(block);
        const double shape = m_art.shapeOf(block.picture);
        const double share = block.picture.role == Illustration::Role::Map ? 0.62 : 0.45;
        double height = std::min(shape * m_type.width, share * pages.height());
        if (const double room = pages.roomLeft() - caption.height() - 8; room > 0.66 * height)
            height = std::min(height, room);
        return keptTogether(
            drawing(height + 6,
                    [this, &block, size = QSizeF(height / shape, height)](QPainter& painter,
                                                                          QPointF corner) {
                        const QRectF box(corner + QPointF((m_type.width - size.width()) / 2, 0),
                                         size);
                        painter.drawImage(box, m_art.imageOf(block.picture));
                        painter.setPen(QPen(m_type.inks.soft, 0.6));
                        painter.setBrush(Qt::NoBrush);
                        painter.drawRect(box);
                    })
            << caption);
    }

    void add(const Block& block, Block::Kind before, BookPages& pages) {
        using enum Block::Kind;
        const bool runsOn = block.kind == Paragraph && before == Paragraph;
        if (beginsPart(block)) {
            if (m_partsTurnOver) pages.turnOver();
            pages.pour(m_partsTurnOver ? sinkage() : space(36));
            pages.pourHeading(m_type.set(block) << space(22), block.text.simplified());
        } else if (block.kind == Heading) {
            pages.pour(space(before == Heading ? 0 : 20));
            pages.pourHeading(m_type.set(block) << space(5));
        } else {
            const double gap = block.kind == Picture || before == Picture ? 16 : 9;
            pages.pour(space(runsOn || before == Heading ? 0 : gap));
            pages.pour(block.kind == Picture ? figure(block, pages) : m_type.set(block, runsOn));
        }
    }

    /// What comes before the first part faces the contents, as a frontispiece.
    void addOpening(const Block& block, BookPages& pages) {
        if (pages.roomLeft() == pages.height()) pages.pour(sinkage() << sinkage());
        if (block.kind != Block::Kind::Aside) {
            add(block, Block::Kind::Picture, pages);
            return;
        }
        for (const QString& line : linesOf(block))
            pages.pour(m_type.lines(line, lookOf(scenario()).lesserFont(18), m_type.inks.text, 25,
                                    Qt::AlignHCenter)
                       << space(12));
    }

    void compose(BookPages pages, double from, double to) {
        pages.addPlate([&](QPainter& painter, QPointF corner) {
            paintTitlePage(painter, corner, pages.height());
        });
        bool hasContents = false;
        Block::Kind before = Block::Kind::Heading;
        m_edition.forEach(
            [&](const Block& block) {
                if (isTitle(block)) return;
                if (block.kind == Block::Kind::Heading && !std::exchange(hasContents, true))
                    addContents(pages);
                if (hasContents || m_headings.empty())
                    add(block, std::exchange(before, block.kind), pages);
                else
                    addOpening(block, pages);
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
    bool m_partsTurnOver = false; ///< they are long enough for each to begin a page
};

} // namespace

QStringList writeBook(QIODevice& file, const QPageSize& size, const Publication& publication,
                      const ChronicleOptions& options) {
    Book book(publication, options);
    writePdf(file, book.title(), size, [&](Paper& paper) { book.print(paper); });
    return book.troubles();
}

} // namespace albilande
