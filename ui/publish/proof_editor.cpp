#include "ui/publish/proof_editor.h"

#include "ui/widgets/button.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QPlainTextEdit>

namespace albilande {

namespace {

bool isEnterKey(const QKeyEvent& key) {
    return key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
}

bool canBeRewritten(const Block& block) {
    return block.page || block.kind != Block::Kind::Picture || block.picture.captioned;
}

} // namespace

ProofEditor::ProofEditor(Document& document)
    : ProofView(document),
      m_text(new QPlainTextEdit(viewport())),
      m_tools(new QWidget(viewport())),
      m_rewrite(new Button({}, [this] { m_typingIn ? endRewriting() : beginRewriting(); })),
      m_strike(new Button({}, [this] { toggleStruck(); })),
      m_wording(new Button({}, [this] { toggleWording(); })) {
    m_text->setAccessibleName(tr("Your words"));
    m_text->setFont(BookType::textFont());
    m_text->setFrameShape(NoFrame);
    m_text->setTabChangesFocus(true);
    m_text->installEventFilter(this);
    m_text->hide();
    m_tools->setLayout(columnOf({m_rewrite, m_strike, m_wording}, 4));
    m_tools->hide();
    for (Button* button : {m_rewrite, m_strike, m_wording}) button->setFocusPolicy(Qt::TabFocus);
    connect(m_text, &QPlainTextEdit::textChanged, this, &ProofEditor::keepTyping);
    connect(this, &QListView::doubleClicked, this, &ProofEditor::beginRewriting);
}

const Block* ProofEditor::chosen() const {
    return proof() && currentIndex().isValid() ? &proof()->block(currentIndex().row()) : nullptr;
}

void ProofEditor::change(const std::function<void(Rewrite&)>& how) {
    const std::string key = chosen()->key.toStdString();
    document().annotate([&](Notebook& kept) {
        Rewrite& rewrite = kept.rewrites[key];
        how(rewrite);
        rewrite.firstTurn = proof()->options().turns.first;
        rewrite.lastTurn = proof()->options().turns.last;
        if (!rewrite.text && !rewrite.struck) kept.rewrites.erase(key);
    });
    model()->setData(currentIndex(), reworded(notebook(), *chosen()).text);
}

void ProofEditor::beginRewriting() {
    const Block* block = chosen();
    if (!block || m_typingIn || !canBeRewritten(*block)) return;
    if (block->page) {
        emit notesRequested(*block->page);
        return;
    }
    m_text->setPlainText(wordingOf(notebook(), *block));
    m_text->moveCursor(QTextCursor::End);
    m_typingIn = currentIndex().row();
    m_text->show();
    m_text->setFocus();
    refit(*m_typingIn, proof()->heightOf(*m_typingIn) + 40);
    scrollTo(currentIndex());
    showTools();
}

void ProofEditor::keepTyping() {
    if (!m_typingIn) return;
    const QString typed = m_text->toPlainText();
    change([&](Rewrite& rewrite) {
        rewrite.struck = false;
        rewrite.text =
            typed == draftWordingOf(*chosen()) ? std::nullopt : std::optional(typed.toStdString());
    });
    refit(*m_typingIn, std::max(boxOf(*m_typingIn).height(), proof()->heightOf(*m_typingIn) + 40));
    if (boxOf(*m_typingIn).height() < viewport()->height()) scrollTo(currentIndex());
    showTools();
}

void ProofEditor::endRewriting() {
    const std::optional<int> row = std::exchange(m_typingIn, std::nullopt);
    if (!row) return;
    if (m_text->hasFocus()) setFocus();
    m_text->hide();
    refit(*row);
    showTools();
}

void ProofEditor::toggleStruck() {
    if (!chosen()) return;
    endRewriting();
    const bool wasOut = isLeftOut(notebook(), *chosen());
    change([&](Rewrite& rewrite) {
        rewrite.struck = !wasOut;
        if (rewrite.text && QString::fromStdString(*rewrite.text).trimmed().isEmpty())
            rewrite.text.reset();
    });
    refit(currentIndex().row());
    showTools();
}

void ProofEditor::toggleWording() {
    endRewriting();
    change([&](Rewrite& rewrite) {
        std::string& givenUp = m_givenUp[chosen()->key];
        if (rewrite.text)
            givenUp = *std::exchange(rewrite.text, std::nullopt);
        else
            rewrite.text = givenUp;
    });
    refit(currentIndex().row());
    showTools();
}

void ProofEditor::showTools() {
    const Block* block = chosen();
    m_tools->setVisible(block != nullptr);
    if (!block) return;
    const Rewrite* rewrite = rewriteOf(notebook(), *block);
    const bool isReworded = rewrite && rewrite->text;
    const QString begin = block->page ? tr("Edit notes…") : tr("Rewrite");
    m_rewrite->setLabel(m_typingIn ? tr("Done") : begin);
    m_rewrite->setVisible(canBeRewritten(*block));
    m_strike->setLabel(isLeftOut(notebook(), *block) ? tr("Put back") : tr("Strike out"));
    m_wording->setLabel(isReworded ? tr("Original words") : tr("Your words again"));
    m_wording->setVisible(isReworded || m_givenUp.contains(block->key));

    const QRect box = boxOf(currentIndex().row());
    m_text->setGeometry(box.adjusted(-5, 4, 5, -4));
    m_tools->layout()->activate();
    const int height = m_tools->sizeHint().height();
    // In sight for as long as any of the passage is.
    const int top = std::max(box.top(), std::min(4, box.bottom() - height));
    const int lowest = std::max(viewport()->height() - 4, box.top() + 20) - height;
    m_tools->setGeometry(box.right() + 22, std::min(top, lowest), 138, height);
}

bool ProofEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched != m_text || !m_typingIn || event->type() != QEvent::KeyPress)
        return ProofView::eventFilter(watched, event);
    const auto& key = static_cast<const QKeyEvent&>(*event);
    const bool endsLine = chosen()->kind == Block::Kind::Heading || isTitle(*chosen())
                          || key.modifiers().testFlag(Qt::ControlModifier);
    if (key.key() != Qt::Key_Escape && (!isEnterKey(key) || !endsLine)) return false;
    endRewriting();
    return true;
}

void ProofEditor::keyPressEvent(QKeyEvent* event) {
    if (chosen() && (isEnterKey(*event) || event->key() == Qt::Key_F2))
        beginRewriting();
    else if (event->key() == Qt::Key_Delete)
        toggleStruck();
    else if (m_typingIn)
        event->accept(); // one that the text had no use for must not turn to another passage
    else
        ProofView::keyPressEvent(event);
}

void ProofEditor::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    endRewriting();
    ProofView::currentChanged(current, previous);
    showTools();
}

void ProofEditor::scrollContentsBy(int across, int down) {
    ProofView::scrollContentsBy(across, down);
    showTools();
}

void ProofEditor::updateGeometries() {
    ProofView::updateGeometries();
    showTools();
}

} // namespace albilande
