#include "publish/book_figures.h"

#include <algorithm>

namespace albilande {

namespace {

constexpr double kBetweenPhotos = 14;

// As shares of a page's height.
constexpr double kTallestMap = 0.52;
constexpr double kSmallestMap = 0.38;
constexpr double kTallestLandscape = 0.38;
constexpr double kTallestPortrait = 0.32;
constexpr double kSmallestPhoto = 0.2;

/// Two captions can differ in length, so the whole row is one strip.
Galley rowAtHeight(std::span<const Block> row, Illustrator& art, const BookType& type,
                   double height) {
    struct Cell {
        const Illustration* picture;
        QRectF box;
        Galley caption;
        double captionAt;
    };
    double width = -kBetweenPhotos;
    for (const Block& block : row) width += height / art.shapeOf(block.picture) + kBetweenPhotos;
    std::vector<Cell> cells;
    double captions = 0;
    for (double left = (type.width - width) / 2; const Block& block : row) {
        const QRectF box(left, 0, height / art.shapeOf(block.picture), height);
        BookType under = type;
        if (row.size() > 1) under.width = box.width();
        cells.push_back({&block.picture, box, under.set(block), row.size() > 1 ? left : 0});
        captions = std::max(captions, cells.back().caption.height());
        left = box.right() + kBetweenPhotos;
    }
    return drawing(height + 6 + captions,
                   [cells, &art, edge = type.inks.soft](QPainter& painter, QPointF corner) {
                       for (const auto& [picture, box, caption, captionAt] : cells) {
                           painter.drawImage(box.translated(corner), art.imageOf(*picture));
                           painter.setPen(QPen(edge, 0.6));
                           painter.setBrush(Qt::NoBrush);
                           painter.drawRect(box.translated(corner));
                           caption.paint(painter, corner + QPointF(captionAt, box.height() + 6));
                       }
                   });
}

} // namespace

bool shareARow(const Block& one, const Block& next, Illustrator& art) {
    if (!isPictureOf(one, Illustration::Role::Photo)
        || !isPictureOf(next, Illustration::Role::Photo) || one.page != next.page)
        return false;
    const auto [flatter, taller] =
        std::minmax({art.shapeOf(one.picture), art.shapeOf(next.picture)});
    return taller > 1 && taller < 2 && flatter > 0.5;
}

BookFigure figureOfRow(std::span<const Block> row, Illustrator& art, const BookType& type,
                       double page) {
    const bool isMap = isPictureOf(row.front(), Illustration::Role::Map);
    double across = 0;
    for (const Block& block : row) across += 1 / art.shapeOf(block.picture);
    const double tallestPhoto = across < 1 || row.size() > 1 ? kTallestPortrait : kTallestLandscape;
    const double height =
        std::min((type.width - kBetweenPhotos * static_cast<double>(row.size() - 1)) / across,
                 page * (isMap ? kTallestMap : tallestPhoto));
    const double least = page * (isMap ? kSmallestMap : kSmallestPhoto);
    return {[row, &art, &type](double tall) { return rowAtHeight(row, art, type, tall); }, height,
            std::min(height, least)};
}

} // namespace albilande
