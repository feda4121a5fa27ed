#include "ui/publish/proof.h"

#include "ui/widgets/photo_painter.h"

namespace albilande {

Proof::Proof(Publication publication, const ChronicleOptions& options, const Inks& inks)
    : m_publication(std::move(publication)),
      m_options(options),
      m_type{&m_publication.campaign.scenario(), inks, kWidth},
      m_art(m_publication) {
    const Progress progress = m_publication.progress;
    m_publication.progress = [&](double share) { progress(0.4 * share); };
    m_blocks = draftOf(m_publication, options);
    const Notebook& notebook = m_publication.campaign.notebook();
    std::map<std::string, Rewrite> unseen = notebook.rewrites;
    m_heights.resize(m_blocks.size());
    for (int row = 0; row < count(); ++row) {
        progress(0.4 + 0.6 * row / count());
        measure(row, notebook);
        unseen.erase(block(row).key.toStdString());
    }
    m_publication.progress = [&](double) { progress(1); };
    if (std::ranges::any_of(unseen, [](const auto& each) { return each.second.text.has_value(); }))
        for (const std::string& key : abandonedRewrites(m_publication))
            if (const std::string text = notebook.rewrites.at(key).text.value_or(""); !text.empty())
                m_setAside[key] = QString::fromStdString(text);
    m_publication.progress = [](double) {};
}

int Proof::gapAbove(int row) const {
    if (row == 0 || beginsPart(block(row))) return 26;
    return block(row).kind == Block::Kind::Heading ? 12 : 0;
}

Galley Proof::galleyOf(int row, const Notebook& notebook) const {
    BookType type = m_type;
    type.isStruck = isLeftOut(notebook, block(row));
    const Block shown = reworded(notebook, block(row));
    return type.set(shown.text.isEmpty() ? block(row) : shown);
}

QSizeF Proof::pictureSize(const Block& block) {
    if (block.kind != Block::Kind::Picture) return {0, 0};
    // A photo is read only when it comes into sight, so its shape is not known.
    if (block.picture.role == Illustration::Role::Photo) return {kWidth, 300};
    return QSizeF(1, m_art.shapeOf(block.picture)).scaled(kWidth, 440, Qt::KeepAspectRatio);
}

void Proof::measure(int row, const Notebook& notebook) {
    const double content = pictureSize(block(row)).height() + galleyOf(row, notebook).height();
    m_heights[static_cast<std::size_t>(row)] = gapAbove(row) + std::max(22, qRound(content)) + 14;
}

void Proof::paint(QPainter& painter, QPointF corner, int row, const Notebook& notebook,
                  PhotoPainter& photos) {
    const Block& shown = block(row);
    const QSizeF size = pictureSize(shown);
    corner.ry() += gapAbove(row) + 7;
    const QRectF box(corner + QPointF((kWidth - size.width()) / 2, 0), size);
    painter.setOpacity(isLeftOut(notebook, shown) ? 0.35 : 1);
    if (shown.picture.role == Illustration::Role::Photo) {
        photos.paint(painter, box.adjusted(0, 0, 0, -4), shown.picture.photo);
    } else if (shown.kind == Block::Kind::Picture) {
        if (!m_pictures.contains(row)) {
            const qreal ratio = painter.device()->devicePixelRatioF();
            m_pictures.insert(row,
                              new QImage(m_art.imageOf(shown.picture)
                                             .scaled((size * ratio).toSize(), Qt::IgnoreAspectRatio,
                                                     Qt::SmoothTransformation)));
        }
        painter.drawImage(box.toRect(), *m_pictures.object(row));
    }
    galleyOf(row, notebook).paint(painter, corner + QPointF(0, size.height()));
    painter.setOpacity(1);
}

} // namespace albilande
