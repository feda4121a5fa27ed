#include "text/story/speaker.h"

#include <QRegularExpression>
#include <climits>
#include <stdexcept>

namespace albilande::story {
namespace {

/// After so many turns a reader has forgotten a sentence.
constexpr int kTurnsRemembered = 40;
constexpr int kMostOrnaments = 2;

/// {name}, or {name?} for one that may be left out.
const QRegularExpression& slotPattern() {
    static const QRegularExpression kSlot(R"(\{(\w+)(\??)\})");
    return kSlot;
}

const Slot* slotNamed(const Slots& given, const QString& name) {
    const auto found = std::ranges::find(given, name, &Slot::name);
    if (found == given.end()) return nullptr;
    const auto* plain = std::get_if<Name>(&found->filler);
    return plain && plain->text.isEmpty() ? nullptr : &*found;
}

bool canBeFilled(const QString& phrase, const Slots& given) {
    for (const QRegularExpressionMatch& slot : slotPattern().globalMatch(phrase))
        if (slot.captured(2).isEmpty() && !slotNamed(given, slot.captured(1))) return false;
    return std::ranges::all_of(given, [&](const Slot& slot) {
        if (slot.leads) return phrase.startsWith('{' + slot.name);
        return !slot.isNeeded || phrase.contains('{' + slot.name);
    });
}

/// As in "…, but {defender} held", after which a pronoun could be for either.
bool hasSecondSubject(const QString& phrase, const Slots& given) {
    static const QRegularExpression kLater(
        R"(\b(?:and|but|where|while|though|that|when|until) \{(\w+)\})");
    bool hasOne = false;
    for (const QRegularExpressionMatch& match : kLater.globalMatch(phrase))
        hasOne =
            hasOne || std::holds_alternative<Party>(slotNamed(given, match.captured(1))->filler);
    return hasOne;
}

/// "It" would be taken for the last place that was named.
Pronoun pronounInAStory(const Manner& manner) {
    return manner.pronoun == Pronoun::It ? Pronoun::They : manner.pronoun;
}

QString replacing(const QString& text, const QRegularExpression& pattern, const auto& replacement) {
    QString result;
    qsizetype from = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += text.mid(from, match.capturedStart() - from) + replacement(match);
        from = match.capturedEnd();
    }
    return result + text.mid(from);
}

} // namespace

void drop(Slots& given, const QStringList& names) {
    std::erase_if(given, [&](const Slot& slot) { return names.contains(slot.name); });
}

void insistOn(Slots& given, const QStringList& names) {
    for (Slot& slot : given) slot.isNeeded = slot.isNeeded || names.contains(slot.name);
}

bool isCompound(const QString& phrase) {
    return phrase.contains(", ") || phrase.contains(" and ");
}

QString shapeOf(QString sentence) {
    static const QRegularExpression kParticular(
        R"(“[^”]*”|(?:\b[Tt]he )?[\p{Lu}\d][\w'’-]*(?:(?:,| and| of| the)* [\p{Lu}\d][\w'’-]*)*)",
        QRegularExpression::UseUnicodePropertiesOption);
    return sentence.replace(kParticular, "_");
}

Speaker::Speaker(const War& war, std::uint64_t seed)
    : Words(war.scenario()),
      m_voice(war.scenario().words.voice.empty() ? war.scenario().period
                                                 : war.scenario().words.voice),
      m_cast(war),
      m_chance(seed) {}

void Speaker::beginTurn() {
    ++m_turn;
    m_cast.beginTurn();
    beginParagraph();
}

void Speaker::beginParagraph() {
    m_cast.beginParagraph();
    m_field.clear();
    changeSubject();
}

QString Speaker::expanded(const QString& phrase) {
    static const QRegularExpression kChoice(R"(\[([^\]]*)\]|\{(~[\w.]+)\})");
    static const QRegularExpression kBeforeAVowel(R"(\ba (?=[aeio]))");
    return replacing(phrase, kChoice,
                     [this](const QRegularExpressionMatch& choice) {
                         const QStringList ways = choice.hasCaptured(2)
                                                      ? m_voice[choice.captured(2)]
                                                      : choice.captured(1).split('|');
                         m_chance = m_chance * 6364136223846793005U + 1442695040888963407U;
                         return ways[static_cast<qsizetype>(m_chance >> 33U) % ways.size()];
                     })
        .replace(kBeforeAVowel, "an ");
}

QString Speaker::choose(const QString& key, const Slots& given, int most) {
    const QStringList& phrases = m_voice[key];
    if (!m_next.contains(key)) m_next[key] = static_cast<qsizetype>(m_chance >> 40U);
    const qsizetype first = m_next[key];
    QString best;
    int wear = 1;
    // Twice round, since another try at a phrase may come out in other words.
    for (qsizetype each = first; each < first + 2 * phrases.size() && most > 0; ++each) {
        const QString& phrase = phrases[each % phrases.size()];
        if (!canBeFilled(phrase, given)) continue;
        const QString words = expanded(phrase);
        const int clumsiness = m_joins && isCompound(phrase) ? kMostOrnaments : 0;
        if (const int uses = m_uses.value(words) + clumsiness; uses < most) {
            most = uses;
            best = words;
            wear = m_voice.isOfThePeriod(phrase) ? 2 : 1;
            m_next[key] = each + 1;
        }
    }
    if (!best.isEmpty()) m_uses[best] += wear;
    return best;
}

std::optional<Name> Speaker::pronoun() {
    if (!std::exchange(m_subject->hasPronoun, false)) return std::nullopt;
    m_subject->leads = true;
    Pronoun& which = m_subject->manner.pronoun;
    which = pronounInAStory(m_subject->manner);
    return Name{of(std::string(nameOf(which))), {which}};
}

Name Speaker::nameFor(const Party& party, const QString& slot, const QString& phrase) {
    if (!phrase.startsWith(slot + ' ')) return m_cast.mention(party);
    if (isSubject(party)) {
        m_hasLeftOut = m_joins;
        if (m_joins) return {{}, {m_subject->manner.pronoun}};
        if (std::optional<Name> name = pronoun()) return *name;
    }
    Name name = m_cast.mention(party);
    m_subject = {party, name.manner};
    return name;
}

QString Speaker::thereOr(const QString& where) {
    const bool isTheSame = !m_field.isEmpty() && where.section(' ', 1) == m_field;
    m_hasSaidThere = isTheSame && !m_hasSaidThere;
    return m_hasSaidThere ? m_voice["~there"].front() : where;
}

void Speaker::noteFieldIn(const QHash<QString, QString>& texts) {
    if (texts.contains("at") && !m_hasSaidThere) m_field = texts["at"].section(' ', 1);
    if (texts.contains("place")) m_field = inMidSentence(texts["place"]);
    for (const char* other : {"taken", "places", "near"})
        if (texts.contains(other)) m_field.clear();
}

QString Speaker::filled(const QString& phrase, const Slots& given) {
    static const QRegularExpression kPlaceholder(R"(%(\w+))");
    static const QRegularExpression kGap(R"(( ?)\{(\w+)\?\})");
    const QString whole = replacing(own(phrase), kGap, [&](const QRegularExpressionMatch& gap) {
        return slotNamed(given, gap.captured(2)) ? gap.captured().remove('?') : QString();
    });
    std::string pattern = QString(whole).replace(slotPattern(), R"(%\1)").toStdString();
    QHash<QString, QString> texts;
    bool hasSubject = false;
    std::vector<Pronoun> others;
    for (const QRegularExpressionMatch& match : slotPattern().globalMatch(whole)) {
        if (texts.contains(match.captured(1))) continue;
        const Slot& slot = *slotNamed(given, match.captured(1));
        const auto* party = std::get_if<Party>(&slot.filler);
        Name name = party ? nameFor(*party, match.captured(), whole) : std::get<Name>(slot.filler);
        if (slot.name == "at") name.text = thereOr(name.text);
        std::string text = name.text.toStdString();
        agree(pattern, '%' + slot.name.toStdString(), text, name.manner);
        texts[slot.name] = of(text);
        if (party && whole.startsWith(match.captured() + ' '))
            hasSubject = true;
        else if (party)
            others.push_back(pronounInAStory(name.manner));
    }
    if (!hasSubject || hasSecondSubject(whole, given)) changeSubject();
    // It could be taken for the other party's.
    if (m_subject && std::ranges::count(others, pronounInAStory(m_subject->manner)) > 0)
        m_subject->hasPronoun = false;
    m_joins = false;
    noteFieldIn(texts);
    return replacing(of(pattern).replace(": The %", ": the %"), kPlaceholder,
                     [&](const QRegularExpressionMatch& placeholder) {
                         return texts.value(placeholder.captured(1));
                     })
        .trimmed();
}

QString Speaker::clause(const QString& key, const Slots& given) {
    return filled(choose(key, given, INT_MAX), given);
}

QString Speaker::ornament(const QString& key, const Slots& given) {
    const QString phrase = choose(key, given, kMostOrnaments + m_turn / kTurnsRemembered);
    return phrase.isEmpty() ? phrase : filled(phrase, given);
}

QString Speaker::around(const QString& key, const Slots& given) {
    const std::optional<Subject> subject = std::exchange(m_subject, {});
    // These go round as they are listed, so that a plain one can come more often than the rest.
    QStringList phrases = m_voice[key];
    phrases.removeIf([&](const QString& phrase) { return !canBeFilled(phrase, given); });
    if (phrases.empty()) throw std::logic_error("no phrase fits " + key.toStdString());
    const QString whole = filled(expanded(phrases[m_next[key]++ % phrases.size()]), given);
    m_subject = subject;
    return whole;
}

int Speaker::timesTold(const QString& line) const {
    const Line told = m_lines.value(shapeOf(line));
    return m_turn - told.lastTurn > kTurnsRemembered ? 0 : told.times;
}

void Speaker::count(const QString& line) {
    m_lines[shapeOf(line)] = {timesTold(line) + 1, m_turn};
}

QString Speaker::repeat(const QString& line) {
    count(line);
    for (const Place& place : scenario().places)
        if (line.contains(of(place.name))) m_field = inMidSentence(of(place.name));
    m_cast.adoptNamesIn(line);
    const std::optional<Cast::Found> found = m_cast.soleSubjectOf(line);
    if (found && isSubject(found->party))
        if (const std::optional<Name> name = pronoun()) {
            std::string rest = "%who" + line.mid(found->name.text.size()).toStdString();
            std::string who = name->text.toStdString();
            agree(rest, "%who", who, name->manner);
            return capitalised(name->text) + of(rest).mid(QString("%who").size());
        }
    changeSubject();
    if (found) m_subject = {found->party, found->name.manner};
    return line;
}

QString Speaker::asAClauseOf(const Party& party, const QString& line) {
    if (!line.endsWith('.') || isCompound(line) || line.contains(':')) return line;
    const Name name = m_cast.ownName(party);
    if (!line.startsWith(name.text + ' ')) return line;
    m_subject = {party, name.manner};
    return line.chopped(1);
}

QString Speaker::number(int count) const {
    const QStringList& small = m_voice["~numbers"];
    if (count < small.size() || count >= 100) return small.value(count, of(count));
    const QString tens = m_voice["~tens"][count / 10 - 2];
    return count % 10 == 0 ? tens : tens + '-' + small[count % 10];
}

QString Speaker::often(int times) const {
    return times == 2 ? tr("twice") : tr("%1 times").arg(number(times));
}

QString Speaker::paragraph(QStringList clauses) {
    for (QString& clause : clauses) clause = finished(clause);
    return sentences(clauses);
}

QString Speaker::at(const std::vector<PlaceId>& places) const {
    if (places.empty()) return {};
    return m_voice[scenario().form == MapForm::Regions ? "~at.region" : "~at.place"].front() + ' '
           + inMidSentence(of(places));
}

} // namespace albilande::story
