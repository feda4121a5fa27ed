#include "document/import/notes_merge.h"

#include "storage/spreadsheet_forms.h"

#include <QCryptographicHash>
#include <QStringMatcher>

namespace albilande {

namespace {

/// What stands between two texts that are both kept.
QString gapIn(std::size_t field) {
    return kTextColumns[field] == Column::Notes ? "\n\n" : "; ";
}

QString comparable(const QString& text) {
    return text.normalized(QString::NormalizationForm_C).simplified();
}

/// Whether it has those words whole: neither "12" nor "2-1" has "2". Both are comparable.
bool hasWords(const QString& text, const QString& words) {
    const auto runsOn = [&](qsizetype edge, qsizetype step) {
        const auto at = [&](qsizetype index) {
            return index >= 0 && index < text.size() ? text[index] : QChar(' ');
        };
        const QChar next = at(edge + step);
        if (next.isLetterOrNumber()) return at(edge).isLetterOrNumber();
        if (!at(edge).isDigit() || next.isSpace()) return false;
        return at(edge + 2 * step).isDigit() || QStringView(u"+-%").contains(next);
    };
    const QStringMatcher matcher(words);
    for (qsizetype at = matcher.indexIn(text); at >= 0; at = matcher.indexIn(text, at + 1))
        if (!runsOn(at, -1) && !runsOn(at + words.size() - 1, 1)) return true;
    return false;
}

/// A text that is asked whether it has many cells.
class HeldText {
public:
    HeldText(const QString& text, const QString& gap) : m_text(comparable(text)) {
        for (const QString& part : text.split(gap, Qt::SkipEmptyParts)) {
            m_parts << comparable(part);
            for (const QString& value : valuesTakenFor(part.trimmed())) m_values[value] = part;
        }
    }

    /// The cell as it has it, which may be as it was before a spreadsheet changed it.
    std::optional<QString> find(const QString& cell) const {
        if (m_text.isEmpty()) return std::nullopt;
        if (const QString words = comparable(cell);
            m_parts.contains(words) || hasWords(m_text, words))
            return cell;
        if (!m_values.isEmpty())
            for (const QString& value : valuesShownBy(cell))
                if (m_values.contains(value)) return m_values[value];
        return std::nullopt;
    }

private:
    QString m_text;
    QSet<QString> m_parts;
    QHash<QString, QString> m_values;
};

struct SortedCells {
    QStringList fresh;   ///< news to the record
    QStringList untyped; ///< those, and the ones that an import has put there already
    QStringList stale;
};

/// Leaves each cell once, and as the record has it.
SortedCells sortCells(QStringList& cells, const HeldText& record, const HeldText& typed,
                      const auto& isStale) {
    for (QString& cell : cells) cell = cell.normalized(QString::NormalizationForm_C);
    cells.removeDuplicates();
    SortedCells sorted;
    for (QString& cell : cells) {
        if (const auto held = record.find(cell)) {
            if (!typed.find(cell)) sorted.untyped << *held;
            cell = *held;
        } else if (isStale(cell)) {
            sorted.stale << cell;
        } else {
            sorted.fresh << cell;
            sorted.untyped << cell;
        }
    }
    return sorted;
}

/// What is left of a text without the end of it that imports wrote.
QString typedPartOf(const QString& text, const QString& imported, const QString& gap) {
    if (imported.isEmpty()) return text;
    if (text == imported) return {};
    return text.endsWith(gap + imported) ? text.chopped(gap.size() + imported.size()) : text;
}

QString joinedTexts(const QString& first, const QString& second, const QString& gap) {
    return first.trimmed().isEmpty() ? second : first + gap + second;
}

std::string keyForCells(const std::string& code, Column column, const QString& cells) {
    const QByteArray hash = QCryptographicHash::hash(cells.toUtf8(), QCryptographicHash::Sha1);
    return code + '|' + std::string(nameOf(column)) + '|' + hash.toHex().left(16).toStdString();
}

} // namespace

std::string answerTo(const std::string& key, const ImportAnswers& answers) {
    const auto found = answers.find(key);
    return found == answers.end() ? std::string() : found->second;
}

void NotesMerger::Imported::add(const QString& before, const QString& after, const QString& gap) {
    const QString typed = typedPartOf(before, own, gap);
    if (!typed.isEmpty() && after.startsWith(typed + gap))
        own = after.mid(typed.size() + gap.size());
    else
        own = typed.trimmed().isEmpty() || !comparable(after).contains(comparable(typed)) ? after
                                                                                          : "";
    if (!texts.isEmpty() && texts.back() == before) texts.removeLast();
    texts << after;
}

NotesMerger::NotesMerger(const Campaign& campaign, const ExportedCells& exported,
                         const ImportAnswers& answers, bool replace)
    : m_campaign(campaign), m_exported(exported), m_answers(answers), m_replace(replace) {
    for (const auto& action :
         campaign.history().actions() | std::views::take(campaign.history().cursor()))
        for (const NotesChange& change : action->notes)
            for (std::size_t field = 0; field < kTextColumns.size(); ++field)
                if (const auto text = BattleNotes::kTexts[field];
                    change.before.*text != change.after.*text)
                    m_imported[{change.code, field}].add(
                        QString::fromStdString(change.before.*text),
                        QString::fromStdString(change.after.*text), gapIn(field));
}

NotesMerger::Imported NotesMerger::importedInto(const std::string& code, std::size_t field) const {
    const auto found = m_imported.find({code, field});
    return found == m_imported.end() ? Imported{} : found->second;
}

std::optional<TextChange> NotesMerger::merge(const std::string& code, std::size_t field,
                                             QStringList cells, bool isNewer) const {
    const Column column = kTextColumns[field];
    const QString gap = gapIn(field);
    const QString recorded =
        QString::fromStdString(m_campaign.notebook().notesOn(code).*BattleNotes::kTexts[field]);
    const Imported imported = importedInto(code, field);
    const QString typed = typedPartOf(recorded, imported.own, gap);
    const HeldText inRecord(recorded, gap);
    const HeldText inTyped(typed, gap);
    const HeldText inImports(imported.texts.join(gap), gap);

    const auto [fresh, untyped, stale] =
        sortCells(cells, inRecord, inTyped, [&](const QString& cell) {
            return inImports.find(cell) || (!isNewer && m_exported.has(code, column, cell));
        });
    TextChange change{column, recorded, cells.join(gap)};
    // Both were kept last time, and now the player would rather have the sheet's.
    const bool isSecondThought =
        m_replace && typed != recorded && !typed.isEmpty() && change.sheet == imported.own;
    if (fresh.isEmpty() && stale.isEmpty() && !isSecondThought) return std::nullopt;

    change.isStale = fresh.isEmpty() && !stale.isEmpty();
    const QString taken = change.isStale || stale.isEmpty() ? change.sheet : untyped.join(gap);
    const bool losesNothing =
        typed.trimmed().isEmpty() || hasWords(comparable(taken), comparable(typed));
    change.answer = m_replace || losesNothing ? kTakeCell : kKeepBoth;
    if (change.isStale) change.answer = kKeepRecord;
    if (!recorded.trimmed().isEmpty() || change.isStale) {
        change.key = keyForCells(code, column, change.sheet);
        const std::string given = m_replace ? "" : answerTo(change.key, m_answers);
        if (!given.empty()) change.answer = given;
    }

    if (change.answer == kKeepRecord)
        change.after = recorded;
    else if (change.answer == kTakeCell)
        change.after = taken;
    else if (losesNothing || change.isStale)
        change.after = joinedTexts(recorded, (change.isStale ? stale : fresh).join(gap), gap);
    else
        change.after = joinedTexts(typed, untyped.join(gap), gap);
    return change;
}

} // namespace albilande
