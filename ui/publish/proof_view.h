#pragma once

#include "document/document.h"
#include "ui/publish/proof.h"

#include <QListView>
#include <QStringListModel>

namespace albilande {

/// A proof as a page, of which one passage at a time can be chosen.
class ProofView : public QListView {
    Q_OBJECT

public:
    explicit ProofView(Document& document);

    /// Null for none. It stays where it is scrolled to if the turns are the same.
    void setProof(std::shared_ptr<Proof> proof);
    const Proof* proof() const { return m_proof.get(); }

protected:
    Document& document() const { return m_document; }
    const Notebook& notebook() const { return m_document.campaign().notebook(); }
    /// Of its words, in the viewport.
    QRect boxOf(int row) const;
    /// Measures it again, with at least so much room for its words.
    void refit(int row, int leastHeight = 0);

private:
    class Delegate;

    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, int row);

    Document& m_document;
    std::shared_ptr<Proof> m_proof;
    QStringListModel m_model;
    PhotoPainter* m_photos;
    std::pair<int, int> m_heldOpen{-1, 0}; ///< a row, and its least height
};

} // namespace albilande
