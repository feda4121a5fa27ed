#pragma once

#include "text/story/cast.h"
#include "text/story/voice.h"

#include <variant>

namespace albilande::story {

/// What a phrase's {name} stands for. A phrase that needs an empty one is not chosen.
struct Slot {
    Slot(const char* key, QString text) : name(key), filler(Name{std::move(text)}) {}
    Slot(const char* key, Name whole) : name(key), filler(std::move(whole)) {}
    Slot(const char* key, Party party) : name(key), filler(party) {}

    QString name;
    std::variant<Name, Party> filler;
    bool isNeeded = false; ///< a phrase without it is not chosen
    bool leads = false;    ///< nor is one that does not begin with it
};
using Slots = std::vector<Slot>;

/// No phrase that needs one of those slots is then chosen.
void drop(Slots& given, const QStringList& names);
/// No phrase that lacks one of them is.
void insistOn(Slots& given, const QStringList& names);

/// Puts things into a voice's words, and remembers what it has said so as to say it otherwise next
/// time. The same calls in the same order always give the same words.
class Speaker : public Words {
    Q_DECLARE_TR_FUNCTIONS(Speaker)

public:
    Speaker(const War& war, std::uint64_t seed);

    Cast& cast() { return m_cast; }
    const Voice& voice() const { return m_voice; }

    /// With no full stop, and no capital of its own.
    QString clause(const QString& key, const Slots& given = {});
    /// Likewise, but empty if its phrases are worn out.
    QString ornament(const QString& key, const Slots& given = {});
    /// Words around clauses that are already made, which keep their subject.
    QString around(const QString& key, const Slots& given);
    /// What `say` gives, to be joined to the last clause: it leaves out a subject that is the same.
    QString joining(const auto& say) {
        m_joins = true;
        m_hasLeftOut = false;
        const QString second = say();
        m_joins = false;
        return second;
    }
    bool hasLeftOutTheSubject() const { return m_hasLeftOut; }
    /// The next clause cannot lean on the last with a pronoun.
    void changeSubject() { m_subject.reset(); }
    /// It may, and the pronoun is for this party, which has been named.
    void referTo(const Party& party) {
        m_subject = {.party = party, .manner = m_cast.mention(party).manner, .leads = false};
    }
    /// From a clause that is joined to the last.
    bool canLeaveOut(const Party& party) const { return isSubject(party) && m_subject->leads; }
    bool isSubject(const Party& party) const {
        return m_subject && m_subject->party.isSameAs(party);
    }
    bool isSpeakingOf(const QString& place) const { return m_field == inMidSentence(place); }
    void beginTurn();
    void beginParagraph();
    /// How many have begun.
    int turn() const { return m_turn; }

    /// How often lately a rulebook's sentence of that shape has been told.
    int timesTold(const QString& line) const;
    void count(const QString& line);
    /// A rulebook's sentence, which is counted, and may begin with a pronoun in place of a name.
    QString repeat(const QString& line);

    /// A simple sentence that begins with the party, so that another verb can be joined to it. Any
    /// other is left as it is.
    QString asAClauseOf(const Party& party, const QString& line);

    /// "one region", "twelve regions"
    QString placesInWords(int count) const { return number(count) + ' ' + placeNoun(count); }
    /// "twice", "three times"
    QString often(int times) const;
    /// "twenty-three", or "140"
    QString number(int count) const;
    /// "at Whiffy", "in Kentucky", or nothing.
    QString at(const std::vector<PlaceId>& places) const;
    QString at(std::optional<PlaceId> place) const {
        return at(place ? std::vector{*place} : std::vector<PlaceId>());
    }
    static QString finished(const QString& clause) { return capitalised(sentence(clause)); }
    /// Of those that are not empty.
    static QString paragraph(QStringList clauses);

private:
    struct Subject {
        Party party;
        Manner manner;
        bool hasPronoun = true; ///< one may stand for it in the next sentence
        bool leads = true;      ///< the last clause began with it
    };
    struct Line {
        int times = 0;
        int lastTurn = 0;
    };

    /// The least used, with its choices made. Empty if all have been used `most` times.
    QString choose(const QString& key, const Slots& given, int most);
    QString expanded(const QString& phrase);
    QString filled(const QString& phrase, const Slots& given);
    /// "there" for the place that was last named, though not twice running.
    QString thereOr(const QString& where);
    /// `texts` are what went into a phrase's slots.
    void noteFieldIn(const QHash<QString, QString>& texts);
    /// For the subject, unless one has just been used.
    std::optional<Name> pronoun();
    /// For the slot of a phrase.
    Name nameFor(const Party& party, const QString& slot, const QString& phrase);

    Voice m_voice;
    Cast m_cast;
    std::uint64_t m_chance;
    QHash<QString, qsizetype> m_next; ///< where each key's phrases are taken up again
    QHash<QString, int> m_uses;
    QHash<QString, Line> m_lines; ///< by their shapes
    std::optional<Subject> m_subject;
    QString m_field; ///< that "there" would be taken for
    bool m_hasSaidThere = false;
    bool m_joins = false;
    bool m_hasLeftOut = false;
    int m_turn = 0;
};

/// It is already of two parts, and cannot be joined to a third.
bool isCompound(const QString& phrase);
/// A sentence with its names, numbers and quotations blanked.
QString shapeOf(QString sentence);

} // namespace albilande::story
