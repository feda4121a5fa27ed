#include "document/document.h"
#include "publish/book_figures.h"
#include "publish/photos.h"
#include "tests/support/files.h"
#include "tests/support/script.h"

#include <gmock/gmock.h>

namespace albilande {

namespace {

class BookFiguresTest : public testing::Test {
protected:
    /// Each page as the letters of what is on it, in a book of ten lines to a page.
    QString laidOut(const QString& matter) const {
        QString laid;
        pdfOf("", QPageSize(QPageSize::A4), [&](Paper& paper) {
            BookPages pages(paper, type, "", false);
            const double line = pages.height() / 10.9;
            double above = 0;
            const auto piece = [&](QChar letter, double height) {
                return drawing(height, [&laid, &above, letter](QPainter&, QPointF corner) {
                    if (corner.y() <= std::exchange(above, corner.y())) laid += '|';
                    laid += letter;
                });
            };
            for (const QChar letter : matter) {
                const auto set = [&piece, letter](double height) { return piece(letter, height); };
                if (letter.isUpper())
                    pages.addMap({set, 5 * line, 4 * line});
                else if (letter.isLower())
                    pages.addFigure({set, 4 * line, 3 * line});
                else
                    pages.pour(piece(letter, line));
            }
            pages.finish();
        });
        return laid;
    }

    Script war;
    BookType type{&war.campaign.scenario(), {}, 500};
};

TEST_F(BookFiguresTest, TextFillsThePageThatAPictureDoesNotFit) {
    EXPECT_EQ(laidOut("........M....."), "..........|M...");
    EXPECT_EQ(laidOut("......M."), "......M|.");
}

TEST_F(BookFiguresTest, APageHasOneMapWhichIsTheLatest) {
    EXPECT_EQ(laidOut("A.B.C....."), "A.....|C..");
}

TEST_F(BookFiguresTest, APhotoKeepsItsPlaceInTheText) {
    EXPECT_EQ(laidOut(".......a.."), ".......a|..");
    EXPECT_EQ(laidOut("........a.b."), "........|a.b.");
    EXPECT_EQ(laidOut("........Ma."), "........|Ma.");
}

TEST_F(BookFiguresTest, PortraitPhotosAreSmallAndShareARow) {
    const Folder folder;
    const Publication publication{war.campaign, nullptr,
                                  picturesOf(folder.path("war"), war.campaign)};
    const auto photo = [&](const std::string& name, QSize size) {
        publication.pictures.put(name, jpegOf(imageOf(size, 1, [](QPainter&) {})));
        return Block{.kind = Block::Kind::Picture,
                     .text = {},
                     .picture = {.role = Illustration::Role::Photo, .photo = name}};
    };
    const Block portrait = photo("tall.jpg", {200, 300});
    const Block landscape = photo("wide.jpg", {300, 200});
    Illustrator art(publication);
    EXPECT_LE(figureOfRow({&portrait, 1}, art, type, 900).height, 300);
    const std::array pair{portrait, portrait};
    const BookFigure row = figureOfRow(pair, art, type, 900);
    EXPECT_LT(row.least, row.height);
    EXPECT_TRUE(shareARow(portrait, portrait, art) && shareARow(landscape, portrait, art));
    EXPECT_FALSE(shareARow(landscape, landscape, art));
}

} // namespace

} // namespace albilande
