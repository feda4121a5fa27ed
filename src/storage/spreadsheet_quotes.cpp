#include "storage/spreadsheet_quotes.h"

#include <algorithm>

namespace albilande {

namespace {

bool isLineEnd(QChar letter) {
    return letter == '\n' || letter == '\r';
}

class QuoteMender {
public:
    QuoteMender(const QString& text, QChar separator, bool copied)
        : m_text(text), m_separator(separator), m_copied(copied) {}

    QString mended() {
        // No sheet within the limits has more, so one that has can be refused the sooner.
        constexpr int kMostQuotedCells = 1'600'000;
        int quoted = 0;
        for (qsizetype at = 0; at < m_text.size() && quoted < kMostQuotedCells; ++at) {
            while (at < m_text.size() && m_text[at] == ' ') ++at;
            const bool opens = at < m_text.size() && m_text[at] == '"';
            quoted += opens ? 1 : 0;
            at = opens ? passQuotedCell(at) : endOfCell(at);
            m_column = at < m_text.size() && m_text[at] == m_separator ? m_column + 1 : 0;
            m_inFirstRow = m_inFirstRow && m_column > 0;
        }
        return m_done == 0 ? m_text : m_mended.append(QStringView(m_text).sliced(m_done));
    }

private:
    qsizetype endOfCell(qsizetype at) const {
        while (at < m_text.size() && m_text[at] != m_separator && !isLineEnd(m_text[at])) ++at;
        return at;
    }

    /// Gives the end of the cell.
    qsizetype passQuotedCell(qsizetype opening) {
        qsizetype closing = m_text.indexOf('"', opening + 1);
        while (closing >= 0 && closing + 1 < m_text.size() && m_text[closing + 1] == '"')
            closing = m_text.indexOf('"', closing + 2);
        // With commas there is no telling where such a cell was meant to end, so it is refused.
        if (closing < 0 && m_separator != '\t') return m_text.size();
        if (closing >= 0 && isQuoting(opening, closing)) return endOfCell(closing);

        const qsizetype end = endOfCell(opening);
        m_mended.append(QStringView(m_text).sliced(m_done, opening - m_done));
        m_mended += '"' + m_text.sliced(opening, end - opening).replace('"', "\"\"") + '"';
        m_done = end;
        return end;
    }

    /// Whether a program put these two round a cell.
    bool isQuoting(qsizetype opening, qsizetype closing) {
        const auto between = [&](qsizetype first, qsizetype last) {
            return QStringView(m_text).sliced(first + 1, last - first - 1);
        };
        if (!between(closing, endOfCell(closing)).trimmed().isEmpty()) return false;
        if (m_separator != '\t') return true;

        const QStringView inside = between(opening, closing);
        if (m_inFirstRow && !m_copied) m_quotesEverything = true;
        if (m_quotesEverything || inside.isEmpty() || inside.contains('"')) return true;
        const auto lastBreak = std::ranges::find_if(inside.rbegin(), inside.rend(), isLineEnd);
        if (lastBreak == inside.rend())
            return !m_copied && (inside.contains(',') || inside.contains('\t'));

        // It is a cell of several lines, unless its last line is as wide as a row.
        const qsizetype lastLine = closing - (lastBreak - inside.rbegin()) - 1;
        qsizetype lineEnd = closing;
        while (lineEnd < m_text.size() && !isLineEnd(m_text[lineEnd])) ++lineEnd;
        return !inside.contains('\t')
               || between(lastLine, lineEnd).count('\t') < std::max<qsizetype>(1, m_column);
    }

    const QString& m_text;
    QChar m_separator;
    bool m_copied;
    qsizetype m_column = 0;
    bool m_inFirstRow = true;
    bool m_quotesEverything = false;
    QString m_mended;
    qsizetype m_done = 0; ///< how much of the text that stands for
};

} // namespace

QString withTypedQuotesEscaped(const QString& text, QChar separator, bool copied) {
    return text.contains('"') ? QuoteMender(text, separator, copied).mended() : text;
}

} // namespace albilande
