#include "text/story/outset.h"

#include "text/story/standings.h"

namespace albilande::story {
namespace {

/// A longer list would be skipped.
constexpr std::size_t kMostIntroduced = 5;

Name listOfNames(const Scenario& scenario, std::vector<std::string> names) {
    if (names.size() == 1) return {Words::of(names.front()), mannerOf(scenario, names.front())};
    for (std::string& name : names) name = withArticle(name, mannerOf(scenario, name));
    return {Words::capitalised(Words::of(names)), {Pronoun::They}};
}

std::vector<ArmyId> armiesOfSide(const Scenario& scenario, FactionId side) {
    std::vector<ArmyId> armies = scenario.armies.idList();
    std::erase_if(armies, [&](ArmyId army) { return scenario[army].faction != side; });
    return armies;
}

QString manySides(Speaker& say, std::span<const Score> scores) {
    std::vector<std::string> names;
    names.reserve(scores.size());
    for (const Score& each : scores) names.push_back(say.scenario()[each.side].name);
    return say.clause("outset.many", {{"count", say.number(static_cast<int>(names.size()))},
                                      {"sides", listOfNames(say.scenario(), names)}});
}

QString twoSides(Speaker& say, FactionId one, FactionId other) {
    const Scenario& scenario = say.scenario();
    const auto commander = [&](FactionId side) {
        const std::vector<ArmyId> armies = armiesOfSide(scenario, side);
        if (armies.size() > 1) return QString();
        return say.cast().commanderOf(
            {side, armies.empty() ? std::nullopt : std::optional(armies.front())});
    };
    const auto armies = [&](FactionId side) {
        std::vector<std::string> names;
        for (const ArmyId army : armiesOfSide(scenario, side)) names.push_back(scenario[army].name);
        return names.empty() || names.size() > kMostIntroduced ? Name()
                                                               : listOfNames(scenario, names);
    };
    Slots given{{"one", Party{one}}, {"other", Party{other}}};
    const auto with = [&](const char* key, const Name& ones, const Name& others) {
        if (ones.text.isEmpty() || others.text.isEmpty()) return QString();
        given.emplace_back("ones", ones);
        given.emplace_back("others", others);
        return say.clause(key, given);
    };
    QString words = with("outset.led", {commander(one)}, {commander(other)});
    if (words.isEmpty() && scenario.armies.size() > 2)
        words = with("outset.armies", armies(one), armies(other));
    return words.isEmpty() ? say.clause("outset", given) : words;
}

QString onlookers(Speaker& say, const War& outset) {
    std::vector<std::string> names;
    for (const FactionStanding& each : outset.standings())
        if (each.standing == Standing::Neutral) names.push_back(say.scenario()[each.faction].name);
    if (names.empty() || names.size() > kMostIntroduced) return {};
    return say.clause("outset.neutrals", {{"neutrals", listOfNames(say.scenario(), names)}});
}

} // namespace

QString outsetOf(Telling& telling) {
    Speaker& say = telling.speaker;
    const auto outset = telling.campaign.atEndOfTurn(0);
    const std::vector<Score> scores = outset->scores();
    if (scores.size() < 2) return {};
    QStringList clauses{scores.size() > 2 ? manySides(say, scores)
                                          : twoSides(say, scores[0].side, scores[1].side)};
    say.changeSubject();
    if (scores.size() == 2 && leaderOf(scores))
        clauses << say.clause("outset.score", slotsOf(say, scores));
    clauses << onlookers(say, *outset);
    return Speaker::paragraph(clauses);
}

} // namespace albilande::story
