#include "ui/rules/rule_pad.h"

#include "rulebook/completion.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QRegularExpression>
#include <QStringListModel>
#include <QTextBlock>

namespace albilande {
namespace {

QString leadingSpaceOf(const QString& line) {
    static const QRegularExpression kIndent("^[ \t]*");
    return kIndent.match(line).captured();
}

} // namespace

RulePad::RulePad()
    : m_words(new QStringListModel(this)), m_completer(new QCompleter(m_words, this)) {
    setAccessibleName(tr("The rulebook's text"));
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(9);
    m_completer->popup()->setFont(font());
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            &RulePad::takeWord);
}

void RulePad::replaceText(const QString& text) {
    QTextCursor whole(document());
    whole.select(QTextCursor::Document);
    const int line = textCursor().blockNumber();
    whole.beginEditBlock();
    whole.insertText(text);
    whole.endEditBlock();
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::min(line, blockCount() - 1))));
}

bool RulePad::answerOffer(int key, bool isEnter) {
    QAbstractItemView* offer = m_completer->popup();
    // Enter ends the line, unless the player has moved to a word.
    const QModelIndex chosen = offer->currentIndex();
    const bool takes = key == Qt::Key_Tab || (isEnter && chosen.isValid());
    if (takes || isEnter || key == Qt::Key_Escape) offer->hide();
    if (takes)
        takeWord(chosen.isValid() ? chosen.data().toString() : m_words->stringList().front());
    return takes || key == Qt::Key_Escape;
}

void RulePad::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    QAbstractItemView* offer = m_completer->popup();
    if (offer->isVisible() && answerOffer(key, isEnter)) return;
    if (isEnter) {
        breakLine();
    } else if (key == Qt::Key_Tab || key == Qt::Key_Backtab) {
        shiftLines(key == Qt::Key_Tab);
    } else if (key == Qt::Key_Backspace && isInIndent()) {
        shiftLines(false);
    } else if (key == Qt::Key_Space && event->modifiers() == Qt::ControlModifier) {
        offerWords(true);
    } else {
        RuleView::keyPressEvent(event);
        const bool isLetter = !event->text().isEmpty() && event->text().back().isLetter();
        if (isLetter || (offer->isVisible() && !event->text().isEmpty()))
            offerWords(false);
        else if (key != Qt::Key_Shift)
            offer->hide();
    }
    event->accept();
}

QString RulePad::indentStep() const {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        if (!block.text().trimmed().isEmpty() && !leadingSpaceOf(block.text()).isEmpty())
            return leadingSpaceOf(block.text());
    return "  ";
}

void RulePad::breakLine() {
    QTextCursor cursor = textCursor();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    cursor.insertText('\n' + leadingSpaceOf(before)
                      + (rulebook::opensNest(before.toStdString()) ? indentStep() : QString()));
    setTextCursor(cursor);
}

bool RulePad::isInIndent() const {
    const QTextCursor cursor = textCursor();
    return !cursor.hasSelection() && cursor.positionInBlock() > 0
           && cursor.positionInBlock() == leadingSpaceOf(cursor.block().text()).size();
}

void RulePad::shiftLines(bool inwards) {
    const QString step = indentStep();
    QTextCursor cursor = textCursor();
    const int end = std::max(cursor.selectionStart(), cursor.selectionEnd() - 1);
    const int last = document()->findBlock(end).blockNumber();
    cursor.beginEditBlock();
    for (QTextBlock block = document()->findBlock(cursor.selectionStart());
         block.isValid() && block.blockNumber() <= last; block = block.next()) {
        QTextCursor start(block);
        const auto spare = std::min(step.size(), leadingSpaceOf(block.text()).size());
        if (!inwards)
            start.setPosition(block.position() + static_cast<int>(spare), QTextCursor::KeepAnchor);
        start.insertText(inwards ? step : QString());
    }
    cursor.endEditBlock();
}

void RulePad::offerWords(bool isAskedFor) {
    constexpr int kFewestLetters = 2;
    const QString text = toPlainText();
    const int position = textCursor().position();
    const std::string source = text.toStdString();
    const auto cursor = static_cast<std::size_t>(text.left(position).toUtf8().size());
    const rulebook::Completions found = rulebook::completionsAt(source, cursor);
    m_typed = QString::fromStdString(source.substr(cursor - found.replaced, found.replaced));
    QStringList words;
    for (const std::string& word : found.words) words << QString::fromStdString(word);
    const bool isWanted = m_typed.size() >= kFewestLetters
                          && words != QStringList{m_typed.toLower()}
                          && !document()->characterAt(position).isLetterOrNumber();
    if (words.empty() || (!isAskedFor && !isWanted)) {
        m_completer->popup()->hide();
        return;
    }
    m_words->setStringList(words);
    m_completer->popup()->viewport()->setBackgroundRole(QPalette::AlternateBase);
    QTextCursor start = textCursor();
    start.setPosition(position - static_cast<int>(m_typed.size()));
    QRect place = cursorRect(start).translated(viewport()->pos() - QPoint(4, 0));
    place.setWidth(m_completer->popup()->sizeHintForColumn(0) + 40);
    m_completer->complete(place);
    m_completer->popup()->setCurrentIndex({});
}

void RulePad::takeWord(const QString& word) {
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(m_typed.size()),
                       QTextCursor::KeepAnchor);
    cursor.insertText(word);
    setTextCursor(cursor);
}

} // namespace albilande
