#include "maker/draft_problems.h"

#include "core/spelling.h"
#include "maker/needs.h"
#include "storage/stock.h"
#include "text/cut_text.h"
#include "text/words.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <climits>

namespace albilande {

namespace {

class Explainer {
    Q_DECLARE_TR_FUNCTIONS(Explainer)

public:
    Explainer(const Json& draft, const Scenario& scenario)
        : m_draft(draft), m_scenario(scenario), m_words(scenario) {}

    /// From a line that begins with its path in the file.
    DraftProblem explain(const std::string& line) const {
        static const QRegularExpression kPath(R"(^(\w+)(?:\[(\d+)\])?(?:\.(\w+))?[^:]*: )");
        const auto path = kPath.match(Words::of(line));
        DraftProblem problem{.text = Words::of(line).mid(path.capturedLength()),
                             .part = path.captured(1).toStdString(),
                             .field = path.captured(3).toStdString()};
        if (path.hasCaptured(2)) problem.row = path.captured(2).toULong();
        if (problem.row || !explainWant(problem)) problem.text = withSubject(problem);
        problem.text = asSentence(problem.text);
        return problem;
    }

    /// A side that would come to its first battle with nobody.
    std::vector<DraftProblem> emptyMusters() const {
        std::vector<DraftProblem> found;
        for (const Faction& faction : m_scenario.factions)
            if (faction.isMain && faction.muster.full.empty() && mayMuster(*m_scenario.rulebook))
                found.push_back({.text = Words::capitalised(
                                     m_words.fill(tr("%1 has no troops to muster."), faction.name)),
                                 .part = "troops"});
        return found;
    }

    DraftProblem explain(const Lack& lack) const {
        if (lack.of == Kind::Place && m_scenario.places.empty())
            return {.text = asSentence(mapIsEmpty()), .part = "places"};
        const std::string& name = m_scenario[lack.faction].name;
        const bool isArmy = lack.of == Kind::Army;
        return {.text = asSentence(
                    isArmy ? m_words.fill(tr("%1 has no army"), name)
                           : m_words.fill(tr("%1 has no %2 yet"), name, m_words.placeNoun())),
                .part = isArmy ? "armies" : "places",
                .wanting = lack.faction};
    }

private:
    static QString asSentence(const QString& text) {
        return Words::capitalised(Words::sentence(text));
    }

    QString mapIsEmpty() const { return tr("the map has no %1 yet").arg(m_words.placeNoun(2)); }

    bool hasWrongNumberOfSides() const {
        const auto sides = std::ranges::count(m_scenario.factions, true, &Faction::isMain);
        return sides < m_scenario.rulebook->fewestSides
               || sides > m_scenario.rulebook->mostSides.value_or(INT_MAX);
    }

    /// What the scenario as a whole has too little of. False for any other problem.
    bool explainWant(DraftProblem& problem) const {
        if (problem.part == "factions" && hasWrongNumberOfSides()) {
            problem.text = sidesWanted();
            problem.field = "rank";
            return true;
        }
        if (problem.part == "places" && m_scenario.places.empty()) {
            problem.text = mapIsEmpty();
            return true;
        }
        return problem.part == "rules" && explainRoute(problem);
    }

    bool explainRoute(DraftProblem& problem) const {
        for (const rulebook::Name& route :
             m_scenario.rulebook->routes | std::views::drop(rulebook::kByFleet + 1))
            if (!m_scenario.routes.contains(lowered(route.text))) {
                problem.text = tr("the rules go by %1, and the map has no such route")
                                   .arg(Words::of(route.text));
                problem.part = "routes";
                return true;
            }
        return false;
    }

    QString sidesWanted() const {
        const Rulebook& rules = *m_scenario.rulebook;
        std::vector<std::string> sides;
        for (const Faction& faction : m_scenario.factions)
            if (faction.isMain) sides.push_back(faction.name);
        QString wanted = tr("these rules are for %1 or more sides").arg(rules.fewestSides);
        if (rules.mostSides)
            wanted = *rules.mostSides == 1
                         ? tr("these rules are for one side")
                         : tr("these rules are for %1 sides").arg(*rules.mostSides);
        if (sides.empty()) return tr("%1, and everybody begins neutral").arg(wanted);
        if (sides.size() == 1) return tr("%1, and there is only %2").arg(wanted, Words::of(sides));
        return tr("%1, and there are %2: %3")
            .arg(wanted, QString::number(sides.size()), Words::of(sides));
    }

    QString withSubject(const DraftProblem& problem) const {
        QString cause = plainly(problem.text);
        const QString entry = entryOf(problem);
        const QString field = fieldOf(problem.field.empty() ? problem.part : problem.field);
        if (entry.isEmpty() && field.isEmpty()) return cause;
        if (!entry.isEmpty() && cause.startsWith(entry)) return cause;
        if (entry.isEmpty()) return tr("%1: %2").arg(field, cause);
        if (field.isEmpty() || problem.field.empty()) return tr("%1: %2").arg(entry, cause);
        return tr("%1, %2: %3").arg(entry, field, cause);
    }

    /// Its name, or else where it stands in its list.
    QString entryOf(const DraftProblem& problem) const {
        if (!problem.row) return {};
        const auto path = Json::json_pointer() / problem.part / *problem.row;
        for (const char* key : {"name", "title"})
            if (m_draft.contains(path / key) && m_draft[path / key].is_string())
                if (const QString name = Words::of(m_draft[path / key].get<std::string>());
                    !name.trimmed().isEmpty())
                    return cutTo(name.simplified(), 60);
        const std::map<std::string, QString> nouns{{"factions", m_words.factionNoun()},
                                                   {"places", m_words.placeNoun()},
                                                   {"troops", tr("troop type")},
                                                   {"armies", tr("army")},
                                                   {"cards", m_words.own(tr("card"))},
                                                   {"terrain_cards", tr("terrain card")},
                                                   {"weather", tr("weather")},
                                                   {"traits", tr("trait")},
                                                   {"coasts", tr("coast")},
                                                   {"commander_names", tr("commander")}};
        const auto noun = nouns.find(problem.part);
        return tr("%1 %2").arg(noun == nouns.end() ? fieldOf(problem.part) : noun->second,
                               QString::number(*problem.row + 1));
    }

    /// As the editor labels it. Nothing for what the cause makes plain.
    static QString fieldOf(const std::string& key) {
        static const std::set<std::string> kPlain{"has",    "units",    "rules", "places",
                                                  "armies", "factions", "id"};
        const std::map<std::string, QString> labels{{"turn_limit", tr("turns that a battle lasts")},
                                                    {"company_names", tr("names of units")},
                                                    {"commander_names", tr("commanders")},
                                                    {"company", tr("for hire")},
                                                    {"instead", tr("words")},
                                                    {"faction", tr("side")},
                                                    {"shape", tr("outline")},
                                                    {"at", tr("position")}};
        if (kPlain.contains(key)) return {};
        return labels.contains(key) ? labels.at(key) : Words::of(key).replace('_', ' ');
    }

    /// With names for ids, and none of the file's own terms.
    QString plainly(QString cause) const {
        static const QRegularExpression kExpected("^expected (.*), but found (?:the text )?(.*)$");
        if (const auto expected = kExpected.match(cause); expected.hasMatch())
            return tr("must be %1, and not %2").arg(expected.captured(1), expected.captured(2));
        if (!cause.contains('"') || cause.contains("there is no")) return cause;
        const auto rename = [&](const auto& things) {
            for (const auto& thing : things)
                cause.replace(Words::of(inQuotes(thing.id)), Words::of(thing.name));
        };
        rename(m_scenario.factions);
        rename(m_scenario.places);
        rename(m_scenario.armies);
        return cause;
    }

    const Json& m_draft;
    const Scenario& m_scenario;
    Words m_words;
};

} // namespace

std::vector<DraftProblem> explainProblems(const Json& draft, const Scenario& scenario,
                                          const std::vector<std::string>& problems) {
    const Explainer explainer(draft, scenario);
    std::vector<DraftProblem> all;
    const auto add = [&](DraftProblem problem, bool stopsPlay) {
        problem.stopsPlay = stopsPlay;
        if (std::ranges::count(all, problem.text, &DraftProblem::text) == 0)
            all.push_back(std::move(problem));
    };
    for (const std::string& line : problems) add(explainer.explain(line), true);
    std::vector<Lack> lacks = lacksIn(scenario);
    std::ranges::stable_sort(lacks, std::greater(), &Lack::stopsPlay);
    for (const Lack& lack : lacks) add(explainer.explain(lack), lack.stopsPlay);
    for (const std::string& line : oversightsIn(scenario)) add(explainer.explain(line), false);
    for (const DraftProblem& problem : explainer.emptyMusters()) add(problem, false);
    return all;
}

} // namespace albilande
