#include "document/import/typed_result.h"

#include "core/error.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/rulebook.h"
#include "storage/spreadsheet.h"

#include <QRegularExpression>
#include <set>

namespace albilande {

namespace {

enum class Frill : std::uint8_t { None, Filler, Win, Loss, Degree };

Frill frillOf(const QString& typed) {
    static const QHash<QString, Frill> kFrills = [] {
        QHash<QString, Frill> all;
        const auto add = [&](Frill frill, const QString& words) {
            for (const QString& word : words.split(' ')) all[word] = frill;
        };
        add(Frill::Filler, "a an the for to by - \u2013 \u2014");
        add(Frill::Win, "victory victorious win wins won winner");
        add(Frill::Loss, "defeat defeated loss lose loses lost");
        add(Frill::Degree,
            "major minor marginal narrow narrowly decisive decisively crushing pyrrhic total close "
            "tactical strategic great clear costly bloody hardfought overwhelming complete easily "
            "just very points");
        return all;
    }();
    static const QRegularExpression kScore(R"(\A\d+([-\x{2013}/]\d+)?\z)");
    return typed.contains(kScore) ? Frill::Degree : kFrills.value(folded(typed));
}

/// Even for the attacker, odd for the defender, and negative for any other word.
qsizetype roleIn(const QString& typed) {
    static const QStringList kRoles{"attacker", "defender", "attackers", "defenders"};
    return kRoles.indexOf(folded(typed));
}

bool isKnownResult(const QString& typed, const KnownNames& names) {
    return !names.factions(typed).empty() || names.meansDraw(typed) || roleIn(typed) >= 0
           || !names.armies(typed).empty();
}

/// A name with words of victory or defeat round it.
TypedResult readPhrase(const QString& cell, const KnownNames& names) {
    static const QRegularExpression kGaps(R"([\s,;:()!]+)");
    const QStringList words = cell.split(kGaps, Qt::SkipEmptyParts);
    std::vector<Frill> frills;
    for (const QString& word : words) frills.push_back(frillOf(word));
    // In "lost to Crivenshire" the name is the winner's, so a defeat counts only after the name.
    const auto endsLead = [](Frill frill) { return frill == Frill::None || frill == Frill::Loss; };
    const qsizetype lead = std::ranges::find_if(frills, endsLead) - frills.begin();
    const qsizetype tail =
        std::ranges::find(frills.rbegin(), frills.rend(), Frill::None) - frills.rbegin();
    const auto without = [&](qsizetype before, qsizetype after) {
        std::set<Frill> said(frills.begin(), frills.begin() + before);
        said.insert(frills.end() - after, frills.end());
        if (said.contains(Frill::Win) && said.contains(Frill::Loss)) return TypedResult{cell};
        const QString name = words.mid(before, words.size() - before - after).join(' ');
        return TypedResult{name, isKnownResult(name, names), said.contains(Frill::Loss),
                           said.contains(Frill::Degree)};
    };
    // Such a word may be a part of the name, as in "Great Britain".
    for (qsizetype before = 0; before <= lead; ++before)
        for (qsizetype after = 0; after <= tail && before + after < words.size(); ++after)
            if (TypedResult result = without(before, after); result.known) return result;
    return lead + tail < words.size() ? without(lead, tail) : TypedResult{cell};
}

/// The sides in the battle that go by the name.
std::set<FactionId> sidesCalled(const QString& name, const BattleReady& battle,
                                const KnownNames& names) {
    std::vector<FactionId> factions = names.factions(name);
    const bool isFaction = !factions.empty();
    for (const ArmyId army : names.armies(name))
        if (!isFaction && std::ranges::count(battle.armies, army) > 0)
            factions.push_back(names.scenario()[army].faction);
    if (const qsizetype role = roleIn(name); factions.empty() && role >= 0) {
        if (names.scenario().rulebook->uses(rulebook::Do::LeadAttack))
            throw Error(Say::tr("%1 could mean the army that moved or the one that attacked on the "
                                "table; name the side",
                                inQuotes(name.toStdString())));
        return {(role % 2 == 0 ? battle.attackers : battle.defenders).front()};
    }
    std::set<FactionId> sides;
    for (const FactionId id : factions)
        for (const auto* side : {&battle.attackers, &battle.defenders})
            if (std::ranges::count(*side, id) > 0) sides.insert(side->front());
    return sides;
}

} // namespace

TypedResult readResult(const QString& cell, const KnownNames& names) {
    static const QRegularExpression kSentence(
        R"(\A(.+?)\s+(?:(lost to|loses to|defeated by|beaten by)|beats?|defeats|defeated|over)\s+(.+)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (isKnownResult(cell, names)) return {cell, true};
    if (cell.size() > 100) return {cell};
    const auto sentence = kSentence.match(cell);
    if (!sentence.hasMatch()) return readPhrase(cell, names);
    TypedResult result = readPhrase(sentence.captured(1), names);
    result.lost = result.lost || sentence.hasCaptured(2);
    result.saysMore = result.saysMore || !isKnownResult(sentence.captured(3), names);
    return result;
}

bool meansNotYet(const QString& cell) {
    static const QStringList kWords{
        "-",        "--",           "\u2013",       "\u2014",      "?",
        "tbc",      "tbd",          "tba",          "na",          "pending",
        "notyet",   "unplayed",     "notplayed",    "notfought",   "toplay",
        "unfought", "notfoughtyet", "notplayedyet", "notyetplayed"};
    return kWords.contains(folded(cell));
}

std::optional<FactionId> winnerOf(const TypedResult& result, const BattleReady& battle,
                                  const KnownNames& names) {
    if (!result.known) throw Error(names.whyUnknown<FactionId>(result.name));
    if (names.meansDraw(result.name)) return std::nullopt;
    const FactionId attacker = battle.attackers.front();
    const FactionId defender = battle.defenders.front();
    const std::set<FactionId> sides = sidesCalled(result.name, battle, names);
    if (sides.size() == 1) return sides.contains(attacker) != result.lost ? attacker : defender;
    const std::string name = inQuotes(result.name.toStdString());
    throw Error(Say::tr(
        "%1 in battle %2; use %3",
        sides.empty() ? Say::tr("%1 was on neither side", name)
                      : Say::tr("%1 names both sides", name),
        battle.battle,
        alternatives({names.scenario()[attacker].id, names.scenario()[defender].id, "draw"})));
}

} // namespace albilande
