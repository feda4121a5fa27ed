#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace albilande::story {

/// A period's ways of saying things, from data/voices. docs/story.md gives their form.
class Voice {
public:
    /// The plain voice, with whatever that period adds. Any other name has the plain one alone.
    explicit Voice(const std::string& period);

    /// Throws std::logic_error if there is no such list.
    const QStringList& operator[](const QString& key) const;
    bool has(const QString& key) const { return m_lists.contains(key); }
    /// It is not one of the plain voice's, and so a reader will notice it the second time.
    bool isOfThePeriod(const QString& phrase) const { return m_ofThePeriod.contains(phrase); }
    const QHash<QString, QStringList>& lists() const { return m_lists; }

private:
    void add(const QString& name);

    QHash<QString, QStringList> m_lists;
    QSet<QString> m_ofThePeriod;
};

} // namespace albilande::story
