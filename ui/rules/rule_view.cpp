#include "ui/rules/rule_view.h"

#include "render/fonts.h"
#include "rulebook/completion.h"
#include "text/words.h"
#include "ui/rules/rule_type.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QHelpEvent>
#include <QPainter>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace albilande {
namespace {

constexpr int kRuleTextSize = 14;
constexpr int kNumbersWidth = 48;

int lettersIn(std::string_view line, std::size_t begin, std::size_t bytes) {
    return static_cast<int>(QString::fromUtf8(QByteArrayView(line.substr(begin, bytes))).size());
}

QColor mistakeColour() {
    return blend(QColor(0xE0, 0x20, 0x20), Theme::current().text, 0.1);
}

} // namespace

class RuleColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setRulebook(const std::shared_ptr<const Rulebook>& book) {
        const bool isSame =
            std::ranges::equal(book->options, m_book->options, {}, &HouseRule::key, &HouseRule::key)
            && std::ranges::equal(book->attributes, m_book->attributes, {},
                                  &rulebook::Attribute::name, &rulebook::Attribute::name);
        m_book = book;
        if (!isSame) rehighlight();
    }

protected:
    void highlightBlock(const QString& text) override {
        const std::string line = text.toStdString();
        const std::vector<rulebook::Span> spans = rulebook::spansOf(line, *m_book);
        // A space is too narrow to show what is nested in what.
        QTextCharFormat indent;
        indent.setFontLetterSpacingType(QFont::AbsoluteSpacing);
        indent.setFontLetterSpacing(6);
        int at = lettersIn(line, 0, spans.empty() ? line.size() : spans.front().begin);
        setFormat(0, at, indent);
        const bool isHeading = at == 0 && rulebook::opensNest(line);
        const bool isAside = rulebook::isPreference(line);
        for (std::size_t index = 0; index < spans.size(); ++index) {
            const rulebook::Span& span = spans[index];
            QTextCharFormat type = typeOfSpan(span.look, kRuleTextSize, isHeading);
            if (isAside) type.setForeground(Theme::current().soft);
            setFormat(at, lettersIn(line, span.begin, span.length), type);
            if (index + 1 < spans.size())
                at += lettersIn(line, span.begin, spans[index + 1].begin - span.begin);
        }
    }

private:
    std::shared_ptr<const Rulebook> m_book = std::make_shared<const Rulebook>();
};

RuleView::RuleView()
    : m_colours(new RuleColours(document())),
      m_gutter(new Painted(
          [this](QPainter& painter, const QRectF& box) { paintGutter(painter, box); })) {
    setFont(bodyFont(kRuleTextSize));
    setLineWrapMode(NoWrap);
    setTabStopDistance(22);
    document()->setDocumentMargin(8);
    m_gutter->setParent(this);
    setViewportMargins(kNumbersWidth, 0, 0, 0);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
}

void RuleView::setRulebook(const std::shared_ptr<const Rulebook>& book) {
    m_colours->setRulebook(book);
}

void RuleView::showMistakes(const std::vector<rulebook::Mistake>& mistakes) {
    m_mistakes = mistakes;
    m_idle.clear();
    m_new.clear();
    mark();
}

void RuleView::showIdleLines(std::vector<int> lines) {
    m_idle = std::move(lines);
    m_gutter->update();
}

void RuleView::showNewLines(std::vector<int> lines) {
    m_new = std::move(lines);
    mark();
}

void RuleView::goTo(int line) {
    QTextCursor cursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1));
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

void RuleView::hideNumbers() {
    m_gutter->hide();
    setViewportMargins({});
}

void RuleView::mark() {
    constexpr std::size_t kMostUnderlined = 200;
    QList<QTextEdit::ExtraSelection> marks;
    for (const int line : m_new) {
        QTextCharFormat wash;
        wash.setBackground(faded(Theme::current().highlight, 0.55));
        wash.setProperty(QTextFormat::FullWidthSelection, true);
        marks.append({QTextCursor(document()->findBlockByNumber(line - 1)), wash});
    }
    for (const rulebook::Mistake& mistake : m_mistakes | std::views::take(kMostUnderlined)) {
        const QTextBlock block = document()->findBlockByNumber(mistake.line - 1);
        if (!block.isValid()) continue;
        const std::string line = block.text().toStdString();
        const rulebook::Span span = rulebook::spanOfMistake(line, mistake.message);
        QTextCursor words(block);
        words.setPosition(block.position() + lettersIn(line, 0, span.begin));
        words.setPosition(block.position() + lettersIn(line, 0, span.begin + span.length),
                          QTextCursor::KeepAnchor);
        QTextCharFormat wave;
        wave.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        wave.setUnderlineColor(mistakeColour());
        wave.setBackground(faded(mistakeColour(), 0.1));
        marks.append({words, wave});
    }
    setExtraSelections(marks);
    m_gutter->update();
}

void RuleView::paintGutter(QPainter& painter, const QRectF& box) const {
    const Theme& theme = Theme::current();
    painter.fillRect(box, theme.window);
    painter.setFont(bodyFont(11));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > box.bottom()) break;
        const int line = block.blockNumber() + 1;
        const QRectF row(0, place.top(), box.width() - 6, block.layout()->boundingRect().height());
        const bool isWrong = std::ranges::count(m_mistakes, line, &rulebook::Mistake::line) > 0;
        painter.setPen(isWrong ? mistakeColour() : theme.soft);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
        painter.setBrush(isWrong ? QBrush(mistakeColour()) : QBrush());
        if (isWrong || std::ranges::binary_search(m_idle, line))
            painter.drawEllipse(QPointF(8, row.center().y()), 3.5, 3.5);
    }
}

void RuleView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    m_gutter->setGeometry(
        QRect(contentsRect().topLeft(), QSize(kNumbersWidth, viewport()->height())));
}

void RuleView::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange) return;
    m_colours->rehighlight();
    mark();
}

bool RuleView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto mistake = std::ranges::find(
        m_mistakes, cursorForPosition(help->pos()).blockNumber() + 1, &rulebook::Mistake::line);
    QToolTip::showText(
        help->globalPos(),
        mistake == m_mistakes.end()
            ? QString()
            : Qt::convertFromPlainText(Words::capitalised(Words::of(mistake->message)),
                                       Qt::WhiteSpaceNormal),
        this);
    return true;
}

} // namespace albilande
