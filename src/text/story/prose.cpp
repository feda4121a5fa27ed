#include "text/story/prose.h"

#include "rules/wording.h"

#include <QLocale>
#include <QRegularExpression>

namespace albilande::story {
namespace {

bool isASentence(const QString& words) {
    return Words::sentence(words) == words;
}

bool isAMonth(const QString& name) {
    for (int month = 1; month <= 12; ++month)
        if (name.endsWith(QLocale::c().monthName(month))) return true;
    return false;
}

/// "Early Spring", with no year. Empty if the calendar has no name for it.
QString periodOf(const Words& words, const Date& date) {
    static const QRegularExpression kPart(R"( \(.*\)$)");
    const QString name = words.of(date);
    const QString year = ' ' + Words::of(spellYear(*date.year));
    return name.endsWith(year) && !words.scenario().calendar.turnNames.empty()
               ? name.chopped(year.size()).remove(kPart)
               : QString();
}

/// The phrases that date a turn, and what goes in their {when}: "the early spring", "Harvest".
std::pair<QString, QString> whenOf(const Words& words, const Date& date,
                                   const std::optional<Date>& last) {
    static const QRegularExpression kSeason("^(early |late |high )?(spring|summer|autumn|winter)$");
    if (date.year && date.periods == 1)
        return {last && last->year == date.year ? "when.again" : "when.year",
                Words::inMidSentence(words.yearOf(date))};
    const QString name = date.year ? periodOf(words, date) : QString();
    if (name.isEmpty()) return {"when.turn", Words::of(date.year ? date.period : date.turn)};
    const bool isASeason = kSeason.match(name.toLower()).hasMatch();
    const QString when = isASeason ? Speaker::tr("the %1").arg(name.toLower()) : name;
    if (last && last->year == date.year && periodOf(words, *last) == name)
        return {"when.again", when};
    return {isASeason || isAMonth(name) ? "when" : "when.named", when};
}

} // namespace

void Prose::setDate(std::optional<Date> date, bool isAfterALull) {
    endSentence();
    m_date = date;
    m_isAfterALull = isAfterALull;
}

QString Prose::asAClause(const QString& sentence) const {
    const QString firstWord = sentence.section(' ', 0, 0);
    if (!isASentence(sentence) || Words::inMidSentence(sentence) != sentence
        || m_say.cast().beginsWithAName(sentence))
        return Words::inMidSentence(sentence);
    // A rulebook's sentence may begin with anything, and its capital may be a name's.
    return m_say.voice()["~openers"].contains(firstWord.toLower())
               ? sentence.front().toLower() + sentence.mid(1)
               : QString();
}

QString Prose::dated(const QString& sentence) {
    auto [key, when] = whenOf(m_say, *m_date, m_lastTold);
    const bool isTheFirst = !std::exchange(m_lastTold, std::exchange(m_date, {}));
    const bool isOfTheCalendar = key != "when.turn" && key != "when.again";
    if (key != "when.turn" && sentence.contains(when.section(' ', -1), Qt::CaseInsensitive))
        return sentence;
    const QString clause = asAClause(sentence);
    if (clause.isEmpty() && key == "when.again") return sentence;
    if (clause.isEmpty()) {
        m_sentences << Speaker::finished(
            m_say.around(isOfTheCalendar ? "when.alone" : "when.turn.alone",
                         {{"when", when.remove(QRegularExpression("^the "))}}));
        return sentence;
    }
    if (m_isAfterALull && m_begun == 1 && !isTheFirst && isOfTheCalendar) key = "when.after.quiet";
    return m_say.around(key, {{"clause", clause}, {"when", when}});
}

void Prose::endSentence() {
    m_canJoin = false;
    if (m_open.isEmpty()) return;
    QString sentence = std::exchange(m_open, {});
    if (m_date)
        sentence = dated(sentence);
    else if (const QString clause = asAClause(sentence); !m_link.isEmpty() && !clause.isEmpty())
        sentence = m_say.around(m_link, {{"clause", clause}});
    m_sentences << Speaker::finished(sentence);
}

void Prose::add(const QString& words) {
    if (words.isEmpty()) return;
    endSentence();
    m_open = words;
    ++m_begun;
    m_link = std::exchange(m_nextLink, {});
}

void Prose::open(const QString& words) {
    if (words.isEmpty()) return;
    add(words);
    m_canJoin = !isASentence(words) && !isCompound(words);
}

void Prose::add(const QStringList& all) {
    for (const QString& words : all) add(words);
}

void Prose::addBrief(const QString& join, const std::function<QString()>& say) {
    const bool joins = m_canJoin;
    const QString words = joins ? m_say.joining(say) : say();
    if (words.isEmpty()) return;
    if (!joins || isASentence(words)) {
        open(words);
        return;
    }
    // A bare verb can follow "and", but not "while".
    const QString whole = m_say.hasLeftOutTheSubject() ? QString() : words;
    m_open = m_say.around(join, {{"first", m_open}, {"second", words}, {"whole", whole}});
    m_say.changeSubject();
    m_nextLink.clear();
    m_canJoin = false;
}

void Prose::tellsOf(const Fact& fact) {
    const auto feed = [this](std::string_view, const auto& member) {
        using Member = std::remove_cvref_t<decltype(member)>;
        if constexpr (std::same_as<Member, std::string>)
            m_digest.addData(QByteArrayView(member));
        else if constexpr (std::is_enum_v<Member>)
            m_digest.addData(QByteArray::number(static_cast<int>(member)));
        else if constexpr (std::same_as<Member, std::optional<PlaceId>>)
            m_digest.addData(QByteArray::number(thingOf(member)));
    };
    std::visit(
        [&]<class Kind>(const Kind& each) {
            m_digest.addData(QByteArrayView(Kind::kKind));
            Kind::fields(each, feed);
        },
        fact);
}

QString Prose::takeKey() {
    const QString digest = m_digest.result().toHex().left(8);
    m_digest.reset();
    // The next paragraph may tell of just the same things.
    m_digest.addData(digest.toLatin1());
    return QString("turn-%1-%2").arg(m_turn).arg(digest);
}

void Prose::endParagraph(const QString& key) {
    endSentence();
    m_say.beginParagraph();
    if (m_sentences.empty()) return;
    m_episodes.push_back({Episode::Kind::Paragraph, std::exchange(m_sentences, {}).join(' '),
                          key.isEmpty() ? takeKey() : key});
}

void Prose::append(Episode episode) {
    endParagraph();
    m_episodes.push_back(std::move(episode));
}

void Prose::addAside(const Fact& fact, const QString& sentence) {
    endParagraph();
    tellsOf(fact);
    if (m_episodes.empty() || m_episodes.back().kind != Episode::Kind::Aside)
        m_episodes.push_back({Episode::Kind::Aside, {}, {}});
    m_episodes.back().text = Words::sentences({m_episodes.back().text, sentence});
    m_episodes.back().key = takeKey();
}

std::vector<Episode> Prose::finish() {
    endParagraph();
    return std::move(m_episodes);
}

} // namespace albilande::story
