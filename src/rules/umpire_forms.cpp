// What there is to ask for each of the umpire's rulings.

#include "rules/attribute_values.h"
#include "rules/traits.h"
#include "rules/umpire.h"

namespace albilande {
namespace {

using Choices = std::vector<RulingForm::Choice>;
using Particular = RulingForm::Particular;

class FormMaker {
public:
    explicit FormMaker(const War& war) : m_war(war), m_now(war.machine().now) {}

    std::vector<RulingForm> make() {
        for (const rulebook::Block& block : m_now.book().blocks)
            if (block.form == rulebook::Block::Form::Ruling) addOwn(block);
        addForTheMap();
        for (const rulebook::Attribute& attribute : m_now.book().attributes)
            if (!attribute.label.empty()) addForAttribute(attribute);
        addForPlay();
        for (const rulebook::Attribute& attribute : m_now.book().attributes)
            if (attribute.label.empty()) addForAttribute(attribute);
        return std::move(m_forms);
    }

private:
    Choices things(Kind kind, const std::string& prefix = {}) const {
        const World& world = m_now.state.world;
        ThingNames thingNames(m_now.scenario(), world);
        Choices choices;
        for (const int thing :
             kind == Kind::Unit ? m_now.units : WideGroup::upTo(world.countOf(kind))) {
            std::string name = thingNames.of(kind, thing);
            if (kind == Kind::Unit)
                name = Say::tr("%1, of %2", name,
                               at(m_now.scenario().armies, world.units[thing].army).name);
            choices.push_back(
                {prefix + idOfThing(m_now.scenario(), world, kind, thing), std::move(name)});
        }
        if (kind == Kind::Place) std::ranges::sort(choices, {}, &RulingForm::Choice::label);
        return choices;
    }

    static Choices orNone(Choices choices, std::string label) {
        choices.push_back({"none", std::move(label)});
        return choices;
    }

    static Choices words(const auto& all) {
        Choices choices;
        for (const auto& word : all)
            choices.push_back({std::string(word), capitalised(inWords(std::string(word)))});
        return choices;
    }

    Choices sides() const {
        Choices choices;
        for (const Score& score : m_war.scores())
            choices.push_back({m_now.scenario()[score.side].id, m_now.scenario()[score.side].name});
        return choices;
    }

    std::string nounFor(Kind kind) const {
        const Rulebook& book = m_now.book();
        if (kind == Kind::Faction && !book.faction.one.empty())
            return capitalised(book.faction.one);
        if (kind == Kind::Place && !book.place.one.empty()) return capitalised(book.place.one);
        return std::array{Say::tr("Faction"), Say::tr("Place"), Say::tr("Army"), Say::tr("Unit"),
                          Say::tr("Battle")}[static_cast<std::size_t>(kind)];
    }

    Particular one(Kind kind) const { return {nounFor(kind), things(kind)}; }

    void builtIn(RulingForm form) {
        if (rulingNamed(m_now.book(), form.name) == kNone) m_forms.push_back(std::move(form));
    }

    void addOwn(const rulebook::Block& block) {
        RulingForm form{block.name,
                        block.label.empty() ? capitalised(inWords(block.name)) : block.label,
                        block.help};
        for (const rulebook::Variable& parameter :
             std::span(block.variables).first(block.parameters)) {
            Particular particular{parameter.label.empty() ? capitalised(inWords(parameter.name))
                                                          : parameter.label,
                                  words(parameter.words)};
            if (parameter.type == rulebook::Type::Group) {
                particular.choices = parameter.onlySides ? sides() : things(parameter.kind);
                if (particular.choices.empty()) return;
            }
            form.particulars.push_back(std::move(particular));
        }
        m_forms.push_back(std::move(form));
    }

    void addForTheMap() {
        const Scenario& scenario = m_now.scenario();
        const bool byHand = m_now.book().uses(rulebook::Do::ByHand);
        if (!scenario.places.empty()
            && (byHand || m_now.book().uses(rulebook::Do::Take)
                || m_now.unheld != m_now.chart->places))
            builtIn({"holder",
                     Say::tr("Set a holder"),
                     Say::tr("The place changes hands with no battle."),
                     {one(Kind::Place),
                      {Say::tr("Holder"), orNone(things(Kind::Faction), Say::tr("Nobody"))}}});
        if (scenario.factions.size() > 2)
            builtIn({"standing",
                     Say::tr("Set a standing"),
                     Say::tr("The side counts only for an ally or a vassal."),
                     {one(Kind::Faction),
                      {Say::tr("Standing"), words(namesOf(Standing{}))},
                      {Say::tr("Side"), sides()}}});
        if (!scenario.armies.empty()) {
            builtIn(
                {"place",
                 Say::tr("Put an army somewhere"),
                 Say::tr("It goes to any place, even if it had been removed."),
                 {one(Kind::Army),
                  {nounFor(Kind::Place), orNone(things(Kind::Place), Say::tr("Off the map"))}}});
            builtIn({"remove",
                     Say::tr("Remove an army"),
                     Say::tr("It leaves the war with no battle."),
                     {one(Kind::Army)}});
        }
        // A rulebook with a ruling of its own for this knows better what a battle needs.
        if (std::ranges::any_of(m_now.book().blocks, [](const rulebook::Block& block) {
                return block.form == rulebook::Block::Form::Ruling && block.mayFight;
            }))
            return;
        Choices parties = things(Kind::Army, "army:");
        std::ranges::move(things(Kind::Faction, "faction:"), std::back_inserter(parties));
        RulingForm battle{
            "battle",
            Say::tr("Start a battle"),
            Say::tr(
                "It is fought at once. An army fields its units, and a faction rolls its muster."),
            {{Say::tr("Attacker"), parties}, {Say::tr("Defender"), parties}}};
        if (!scenario.places.empty())
            battle.particulars.push_back(
                {nounFor(Kind::Place),
                 orNone(things(Kind::Place), Say::tr("Where the defender stands"))});
        builtIn(std::move(battle));
    }

    void addForAttribute(const rulebook::Attribute& attribute) {
        using Form = rulebook::Attribute::Form;
        Particular owner{{}, {{"war", {}}}};
        if (attribute.owner)
            owner = {nounFor(*attribute.owner),
                     things(*attribute.owner, std::string(nameOf(*attribute.owner)) + ':')};
        if (owner.choices.empty() || rulingNamed(m_now.book(), attribute.name) != kNone) return;
        Particular value{capitalised(labelOf(attribute)), words(attribute.words),
                         attribute.initial};
        if (attribute.form == Form::Mark)
            value.choices = {{"true", Say::tr("Yes")}, {"false", Say::tr("No")}};
        if (attribute.form == Form::Link)
            value.choices = orNone(things(attribute.linked), Say::tr("None"));
        std::string help = attribute.form == Form::Mark ? attribute.label : std::string();
        if (attribute.label.empty())
            help = Say::tr("The rules keep this for their own use. The Rules page shows how.");
        m_forms.push_back({"set",
                           Say::tr("Set: %1", labelOf(attribute)),
                           std::move(help),
                           {std::move(owner), {{}, {{attribute.name, {}}}}, std::move(value)}});
    }

    void addForPlay() {
        const Scenario& scenario = m_now.scenario();
        Choices waiting;
        for (const Battle& battle : m_war.book().battles())
            if (battle.ready)
                waiting.push_back({std::to_string(battle.number),
                                   battle.place ? Say::tr("Battle %1, for %2", battle.number,
                                                          scenario[*battle.place].name)
                                                : Say::tr("Battle %1", battle.number)});
        if (!waiting.empty())
            builtIn({"cancel",
                     Say::tr("Call off a battle"),
                     Say::tr("It is not fought, and play goes on."),
                     {{Say::tr("Battle"), waiting}}});
        builtIn({"turn",
                 Say::tr("Set the turn"),
                 Say::tr("That turn begins afresh, on the map as it stands."),
                 {{Say::tr("Turn"), {}, m_war.turn()}}});
        builtIn({std::string(Ruling::kSkip), Say::tr("Skip this question"),
                 Say::tr("Whoever is being asked is passed over.")});
        builtIn({std::string(Ruling::kReroll), Say::tr("Roll again"),
                 Say::tr("The last roll or draw is struck out, and asked for again.")});
        Choices companies;
        for (const Card& card : scenario.cards)
            if (card.company && !card.retired) companies.push_back({card.id, card.title});
        if (!companies.empty() && !sides().empty())
            builtIn({"hire",
                     Say::tr("Hire a company"),
                     Say::tr("The company serves from the next battle on."),
                     {{Say::tr("Side"), sides()}, {Say::tr("Company"), companies}}});
        Choices verdicts = sides();
        verdicts.insert(verdicts.begin(), {"ahead", Say::tr("Whoever is ahead")});
        verdicts.push_back({"draw", Say::tr("Nobody: it is a draw")});
        builtIn({"end",
                 Say::tr("End the war now"),
                 Say::tr("Name the winner, or leave it to the score."),
                 {{Say::tr("Winner"), verdicts}}});
        builtIn({"resume", Say::tr("Reopen the war"),
                 Say::tr("A war that has been ended goes on from where it was.")});
        if (m_war.lastTurn() || yearsOption(m_war.nextRulebook()) != kNone)
            builtIn({"extend",
                     Say::tr("Extend the war"),
                     Say::tr("The war lasts longer, and goes on if it was over."),
                     {{Say::tr("Years")}}});
    }

    const War& m_war;
    const Whole& m_now;
    std::vector<RulingForm> m_forms;
};

} // namespace

std::vector<RulingForm> War::rulings() const {
    return FormMaker(*this).make();
}

} // namespace albilande
