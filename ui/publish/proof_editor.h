#pragma once

#include "ui/publish/proof_view.h"

class QPlainTextEdit;

namespace albilande {

class Button;

/// A proof whose passages can be rewritten and struck out. All of it goes in the notebook at once.
class ProofEditor : public ProofView {
    Q_OBJECT

public:
    explicit ProofEditor(Document& document);

signals:
    /// The player's own notes and captions are changed where they are kept.
    void notesRequested(const NotesPage& page);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void scrollContentsBy(int across, int down) override;
    void updateGeometries() override;

private:
    /// Null if there is none.
    const Block* chosen() const;
    void change(const std::function<void(Rewrite&)>& how);
    void beginRewriting();
    void keepTyping();
    void endRewriting();
    void toggleStruck();
    void toggleWording();
    void showTools();

    QPlainTextEdit* m_text;
    QWidget* m_tools;
    Button* m_rewrite;
    Button* m_strike;
    Button* m_wording;
    std::optional<int> m_typingIn;
    std::map<QString, std::string> m_givenUp; ///< wordings that can be had back, by key
};

} // namespace albilande
