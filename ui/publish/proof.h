#pragma once

#include "publish/book_type.h"
#include "publish/edition.h"
#include "publish/illustrator.h"

#include <QCache>

namespace albilande {

class PhotoPainter;

/// A chronicle's passages as the program wrote them, each measured as the player has left it.
/// Making one is slow, and safe on a worker thread.
class Proof {
public:
    static constexpr int kWidth = 580;

    Proof(Publication publication, const ChronicleOptions& options, const Inks& inks);

    const ChronicleOptions& options() const { return m_options; }
    const Inks& inks() const { return m_type.inks; }
    int count() const { return static_cast<int>(m_blocks.size()); }
    const Block& block(int row) const { return m_blocks[static_cast<std::size_t>(row)]; }
    int heightOf(int row) const { return m_heights[static_cast<std::size_t>(row)]; }
    /// The player's wordings that belong to no passage any more, by their keys.
    const std::map<std::string, QString>& setAside() const { return m_setAside; }

    /// The room that parts it from the one before, which is within its height.
    int gapAbove(int row) const;
    void measure(int row, const Notebook& notebook);
    void paint(QPainter& painter, QPointF corner, int row, const Notebook& notebook,
               PhotoPainter& photos);

private:
    Galley galleyOf(int row, const Notebook& notebook) const;
    QSizeF pictureSize(const Block& block);

    Publication m_publication;
    ChronicleOptions m_options;
    BookType m_type;
    Illustrator m_art;
    std::vector<Block> m_blocks;
    std::vector<int> m_heights;
    std::map<std::string, QString> m_setAside;
    QCache<int, QImage> m_pictures{8};
};

} // namespace albilande
