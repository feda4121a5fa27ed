#include "ui/rules/rulebook_editor.h"

#include "storage/output.h"
#include "storage/rulebook_file.h"
#include "ui/rules/piece_dialog.h"
#include "ui/rules/reference_view.h"
#include "ui/rules/rule_pad.h"
#include "ui/rules/rulebook_choice.h"
#include "ui/rules/trial_dialog.h"
#include "ui/rules/verdict_view.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/form.h"

#include <QMenu>
#include <QShortcut>
#include <QTextBlock>

namespace albilande {

RulebookEditor::RulebookEditor(std::function<ProvingGround()> ground)
    : m_ground(std::move(ground)),
      m_pad(new RulePad),
      m_verdict(new VerdictView),
      m_reference(new ReferenceView),
      m_notice(plainLabel({}, Tone::Alarm)) {
    auto* beside = new QWidget;
    QVBoxLayout* side = columnOf({m_verdict, m_reference}, 12);
    side->setStretchFactor(m_verdict, 1);
    side->setStretchFactor(m_reference, 1);
    beside->setLayout(side);
    beside->setFixedWidth(340);
    setLayout(rowOf({columnOf({toolbar(), m_pad, m_notice}), beside}, 14));
    setFocusProxy(m_pad);

    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &RulebookEditor::weigh);
    connect(m_pad, &RulePad::textChanged, this, [this] {
        // Colouring counts as a change too.
        if (m_pad->toPlainText() == m_text) return;
        check();
        emit changed();
    });
    connect(m_pad, &RulePad::cursorPositionChanged, this,
            [this] { m_reference->follow(m_pad->textCursor().block().text()); });
    connect(m_verdict, &VerdictView::lineChosen, m_pad, &RulePad::goTo);
    connect(m_verdict, &VerdictView::foundIdle, m_pad, &RulePad::showIdleLines);
    check();
    // Tab indents, so the keyboard needs another way out of the text.
    new QShortcut(Qt::Key_F6, this, this, [this] {
        if (m_pad->hasFocus())
            focusNextChild();
        else
            m_pad->setFocus();
    });
}

QLayout* RulebookEditor::toolbar() {
    auto* add = new Button(tr("Add a rule…"), [this] { addRule(); }, Button::Look::Primary);
    auto* trial = new Button(tr("Try a turn…"), [this] {
        attempt(this, tr("It cannot be tried yet"), [&] { showTrial(this, m_ground(), m_book); });
    });
    m_forSoundRules = {add, trial};
    auto* undo = new Button(tr("Undo"), [this] { m_pad->undo(); }, Button::Look::Quiet);
    undo->setAccessibleName(tr("Undo in the rulebook"));
    undo->setEnabled(false);
    connect(m_pad, &RulePad::undoAvailable, undo, &Button::setEnabled);
    auto* start = new Button(tr("Start from…"), {});
    auto* menu = new QMenu(start);
    connect(start, &Button::clicked, this, [this, start, menu] {
        if (menu->isEmpty()) fillStartMenu(*menu);
        menu->popup(start->mapToGlobal(start->rect().bottomLeft()));
    });
    return rowOf({add, trial, undo, Stretch(), start,
                  new Button(tr("Save as a file…"), [this] { save(); })});
}

void RulebookEditor::fillStartMenu(QMenu& menu) {
    menu.addAction(tr("A blank rulebook"), this, [this] { startFrom(blankRulebook()); });
    menu.addAction(tr("A file…"), this, [this] {
        askForRulebookFile(this, [this](const QString& path) { startFrom(rulebookText(path)); });
    });
    menu.addSeparator();
    menu.setToolTipsVisible(true);
    for (const QString& name : shippedRulebooks()) {
        const auto book = loadRulebook(name);
        menu.addAction(Words::of(book->title), this,
                       [this, name] { startFrom(rulebookText(name)); })
            ->setToolTip(Words::of(book->about));
    }
}

void RulebookEditor::startFrom(const QString& text) {
    replaceText(text);
    m_pad->goTo(1);
    showNotice(
        Words::sentences({m_notice->text(), tr("Undo brings back the rulebook that was here.")}));
}

void RulebookEditor::open(const QString& text) {
    const QSignalBlocker quiet(this);
    m_pad->setPlainText(text);
    check();
}

void RulebookEditor::replaceText(const QString& text) {
    m_pad->replaceText(text);
}

void RulebookEditor::showNotice(const QString& notice) {
    showText(m_notice, notice);
}

void RulebookEditor::check() {
    m_text = m_pad->toPlainText();
    const rulebook::Compilation checked = rulebook::check(m_text.toStdString());
    m_book = checked.rulebook;
    m_pad->showMistakes(checked.mistakes);
    for (Button* button : m_forSoundRules) {
        button->setEnabled(m_book != nullptr);
        button->setToolTip(m_book ? QString() : tr("Mend the mistakes first."));
    }
    showNotice({});
    if (m_book) {
        m_pad->setRulebook(m_book);
        weighAgain();
    } else {
        m_verdict->showMistakes(checked.mistakes);
    }
}

void RulebookEditor::weighAgain() {
    if (!m_book) return;
    m_verdict->showWaiting();
    m_pause.start();
}

void RulebookEditor::showEvent(QShowEvent*) {
    m_reference->follow(m_pad->textCursor().block().text());
    weighAgain();
}

void RulebookEditor::weigh() {
    if (!m_book || !isVisible()) return;
    try {
        m_verdict->weigh(m_ground(), m_book);
    } catch (const Error& error) {
        m_verdict->showObstacle(QString::fromUtf8(error.what()));
    }
}

void RulebookEditor::addRule() {
    askForPieces(this, m_book, [this](const Piece& piece, const Addition& addition) {
        replaceText(Words::of(addition.rulebook->source));
        m_pad->showNewLines(addition.lines);
        const auto rule = std::ranges::find_if(addition.lines, [&](int line) {
            return m_text.section('\n', line - 1, line - 1).trimmed() == "# " + piece.title;
        });
        if (!addition.lines.empty())
            m_pad->goTo(rule == addition.lines.end() ? addition.lines.front() : *rule + 1);
    });
}

void RulebookEditor::save() {
    askToSave(this, tr("Save the rulebook"),
              m_book && !m_book->title.empty() ? Words::of(m_book->title) : tr("My rules"),
              {"rules"}, [this](const QString& path) {
                  writeOutput(path, Replace::Anything, m_text.toUtf8());
                  showNotice(tr("Saved. Anybody can load that file, or paste its text in here."));
              });
}

} // namespace albilande
