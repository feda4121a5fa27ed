#pragma once

#include "maker/pieces/piece.h"
#include "rulebook/outline.h"

#include <span>

namespace albilande {

/// The text of a rulebook, which knows where each part of a piece belongs in it.
class Manuscript {
public:
    /// It must have no mistakes.
    explicit Manuscript(const QString& text);
    Manuscript(const Manuscript&) = delete;
    Manuscript& operator=(const Manuscript&) = delete;

    const std::string& text() const { return m_text; }
    /// Those that have been added or changed, from 1.
    std::vector<int> newLines() const;
    /// What stands between "a year has" and "turns".
    QString turnsInAYear() const;

    /// A declaration, a rule, or some steps under "first in" or "last in" a hook, or
    /// under "instead of by hand". A rule has its `remark` above it.
    void place(const Stanza& part, const QString& remark);

private:
    struct Row {
        QString text;
        bool isNew = true;
    };
    using Line = rulebook::Line;

    void reread();
    const Line* lineBeginning(const QString& opening) const;
    /// Of the steps directly under a heading.
    static QString indentIn(const Line& heading);
    void insert(int after, std::span<const Stanza> lines, const QString& indent,
                const QString& step);
    void insertIn(const Line& heading, int after, std::span<const Stanza> steps);
    void replace(int number, const QString& text);
    void append(const Stanza& block, const QString& remark);
    void declare(const QString& line);
    void aimAt(const QString& sentence, bool isExtra);
    void addToHook(const QString& hook, std::vector<Stanza> steps, bool atTheEnd);
    /// Makes the hook's steps a rule that it calls, so that others can follow them come what may.
    void liftOut(const Line& heading, const QString& hook);
    void replaceByHand(std::span<const Stanza> steps);

    std::vector<Row> m_rows;
    std::string m_text;
    std::vector<Line> m_outline; ///< which points into the text
};

} // namespace albilande
