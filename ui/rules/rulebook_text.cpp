#include "ui/rules/rulebook_text.h"

#include "core/spelling.h"
#include "render/fonts.h"
#include "rulebook/compile.h"
#include "text/words.h"
#include "ui/rules/rule_type.h"
#include "ui/theme/theme.h"
#include "ui/widgets/rules_form.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

namespace albilande {
namespace {

constexpr double kGutter = 46;
constexpr double kNesting = 24;
constexpr double kHanging = 40; ///< of the rest of a line that wraps

/// How many lines from the first are `prefers` lines, with any comments before and between them.
int foldedOf(std::span<const QByteArray> lines) {
    int count = 0;
    for (int seen = 0; const QByteArray& line : lines) {
        ++seen;
        const std::string text = line.toStdString();
        if (rulebook::isPreference(text))
            count = seen;
        else if (!line.trimmed().startsWith('#') || seen > count + 3)
            break;
    }
    return count;
}

class Typesetter {
    Q_DECLARE_TR_FUNCTIONS(Typesetter)

public:
    Typesetter(QTextDocument* page, const War& war) : m_cursor(page), m_war(war) {}

    void preface() {
        const Rulebook& book = m_war.rulebook();
        const QTextCharFormat plain = typeIn(bodyFont(15), m_theme.text);
        m_cursor.insertText(Words::of(book.title), typeIn(headingFont(32), m_theme.text));
        if (!book.about.empty())
            paragraph(Words::of(book.about), typeIn(italicFont(19), m_theme.soft), 0);
        heading(tr("How the war is won"));
        paragraph(Words::of(m_war.aim()), plain, 2);
        if (!book.options.empty()) heading(tr("The options in this campaign"));
        for (const HouseRule& option : book.options) {
            paragraph(RulesForm::labelOf(option) + ": ", plain, 3);
            m_cursor.insertText(valueOf(option, true),
                                typeIn(bodyFont(15, QFont::Bold), m_theme.text));
            m_cursor.insertText("   " + Words::of(option.help), typeIn(bodyFont(14), m_theme.soft));
        }
        heading(tr("The rulebook, line by line"));
    }

    /// The heading of so many lines that are folded, level with the first of them.
    void fold(std::string_view first, int count) {
        nestAt(rulebook::spansOf(first, m_war.rulebook()).front().begin);
        QTextBlockFormat block;
        block.setLeftMargin(margin());
        block.setTopMargin(1);
        QTextCharFormat link = typeIn(bodyFont(14), m_theme.soft);
        m_cursor.insertBlock(block, link);
        link.setAnchor(true);
        link.setAnchorHref(QString::number(m_cursor.blockNumber()));
        link.setFontUnderline(true);
        m_cursor.insertText(foldLabel(count, false), link);
    }

    static QString foldLabel(int count, bool isOpen) {
        if (isOpen) return tr("Hide how the program chooses");
        return count == 1 ? tr("Show how the program chooses (1 line)")
                          : tr("Show how the program chooses (%1 lines)").arg(count);
    }

    void line(int number, std::string_view text, bool isAsking) {
        const std::vector<rulebook::Span> spans = rulebook::spansOf(text, m_war.rulebook());
        const std::size_t begin = spans.empty() ? text.size() : spans.front().begin;
        if (!spans.empty()) nestAt(begin);
        const bool opens =
            std::ranges::count(m_war.rulebook().blocks, number, &rulebook::Block::line) > 0;
        const double left = margin();
        QTextBlockFormat block;
        block.setLeftMargin(left + kHanging);
        block.setTextIndent(-left - kHanging);
        block.setTabPositions({{left, QTextOption::LeftTab}});
        block.setTopMargin(opens ? 4 : 1);
        if (isAsking) block.setBackground(m_theme.highlight);
        m_cursor.insertBlock(block, typeIn(bodyFont(11), m_theme.soft));
        if (spans.empty()) return;

        m_cursor.insertText(QString::number(number) + '\t',
                            isAsking ? typeIn(bodyFont(13, QFont::Bold), m_theme.accent)
                                     : typeIn(bodyFont(11), m_theme.soft));
        std::size_t done = begin;
        for (const rulebook::Span& span : spans) {
            const std::string_view words = text.substr(span.begin, span.length);
            write(text.substr(done, span.begin - done), lookOf(rulebook::Span::Look::Sign, opens));
            write(words, lookOf(span.look, opens));
            if (span.look == rulebook::Span::Look::Option) annotate(words);
            done = span.begin + span.length;
        }
        write(text.substr(done), lookOf(rulebook::Span::Look::Sign, opens));
    }

private:
    void nestAt(std::size_t indent) {
        while (!m_indents.empty() && m_indents.back() >= indent) m_indents.pop_back();
        m_indents.push_back(indent);
    }

    double margin() const {
        return kGutter
               + kNesting * static_cast<double>(std::max<std::size_t>(m_indents.size(), 1) - 1);
    }

    void paragraph(const QString& text, const QTextCharFormat& type, double above) {
        QTextBlockFormat block;
        block.setTopMargin(above);
        m_cursor.insertBlock(block, type);
        m_cursor.insertText(text, type);
    }

    void heading(const QString& text) {
        paragraph(text, typeIn(headingFont(21), m_theme.accent), 16);
    }

    /// A character that Qt takes for the end of a paragraph would put the lines out of step.
    void write(std::string_view words, const QTextCharFormat& type) {
        QString text = QString::fromUtf8(QByteArrayView(words));
        for (QChar& each : text)
            if (each.isSpace() || each.isNonCharacter()) each = ' ';
        m_cursor.insertText(text, type);
    }

    static QTextCharFormat lookOf(rulebook::Span::Look look, bool opens) {
        return typeOfSpan(look, 15, opens);
    }

    QString valueOf(const HouseRule& option, bool inFull) const {
        const auto spell = [&](const std::string& value) {
            return RulesForm::spell(option, value, inFull);
        };
        const std::string& now = m_war.machine().now.state.rules->values.at(option.key);
        const auto next = m_war.rules().find(option.key);
        return !inFull || next == m_war.rules().end() || next->second == now
                   ? spell(now)
                   : tr("%1, and from the next turn %2").arg(spell(now), spell(next->second));
    }

    /// An option is followed by its value.
    void annotate(std::string_view name) {
        const auto& options = m_war.rulebook().options;
        const auto option = std::ranges::find(options, lowered(name), &HouseRule::key);
        if (option == options.end()) return;
        QTextCharFormat chip = typeIn(bodyFont(13), m_theme.text);
        m_cursor.insertText(QString(QChar::Nbsp), chip);
        chip.setBackground(blend(m_theme.card, m_theme.map.target, 0.3));
        m_cursor.insertText(QChar::Nbsp + valueOf(*option, false) + QChar::Nbsp, chip);
    }

    QTextCursor m_cursor;
    const War& m_war;
    const Theme& m_theme = Theme::current();
    std::vector<std::size_t> m_indents; ///< of the lines that the last is nested in, and its own
};

} // namespace

RulebookText::RulebookText() {
    setAccessibleName(tr("Rulebook"));
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(18);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { toggle(link.toString().toInt()); });
}

void RulebookText::setWar(const War& war, int asking) {
    clear();
    QTextCursor whole(document());
    whole.beginEditBlock();
    Typesetter typesetter(document(), war);
    typesetter.preface();
    m_blocks = {0};
    m_folds.clear();
    const QByteArrayList all = QByteArray::fromStdString(war.rulebook().source).split('\n');
    int folded = 0; // lines that are yet to be put in the fold
    for (std::span<const QByteArray> rest(all); !rest.empty(); rest = rest.subspan(1)) {
        const std::string text = rest.front().toStdString();
        if (folded == 0) {
            folded = foldedOf(rest);
            if (folded > 0) {
                typesetter.fold(text, folded);
                m_folds[document()->blockCount() - 1] = folded;
            }
        }
        const int number = static_cast<int>(m_blocks.size());
        m_blocks.push_back(document()->blockCount());
        typesetter.line(number, text, number == asking);
        document()->lastBlock().setVisible(folded == 0);
        folded = std::max(0, folded - 1);
    }
    whole.endEditBlock();
    moveCursor(QTextCursor::Start);
}

void RulebookText::toggle(int heading) {
    const int count = m_folds.at(heading);
    const QTextBlock title = document()->findBlockByNumber(heading);
    const bool opens = !title.next().isVisible();
    QTextBlock block = title;
    for (int line = 0; line < count; ++line) {
        block = block.next();
        block.setVisible(opens);
    }
    QTextCursor label(title);
    label.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    label.insertText(Typesetter::foldLabel(count, opens), label.charFormat());
    document()->markContentsDirty(title.position(),
                                  block.position() + block.length() - title.position());
}

void RulebookText::turnTo(int line, bool inTheMiddle) {
    const QTextBlock block = document()->findBlockByNumber(at(m_blocks, line));
    QAbstractTextDocumentLayout* layout = document()->documentLayout();
    layout->blockBoundingRect(document()->lastBlock()); // or the scroll bar would be too short
    verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top())
                                  - (inTheMiddle ? viewport()->height() * 2 / 5 : 18));
}

} // namespace albilande
