#pragma once

#include "core/fact.h"
#include "text/story/episode.h"
#include "text/story/speaker.h"

#include <QCryptographicHash>
#include <functional>

namespace albilande::story {

/// Makes a turn's clauses into sentences and paragraphs, and works in the date.
class Prose {
public:
    /// `lastTold` is the date that the reader last had, and is kept so.
    Prose(Speaker& speaker, int turn, std::optional<Date>& lastTold)
        : m_say(speaker), m_turn(turn), m_lastTold(lastTold) {}

    /// The next sentence says when it was.
    void setDate(std::optional<Date> date, bool isAfterALull = false);
    /// The next sentence, unless it is dated, is led up to by one of those phrases.
    void linkBy(const QString& key) { m_nextLink = key; }
    /// A clause of the voice's, or a whole sentence. Nothing is no matter.
    void add(const QString& words);
    void add(const QStringList& all);
    /// The same, but another may be joined to it.
    void open(const QString& words);
    /// Two of these running make one sentence, by the second's `join`.
    void addBrief(const QString& join, const std::function<QString()>& say);
    /// The paragraph tells of it, and so its key depends on it.
    void tellsOf(const Fact& fact);
    /// With a key of its own, or else one made of the facts that it tells of.
    void endParagraph(const QString& key = {});
    /// After the paragraph in hand, which it ends.
    void append(Episode episode);
    /// Apart from the story. Those that come together share one.
    void addAside(const Fact& fact, const QString& sentence);
    /// Ahead of the paragraph in hand.
    void putFirst(Episode episode) { m_episodes.push_back(std::move(episode)); }

    /// Nothing is joined to the sentence in hand.
    void stop() { m_canJoin = false; }
    qsizetype sentencesInHand() const { return m_sentences.size() + (m_open.isEmpty() ? 0 : 1); }
    const QString& inHand() const { return m_open; }
    int sentencesSoFar() const { return m_begun; }
    std::vector<Episode> finish();

private:
    void endSentence();
    /// As it would be in the middle of a sentence. Empty if it cannot stand there.
    QString asAClause(const QString& sentence) const;
    QString dated(const QString& sentence);
    QString takeKey();

    Speaker& m_say;
    int m_turn;
    std::optional<Date>& m_lastTold;
    std::optional<Date> m_date;
    bool m_isAfterALull = false;
    QString m_nextLink;
    QString m_link;  ///< of the sentence in hand
    int m_begun = 0; ///< sentences
    QString m_open;  ///< the sentence in hand
    bool m_canJoin = false;
    QStringList m_sentences;
    QCryptographicHash m_digest{QCryptographicHash::Md5};
    std::vector<Episode> m_episodes;
};

} // namespace albilande::story
