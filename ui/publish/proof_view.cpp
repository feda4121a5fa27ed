#include "ui/publish/proof_view.h"

#include "render/lettering.h"
#include "ui/widgets/photo_painter.h"

#include <QAbstractItemDelegate>
#include <QScrollBar>

namespace albilande {

namespace {

constexpr int kProofLeft = 34;
constexpr int kProofRight = 168; ///< room for the buttons

} // namespace

class ProofView::Delegate : public QAbstractItemDelegate {
public:
    explicit Delegate(ProofView& view) : QAbstractItemDelegate(&view), m_view(view) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        const auto [row, least] = m_view.m_heldOpen;
        const int height = m_view.m_proof->heightOf(index.row());
        return {1, index.row() == row ? std::max(height, least + m_view.m_proof->gapAbove(row))
                                      : height};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        m_view.paintRow(*painter, option, index.row());
        painter->restore();
    }

private:
    ProofView& m_view;
};

ProofView::ProofView(Document& document)
    : m_document(document),
      m_photos(new PhotoPainter(viewport(), [&document] { return document.pictures(); }, 900)) {
    setAccessibleName(tr("Passages"));
    setModel(&m_model);
    setItemDelegate(new Delegate(*this));
    setEditTriggers(NoEditTriggers);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(32);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(kProofLeft + Proof::kWidth + kProofRight + 16);
    viewport()->setAttribute(Qt::WA_Hover);
}

void ProofView::setProof(std::shared_ptr<Proof> proof) {
    const bool isSame = proof && m_proof
                        && proof->options().turns.first == m_proof->options().turns.first
                        && proof->options().turns.last == m_proof->options().turns.last;
    const int scrolled = isSame ? verticalScrollBar()->value() : 0;
    setCurrentIndex({});
    m_model.setStringList({});
    m_proof = std::move(proof);
    if (!m_proof) return;
    QStringList spoken;
    spoken.reserve(m_proof->count());
    for (int row = 0; row < m_proof->count(); ++row)
        spoken << reworded(notebook(), m_proof->block(row)).text;
    m_model.setStringList(spoken);
    QPalette colours = palette();
    colours.setColor(QPalette::Base, m_proof->inks().paper);
    setPalette(colours);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

QRect ProofView::boxOf(int row) const {
    const QRect whole = visualRect(m_model.index(row));
    const int spare = viewport()->width() - kProofLeft - Proof::kWidth - kProofRight;
    const int gap = m_proof->gapAbove(row);
    return {kProofLeft + std::max(0, spare / 2), whole.top() + gap, Proof::kWidth,
            whole.height() - gap};
}

void ProofView::refit(int row, int leastHeight) {
    const int before = visualRect(m_model.index(row)).height();
    m_heldOpen = {row, leastHeight};
    m_proof->measure(row, notebook());
    if (itemDelegate()->sizeHint({}, m_model.index(row)).height() != before) doItemsLayout();
    viewport()->update();
}

void ProofView::paintRow(QPainter& painter, const QStyleOptionViewItem& option, int row) {
    const Inks& inks = m_proof->inks();
    const QRectF box = boxOf(row);
    const bool isChosen = row == currentIndex().row();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (isChosen || option.state.testFlag(QStyle::State_MouseOver)) {
        painter.setPen(isChosen ? QPen(faded(inks.rubric, 0.6)) : Qt::NoPen);
        painter.setBrush(faded(inks.rubric, 0.07));
        painter.drawRoundedRect(box.adjusted(-11.5, 0.5, 11.5, -0.5), 6, 6);
    }
    m_proof->paint(painter, {box.left(), static_cast<double>(option.rect.top())}, row, notebook(),
                   *m_photos);
    const Block& block = m_proof->block(row);
    if (!isChosen && rewriteOf(notebook(), block))
        Lettering{font(), inks.rubric}.line(painter, {box.right() + 24, box.top() + 7, 130, 22},
                                            isLeftOut(notebook(), block) ? tr("Struck out")
                                                                         : tr("Your words"));
}

} // namespace albilande
