#include "text/story/happenings.h"

#include "text/log_line.h"
#include "text/subject.h"

namespace albilande::story {
namespace {

constexpr int kTurnsStale = 3;
constexpr int kTellingsOfAGain = 3; ///< in the same words

/// Null unless the fact changes one.
const rulebook::Attribute* attributeIn(const Scenario& scenario, const Fact& fact) {
    const auto* changed = std::get_if<AttributeChanged>(&fact);
    if (!changed) return nullptr;
    const std::vector<rulebook::Attribute>& all = scenario.rulebook->attributes;
    const auto found = std::ranges::find(all, changed->name, &rulebook::Attribute::name);
    return found == all.end() ? nullptr : &*found;
}

/// Or any other place that the war itself has.
bool movesTheFront(const Scenario& scenario, const Fact& fact) {
    const rulebook::Attribute* attribute = attributeIn(scenario, fact);
    return attribute && !attribute->owner && attribute->form == rulebook::Attribute::Form::Link
           && attribute->linked == Kind::Place;
}

/// Such as gold, in a war that the richest wins.
bool isWhatIsScored(const Scenario& scenario, const Fact& fact) {
    const rulebook::Attribute* attribute = attributeIn(scenario, fact);
    return attribute && !attribute->label.empty()
           && attribute->label == scenario.rulebook->scoreNoun.many;
}

} // namespace

Name nameOfUnits(const Speaker& speaker, const std::vector<std::string>& units, std::size_t most) {
    if (units.size() == 1) return {Words::of(units.front()), mannerOfTroops(units.front())};
    const std::size_t named = units.size() > most ? 1 : units.size();
    QStringList names;
    for (const std::string& unit : units | std::views::take(named))
        names << Words::of(withArticle(unit, mannerOfTroops(unit)));
    if (named < units.size())
        names << Speaker::tr("%1 more").arg(speaker.number(static_cast<int>(units.size() - named)));
    // "Talbot's Horse, the Old Guard" would be taken for two.
    const bool hasCommas = names.join(' ').contains(',') && names.size() > 2;
    if (hasCommas) names.back() = Speaker::tr("and %1").arg(names.back());
    return {Words::capitalised(hasCommas ? names.join("; ") : Words::list(names)), {Pronoun::They}};
}

QString Happenings::lineOf(const Told& told) {
    if (told.isNote) return {};
    return Speaker::finished(Words::of(told.story.empty() ? told.headline : told.story));
}

bool Happenings::isFresh(const QString& line) const {
    return !line.isEmpty() && (m_isByHand || m_say.timesTold(line) == 0);
}

bool Happenings::hasFreshLine(const Fact& fact) const {
    return toldOf(fact) && isFresh(lineOf(*toldOf(fact)));
}

QString Happenings::freshLine(const Told& told) {
    const QString line = lineOf(told);
    if (!isFresh(line)) return {};
    m_lastTold[shapeOf(Words::of(told.headline))] = m_say.turn();
    return m_say.repeat(line);
}

bool Happenings::matters(const Fact& fact) const {
    const Told* told = toldOf(fact);
    if (!told || told->isNote || std::holds_alternative<Ruling>(fact)) return false;
    return std::holds_alternative<PlacesTaken>(fact) || std::holds_alternative<ArmyRemoved>(fact)
           || std::holds_alternative<StandingChanged>(fact)
           || std::holds_alternative<AttackDeclared>(fact) || movesTheFront(m_say.scenario(), fact)
           || (m_isByHand && (!told->headline.empty() || std::holds_alternative<ArmyMoved>(fact)));
}

bool Happenings::tellsOnTheScore(const Fact& fact) const {
    return isWhatIsScored(m_say.scenario(), fact) && !toldOf(fact)->isNote
           && m_say.timesTold(lineOf(*toldOf(fact))) < kTellingsOfAGain;
}

int Happenings::interestOf(const Fact& fact) const {
    if (const auto* left = std::get_if<CompanyLeft>(&fact)) return left->destroyedIn ? 1 : 0;
    const Told* told = toldOf(fact);
    if (!told || told->isNote || std::holds_alternative<Ruling>(fact)) return 0;
    if (tellsOnTheScore(fact)) return 3;
    if (const QString line = lineOf(*told); isFresh(line)) {
        // A failed roll is a thing that did not happen, and a long list of names is no pleasure.
        const bool hasFailed = told->roll && told->roll->needs && !told->roll->passed();
        // Nor is the same thing in other words, turn after turn.
        const auto last = m_lastTold.find(shapeOf(Words::of(told->headline)));
        const bool isStale = last != m_lastTold.end() && m_say.turn() - *last < kTurnsStale;
        return hasFailed || isStale || line.count(',') > 2 ? 1 : 2;
    }
    return std::holds_alternative<UnitsChanged>(fact) && told->headline.empty() ? 1 : 0;
}

QString Happenings::asideFor(const Fact& fact, const Annals& annals) const {
    if (const auto* said = std::get_if<Said>(&fact))
        return m_isByHand && said->told.roll ? lineOf(said->told) : QString();
    // These two change nothing that the story has told.
    const auto* ruling = std::get_if<Ruling>(&fact);
    if (subjectOf(fact) != Subject::Umpire
        || (ruling && (ruling->name == Ruling::kReroll || ruling->name == Ruling::kSkip)))
        return {};
    return Words::sentence(logLineFor(m_say, annals, fact).headline);
}

QString Happenings::tell(const Fact& fact) {
    if (const Told* told = toldOf(fact)) {
        if (told->isNote) return {};
        if (QString line = freshLine(*told); !line.isEmpty()) return line;
    }
    return std::visit(
        [this](const auto& each) {
            if constexpr (requires { this->plain(each); })
                return this->plain(each);
            else
                return QString();
        },
        fact);
}

QString Happenings::epitaph(const Party& party, const Career& career) {
    if (career.battles < 3 || career.victories == 1) return {};
    return m_say.ornament(career.victories == 0 ? "epitaph.none" : "epitaph",
                          {{"side", party},
                           {"wins", m_say.number(career.victories)},
                           {"battles", m_say.number(career.battles)}});
}

QString Happenings::postscript(const Fact& fact) {
    if (const auto* removed = std::get_if<ArmyRemoved>(&fact)) {
        const auto career = m_ledger.commands().find(partyOf(removed->army));
        return career == m_ledger.commands().end() ? QString()
                                                   : epitaph(career->first, career->second);
    }
    const auto* changed = std::get_if<StandingChanged>(&fact);
    if (!changed) return {};
    if (isAFall(fact)) return epitaph({changed->faction}, m_ledger.careerOf(changed->faction));
    const Land::Upheaval upheaval = m_land.upheavalOf(changed->told);
    if (changed->standing != Standing::Ally || upheaval.rivals == 0) return {};
    if (upheaval.neutrals > 0 && upheaval.camp < upheaval.rivals + 2) return {};
    return m_say.ornament(
        upheaval.neutrals == 0 ? "ally.last" : "ally.odds",
        {{"camp", m_say.number(upheaval.camp)}, {"rivals", m_say.number(upheaval.rivals)}});
}

QString Happenings::worthOf(const Fact& fact, const QString& words) {
    const auto* taken = std::get_if<PlacesTaken>(&fact);
    if (!taken || !taken->from || taken->places.size() != 1) return {};
    const PlaceId place = taken->places.front();
    if (!m_land[place].isCapital || m_say.scenario()[place].home != taken->from) return {};
    const Party loser{*taken->from};
    return m_say.clause(m_say.cast().isNamedIn(words, loser) ? "places.capital.theirs"
                                                             : "places.capital",
                        {{"loser", loser}});
}

QString Happenings::march(const ArmyMoved& fact, bool takesThePlace) {
    Slots given{{"army", partyOf(fact.army)}};
    if (!fact.place) return m_say.clause("march.off", given);
    given.emplace_back("place", m_say.of(*fact.place));
    given.emplace_back("at", m_say.at(fact.place));
    if (fact.from) given.emplace_back("origin", m_say.of(*fact.from));
    QString key = fact.from ? "march" : "march.gather";
    if (fact.fallsBack) key = "march.back";
    if (takesThePlace) key = "march.took";
    return m_say.clause(key, given);
}

/// The voice has no words for what a rulebook declares, so its own must do again.
QString Happenings::plain(const AttributeChanged& fact) {
    return m_say.repeat(lineOf(fact.told));
}

QString Happenings::plain(const ArmyRemoved& fact) {
    const std::string& name = m_say.scenario()[fact.army].name;
    return m_say.clause("army.destroyed", {{"army", Name{Words::of(name), mannerOfTroops(name)}}});
}

QString Happenings::plain(const UnitsChanged& fact) {
    constexpr std::array kKeys{"units.raised", "units.joined", "units.struck"};
    return m_say.ornament(
        kKeys[static_cast<std::size_t>(fact.change)],
        {{"army", partyOf(fact.army)}, {"units", nameOfUnits(m_say, fact.units, 2)}});
}

QString Happenings::plain(const PlacesTaken& fact) {
    std::vector<std::string> names;
    names.reserve(fact.places.size());
    for (const PlaceId place : fact.places) names.push_back(m_say.scenario()[place].name);
    Slots given{
        {"places", Name{Words::of(names), {names.size() > 1 ? Pronoun::They : Pronoun::It}}}};
    if (!fact.to) return m_say.clause("places.loosed", given);
    given.emplace_back("taker", Party{*fact.to});
    if (fact.from) given.emplace_back("loser", Party{*fact.from});
    if (const int count = static_cast<int>(names.size());
        count > 3 && count == m_land.upheavalOf(fact.told).places) {
        given.emplace_back("count", m_say.placesInWords(count));
        return m_say.clause("places.all", given);
    }
    const bool isHome = std::ranges::all_of(
        fact.places, [&](PlaceId each) { return m_say.scenario()[each].home == fact.to; });
    // Among several sides, the reader cannot guess whose it was.
    if (!isHome && !m_say.cast().isOfTwoSides()) insistOn(given, {"loser"});
    return m_say.clause(isHome ? "places.regained" : "places.taken", given);
}

QString Happenings::plain(const StandingChanged& fact) {
    const Land::Upheaval upheaval = m_land.upheavalOf(fact.told);
    return m_say.clause(
        "standing." + Words::of(std::string(nameOf(fact.standing))),
        {{"faction", m_say.cast().fullName(fact.faction)},
         {"side", Party{fact.side.value_or(fact.faction)}},
         {"near", m_say.at(upheaval.fightNearby)},
         {"lands", upheaval.places > 1 ? m_say.placesInWords(upheaval.places) : QString()}});
}

QString Happenings::plain(const CompanyLeft& fact) {
    const std::string& title = m_say.scenario()[fact.card].title;
    return m_say.ornament("company.destroyed",
                          {{"side", Party{fact.side}},
                           {"company", Name{Words::of(title), mannerOf(m_say.scenario(), title)}}});
}

/// It has led to no battle, as yet.
QString Happenings::plain(const AttackDeclared& fact) {
    const Approach& way = fact.attack.approach;
    return m_say.clause(
        "attack.only",
        {{"attacker", Party{fact.attack.attacker, fact.army}},
         {"defender", Party{fact.defender, fact.enemy}},
         {"at", m_say.at(way.route.empty() ? std::nullopt : std::optional(way.target()))}});
}

} // namespace albilande::story
