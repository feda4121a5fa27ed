#include "ui/rules/reference_view.h"

#include "storage/files.h"
#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QSet>
#include <QTextBrowser>
#include <climits>
#include <map>
#include <ranges>

namespace albilande {
namespace {

/// A row of one of the reference's tables.
struct ReferenceEntry {
    QString section;
    QString form;
    QString meaning;
    std::vector<QSet<QString>> spellings{}; ///< the words that each of its forms cannot do without
};

QSet<QString> keywordsIn(QString code) {
    static const QRegularExpression kNotEssential(R"re("[^"]*"|\[[^\]]*\]|#.*)re");
    static const QRegularExpression kWord(R"(\b[a-z][a-z_]*\b|\+)");
    QSet<QString> words;
    for (const QRegularExpressionMatch& word : kWord.globalMatch(code.remove(kNotEssential)))
        words << (word.capturedLength() > 3 && word.captured().endsWith('s')
                      ? word.captured().chopped(1)
                      : word.captured());
    words.remove("of"); // which is in every other line
    return words;
}

const std::vector<ReferenceEntry>& referenceEntries() {
    static const std::vector<ReferenceEntry> kEntries = [] {
        static const QRegularExpression kCode("`([^`]+)`");
        std::vector<ReferenceEntry> entries;
        QString section;
        const QString manual = QString::fromUtf8(readFile(":/manual/rulebooks.md", INT_MAX));
        for (const QString& line : manual.section("\n## Mistakes", 0, 0).split('\n')) {
            if (line.startsWith("##")) section = line.section(' ', 1);
            if (!line.startsWith("| ") || !line.contains('`')) continue;
            QStringList cells = line.mid(2).chopped(1).split(" | ");
            ReferenceEntry entry{section, cells.takeFirst(), cells.join(". ").trimmed()};
            for (const QRegularExpressionMatch& code : kCode.globalMatch(entry.form))
                entry.spellings.push_back(keywordsIn(code.captured(1)));
            entries.push_back(std::move(entry));
        }
        return entries;
    }();
    return kEntries;
}

/// How many of a line's words one of the entry's forms accounts for. A form's example names are
/// among its words, so a long form may lack one.
qsizetype bearingOn(const ReferenceEntry& entry, const QSet<QString>& words) {
    qsizetype best = 0;
    for (const QSet<QString>& spelling : entry.spellings)
        if (const qsizetype shared = (spelling & words).size();
            shared == spelling.size() || (shared >= 2 && shared + 1 == spelling.size()))
            best = std::max(best, 2 * shared - (spelling.size() - shared));
    return best;
}

QString markedUp(const QString& markdown, const QString& codeStyle) {
    static const QRegularExpression kLink(R"(\[([^\]`]+)\]\([^)]*\))");
    static const QRegularExpression kCode("`([^`]+)`");
    return markdown.toHtmlEscaped()
        .remove("**")
        .replace(kLink, "\\1")
        .replace(kCode, "<span style='" + codeStyle + "'>\\1</span>");
}

} // namespace

ReferenceView::ReferenceView() : m_search(new QLineEdit), m_page(new QTextBrowser) {
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the reference"));
    m_search->setClearButtonEnabled(true);
    m_page->setAccessibleName(tr("Reference"));
    m_page->setFrameShape(QFrame::NoFrame);
    m_page->viewport()->setBackgroundRole(QPalette::Window);
    m_page->setMinimumHeight(60);
    QLabel* heading = headingLabel(tr("Reference"), 19);
    heading->setWordWrap(false);
    heading->setMinimumWidth(0);
    setLayout(columnOf({rowOf({heading, m_search}, 14), m_page}, 4));
    connect(m_search, &QLineEdit::textChanged, this, &ReferenceView::refresh);
}

void ReferenceView::follow(const QString& line) {
    // Such a line goes on with the `say` above it.
    m_line = line.trimmed().startsWith("or ") ? "say" : line;
    refresh();
}

void ReferenceView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) refresh();
}

void ReferenceView::refresh() {
    const QString sought = m_search->text().trimmed();
    const QSet<QString> words = keywordsIn(m_line.toLower());
    std::multimap<qsizetype, const ReferenceEntry*, std::greater<>> found;
    for (const ReferenceEntry& entry : referenceEntries()) {
        const auto has = [&](const QString& text) {
            return static_cast<qsizetype>(text.contains(sought, Qt::CaseInsensitive));
        };
        const qsizetype weight =
            sought.isEmpty() ? bearingOn(entry, words)
                             : 2 * has(entry.form) + has(entry.meaning) + has(entry.section);
        if (weight > 0) found.emplace(weight, &entry);
    }
    const Theme& theme = Theme::current();
    QString page;
    for (const ReferenceEntry* entry : found | std::views::values)
        page += "<p style='margin:0'>" + markedUp(entry->form, "color:" + theme.accent.name())
                + "</p><p style='margin:1px 0 9px 12px; color:" + theme.soft.name() + "'>"
                + markedUp(Words::capitalised(entry->meaning), "color:" + theme.text.name())
                + "</p>";
    if (page.isEmpty())
        page = "<p style='color:" + theme.soft.name() + "'>"
               + (sought.isEmpty()
                      ? tr("Click on a line to see what its words mean, or search for one such as "
                           "“roll” or “army”. As you type, Tab finishes a word, and Ctrl+Space "
                           "lists them all.")
                      : tr("Nothing in the reference has that."))
                     .toHtmlEscaped()
               + "</p>";
    if (std::exchange(m_shown, page) != page) m_page->setHtml(page);
}

} // namespace albilande
