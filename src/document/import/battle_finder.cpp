#include "document/import/battle_finder.h"

#include "core/say.h"
#include "core/spelling.h"
#include "storage/spreadsheet.h"
#include "text/battle_words.h"

#include <QRegularExpression>

namespace albilande {

namespace {

using BattleDescription = BattleFinder::Description;

template <class Id>
bool isAmong(Id id, const std::vector<Id>& ids) {
    return std::ranges::count(ids, id) > 0;
}

bool fits(const Candidate& candidate, const BattleDescription& said) {
    const BattleReady& battle = candidate.ready;
    const bool named = said.namesOneBattle();
    const auto attacked = [&](FactionId id) {
        return named ? isAmong(id, battle.attackers)
                     : id == battle.attacker || id == battle.attackers.front();
    };
    const auto defended = [&](FactionId id) { return isAmong(id, battle.defenders); };
    return ((said.code || said.battle) ? battle.raid || !said.raid : battle.raid == said.raid)
           && said.battle.value_or(battle.battle) == battle.battle
           && said.turn.value_or(candidate.turn) == candidate.turn
           && said.earlierHere.value_or(candidate.earlierHere) == candidate.earlierHere
           && (said.places.empty() || (battle.place && isAmong(*battle.place, said.places)))
           && (said.attackers.empty() || std::ranges::any_of(said.attackers, attacked))
           && (said.defenders.empty() || std::ranges::any_of(said.defenders, defended));
}

/// Adds what one more cell says. False if they disagree.
bool narrow(BattleDescription& all, const BattleDescription& more) {
    const auto agree = [](auto& mine, const auto& theirs) {
        if (!mine) mine = theirs;
        return !theirs || mine == theirs;
    };
    const auto overlap = [](auto& mine, const auto& theirs) {
        if (mine.empty()) mine = theirs;
        if (theirs.empty()) return true;
        std::erase_if(mine, [&](auto id) { return !isAmong(id, theirs); });
        return !mine.empty();
    };
    all.raid = all.raid || more.raid;
    all.plainTitle = all.plainTitle || more.plainTitle;
    return agree(all.code, more.code) && agree(all.battle, more.battle)
           && agree(all.turn, more.turn) && agree(all.earlierHere, more.earlierHere)
           && overlap(all.places, more.places) && overlap(all.attackers, more.attackers)
           && overlap(all.defenders, more.defenders);
}

/// From 0, for "first", "1st", "I" or "1".
std::optional<int> ordinalIn(const QString& word) {
    static const QStringList kOrdinals =
        QString("first second third fourth fifth sixth seventh eighth ninth tenth "
                "i ii iii iv v vi vii viii ix x")
            .split(' ');
    static const QRegularExpression kFigures(R"(\A(\d{1,2})(st|nd|rd|th)?\z)");
    if (const auto figures = kFigures.match(word); figures.hasMatch())
        return figures.captured(1).toInt() - 1;
    const qsizetype index = kOrdinals.indexOf(word);
    return index < 0 ? std::nullopt : std::optional(static_cast<int>(index % 10));
}

std::string codeIn(const QString& typed) {
    return folded(typed).toUpper().toStdString();
}

} // namespace

BattleFinder::BattleFinder(const Campaign& campaign, const KnownNames& names) : m_names(names) {
    const Words words(campaign.scenario());
    for (const BattleRecord& record : campaign.annals().battles) {
        const BattleReady& battle = *record.ready;
        m_candidates.push_back({battle, record.turn, record.earlierHere,
                                record.fought && record.fought->calledOff && !battle.raid});
        m_turns.emplace(folded(words.of(record.date)), record.turn);
        if (!battle.place) continue;
        // As the program words it, which may not be in English.
        const QString title = folded(BattleWords(words).title(record));
        const auto [entry, isNew] =
            m_titles.emplace(title, Description{.raid = battle.raid,
                                                .places = names.places(words.of(*battle.place))});
        entry->second.plainTitle = !battle.raid && record.earlierHere == 0;
        entry->second.earlierHere = isNew && !battle.raid && record.earlierHere > 0
                                        ? std::optional(record.earlierHere)
                                        : std::nullopt;
    }
    for (const UndoneBattle& battle : campaign.undoneBattles()) {
        const auto earlier = std::ranges::count_if(m_candidates, [&](const Candidate& each) {
            return !each.undone && !each.ready.raid && each.ready.place == battle.ready.place
                   && each.ready.battle < battle.ready.battle;
        });
        if (!battle.ready.attackers.empty())
            m_candidates.push_back({battle.ready, battle.turn, static_cast<int>(earlier), true});
    }
    for (std::size_t index = 0; Candidate & candidate : m_candidates) {
        const BattleReady& battle = candidate.ready;
        const bool wasPlayed = index++ < campaign.annals().battles.size();
        std::string name =
            battle.raid ? Say::tr("raid %1", battle.battle) : Say::tr("battle %1", battle.battle);
        if (candidate.undone)
            name = wasPlayed ? Say::tr("the called-off %1", name) : Say::tr("the undone %1", name);
        candidate.name = battle.place
                             ? Say::tr("%1 (%2) at %3 in turn %4", name, battle.code,
                                       words.of(*battle.place), candidate.turn)
                             : Say::tr("%1 (%2) in turn %3", name, battle.code, candidate.turn);
        m_byCode.emplace(battle.code, &candidate);
    }
}

std::optional<BattleDescription> BattleFinder::battleTitled(const QString& typed) const {
    if (const auto own = m_titles.find(folded(typed)); own != m_titles.end()) return own->second;
    if (auto places = m_names.places(typed); !places.empty()) return Description{.places = places};

    static const QStringList kKinds{"battle", "raid", "siege", "action", "skirmish"};
    static const QStringList kLinks{"of", "at", "for", "near", "on"};
    QStringList words = wordsIn(typed);
    const auto drop = [&](const QStringList& any) {
        return words.size() > 1 && any.contains(words.front()) ? words.takeFirst() : QString();
    };
    Description said;
    drop({"the", "a"});
    if (words.size() > 1) said.earlierHere = ordinalIn(words.front());
    if (said.earlierHere) words.removeFirst();
    const QString kind = drop(kKinds);
    said.raid = kind == u"raid";
    if (!kind.isEmpty()) drop(kLinks);
    if (m_names.places(words.join("")).empty() && !said.earlierHere && words.size() > 1)
        if (const auto ordinal = ordinalIn(words.back())) {
            said.earlierHere = ordinal;
            words.removeLast();
        }
    said.places = m_names.places(words.join(""));
    said.plainTitle = !said.earlierHere && kind == u"battle";
    return said.places.empty() ? std::nullopt : std::optional(said);
}

std::optional<BattleDescription> BattleFinder::battleCalled(const QString& typed) const {
    if (typed.size() > 300) return std::nullopt;
    if (const auto number = wholeNumberIn(typed)) return Description{.battle = number};
    if (const Candidate* battle = withCode(typed)) return Description{battle->ready.code};
    if (auto titled = battleTitled(typed)) return titled;

    // "Battle 4: Lumoxshire"
    static const QRegularExpression kNumbered(R"(\A(\D*\d+)\s*[-\x{2013}:.)]\s*(\p{L}.*)\z)");
    const auto parts = kNumbered.match(typed);
    const auto number = wholeNumberIn(parts.captured(1));
    if (!number) return std::nullopt;
    Description said = battleTitled(parts.captured(2)).value_or(Description{});
    (parts.captured(1).startsWith(u"turn", Qt::CaseInsensitive) ? said.turn : said.battle) = number;
    return said;
}

std::optional<int> BattleFinder::turnCalled(const QString& typed) const {
    if (const auto number = wholeNumberIn(typed)) return number;
    const auto found = m_turns.find(folded(typed));
    return found == m_turns.end() ? std::nullopt : std::optional(found->second);
}

std::string BattleFinder::whyNoCode(const std::string& code) const {
    std::vector<std::string_view> codes;
    std::ranges::copy(m_byCode | std::views::keys, std::back_inserter(codes));
    const auto close = nearest(code, codes);
    return Say::tr("no battle of this campaign has the code %1%2", inQuotes(code),
                   close ? Say::tr("; did you mean %1?", inQuotes(*close)) : "");
}

BattleDescription BattleFinder::saidBy(const ResultCell& cell) const {
    const Column column = cell.meaning.column;
    const QString& text = cell.text;
    if (column == Column::Code) {
        if (!withCode(text)) throw Error(whyNoCode(codeIn(text)));
        return {codeIn(text)};
    }
    if (column == Column::Region) {
        if (auto places = m_names.places(text); !places.empty()) return {.places = places};
        throw Error(m_names.whyUnknown<PlaceId>(text));
    }
    if (column == Column::Attacker || column == Column::Defender) {
        const std::vector<FactionId> factions = m_names.factions(text);
        if (factions.empty()) throw Error(m_names.whyUnknown<FactionId>(text));
        return column == Column::Attacker ? Description{.attackers = factions}
                                          : Description{.defenders = factions};
    }
    if (column == Column::Turn) {
        if (const auto turn = turnCalled(text)) return {.turn = turn};
    } else if (auto battle = battleCalled(text)) {
        return *battle;
    } else if (std::ranges::any_of(text, [](QChar each) { return each.isLetter(); })) {
        const auto close = m_names.nearestTo<PlaceId>(text.section(" of ", -1));
        throw Error(Say::tr("no battle is called %1%2", inQuotes(text.toStdString()),
                            close ? Say::tr("; did you mean %1?", inQuotes(*close)) : ""));
    }
    throw Error(
        Say::tr("the %1 %2 is not a whole number", nameOf(column), inQuotes(text.toStdString())));
}

BattleDescription BattleFinder::describe(const ResultRow& row) const {
    Description all;
    const auto add = [&](const ResultCell& cell) {
        if (!narrow(all, saidBy(cell)))
            throw Error(Say::tr("its cell %1 disagrees with another about which battle it is",
                                inQuotes(cell.text.toStdString())));
    };
    std::vector<const ResultCell*> spare;
    for (const ResultCell& cell : row.cells) {
        const Column column = cell.meaning.column;
        const bool isOwnName =
            column == Column::Battle && cell.text.front().isLetter() && !battleCalled(cell.text);
        if (column == Column::Defender || isOwnName)
            spare.push_back(&cell);
        else if (saysWhichBattle(column))
            add(cell);
    }
    // A defender, or a name of the player's own, is of no account if the battle is known without.
    for (const ResultCell* cell : spare)
        if (!all.namesOneBattle()
            && (cell->meaning.column == Column::Defender || all.places.empty()))
            add(*cell);
    return all;
}

std::vector<const Candidate*> BattleFinder::find(const Description& description) const {
    std::vector<const Candidate*> found;
    for (const Candidate& candidate :
         description.code ? std::span(m_byCode.at(*description.code), 1) : std::span(m_candidates))
        if (fits(candidate, description)) found.push_back(&candidate);
    return found;
}

const Candidate* BattleFinder::withCode(const QString& typed) const {
    const auto found = m_byCode.find(codeIn(typed));
    return found == m_byCode.end() ? nullptr : found->second;
}

std::optional<int> wholeNumberIn(const QString& typed) {
    static const QRegularExpression kNumber(
        R"(\A(?:battle|game|raid|turn)?\s*(?:no\.?|#|')?\s*(\d{1,7})(?:[.,]0{0,2})?\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (typed.size() > 40) return std::nullopt;
    const auto match = kNumber.match(typed.normalized(QString::NormalizationForm_KC));
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace albilande
