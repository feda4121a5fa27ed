#include "maker/pieces/fit.h"

#include "core/say.h"
#include "maker/needs.h"
#include "rules/table.h"
#include "storage/stock.h"

namespace albilande {
namespace {

/// What can be told of a rulebook from its steps and expressions.
class RulebookSurvey {
public:
    using Do = rulebook::Do;
    using Op = rulebook::Op;
    using Step = rulebook::Step;

    explicit RulebookSurvey(const Rulebook& rules) : book(rules) {}

    bool anyStep(const auto& test) const {
        return std::ranges::any_of(book.steps, [&](const Step& step) {
            const auto form = at(book.blocks, step.block).form;
            return (form == rulebook::Block::Form::Hook || form == rulebook::Block::Form::Rule)
                   && test(step);
        });
    }
    bool anyPart(const auto& test) const { return std::ranges::any_of(book.expressions, test); }
    const rulebook::Expression& part(int id) const { return at(book.expressions, id); }
    bool isWorkedOut(int id) const {
        return id != rulebook::kAbsent && part(id).op != Op::Constant;
    }
    static bool isProperty(const rulebook::Expression& each, rulebook::Property which) {
        return each.op == Op::PropertyOf && each.n == static_cast<int>(which);
    }

    bool isOpen() const {
        return anyStep([&](const Step& step) {
            return step.what == Do::ByHand && step.block == book.hook(rulebook::Hook::Turn);
        });
    }
    bool isLine() const {
        return book.uses(Do::Take) && anyPart([](auto& each) { return each.op == Op::Position; });
    }
    bool hasLand() const { return book.uses(Do::Take) && !isLine(); }
    bool hasHolders() const { return book.uses(Do::Take); }
    bool conquers() const {
        return anyStep([&](const Step& step) {
            return step.what == Do::Take
                   && (step.block == book.hook(rulebook::Hook::AfterBattle)
                       || isProperty(part(step.b), rulebook::Property::Field));
        });
    }
    bool annexes() const {
        return anyStep([&](const Step& step) {
            return step.what == Do::Take && step.block == book.hook(rulebook::Hook::AfterBattle)
                   && isProperty(part(step.b), rulebook::Property::Places);
        });
    }
    bool earns(const std::string& counter) const {
        return anyStep([&](const Step& step) {
            return step.what == Do::AddToCounter && at(book.attributes, step.n).name == counter;
        });
    }
    bool hasFields() const {
        return isOpen() || book.uses(Do::Take) || book.uses(Do::MoveArmy)
               || std::ranges::any_of(book.attacks, [&](const rulebook::AttackStep& attack) {
                      return attack.at != rulebook::kAbsent
                             || part(attack.target).kind == Kind::Place;
                  });
    }
    bool hasArmies() const { return speaksOf(book, Kind::Army); }
    bool musters() const { return mayMuster(book); }
    bool isCrowded() const { return book.fewestSides > 2; }
    bool ends() const { return book.lastTurn != rulebook::kAbsent; }
    bool hasOwnLength() const { return isWorkedOut(book.lastTurn) || book.movesTheDate; }
    bool hasOwnCalendar() const { return isWorkedOut(book.periods) || book.movesTheDate; }
    bool hasYears() const {
        return book.periods != rulebook::kAbsent && !book.movesTheDate
               && (isWorkedOut(book.periods) || part(book.periods).n > 1);
    }
    bool isScored() const { return isWorkedOut(book.score); }
    bool setsMissions() const { return book.uses(Do::SetMission); }
    bool drawsCards() const { return book.uses(Do::DrawCard); }
    bool restsRegiments() const { return book.sitsOut != rulebook::kAbsent; }
    bool hasDiplomacy() const {
        return anyStep(
            [](const Step& step) { return step.what == Do::Stand && step.b != rulebook::kAbsent; });
    }
    static bool restores(const Step& step) {
        return step.what == Do::ClearMark && step.n == rulebook::kLostMark;
    }
    bool mendsLosses() const { return anyStep(restores); }
    bool forgetsLosses() const {
        return anyStep([&](const Step& step) {
            return (restores(step) && part(step.a).op == Op::All)
                   || (step.what == Do::Remove && part(step.a).kind == Kind::Unit
                       && part(step.a).op != Op::GroupVariable);
        });
    }

    const Rulebook& book;
};

struct RulebookTrait {
    const char* name;
    bool (RulebookSurvey::*holds)() const;
    const char* lacking = nullptr; ///< why a piece that needs it does not fit
    const char* present = nullptr; ///< why one that cannot do with it does not
};

constexpr auto kHasItAlready = Say::later("The rulebook has such a rule already.");

constexpr std::array kRulebookTraits{
    RulebookTrait{
        "open", &RulebookSurvey::isOpen,
        Say::later(
            "The rulebook already says who fights whom. To choose afresh, start from a blank "
            "one.")},
    RulebookTrait{
        "land", &RulebookSurvey::hasLand,
        Say::later("It is for rules in which places are won and kept, one by one."),
        Say::later("In this rulebook places are won one by one, and not by moving a front.")},
    RulebookTrait{"line", &RulebookSurvey::isLine, nullptr,
                  Say::later("In this rulebook the front decides who holds each place.")},
    RulebookTrait{"holds", &RulebookSurvey::hasHolders},
    RulebookTrait{"conquers", &RulebookSurvey::conquers},
    RulebookTrait{"annexes", &RulebookSurvey::annexes, nullptr,
                  Say::later("In this rulebook a whole country falls with one battle.")},
    RulebookTrait{"fields", &RulebookSurvey::hasFields,
                  Say::later("It is for rules whose battles are fought at places on a map.")},
    RulebookTrait{
        "armies", &RulebookSurvey::hasArmies,
        Say::later("It is for armies that last from battle to battle, and this rulebook has none."),
        Say::later("It is for rules with no armies on the map.")},
    RulebookTrait{
        "musters", &RulebookSurvey::musters,
        Say::later("It is for sides that muster an army for each battle. Here the armies last.")},
    RulebookTrait{"crowd", &RulebookSurvey::isCrowded, nullptr, Say::later("It is for two sides.")},
    RulebookTrait{"ends", &RulebookSurvey::ends, Say::later("It is for a war with a set length.")},
    RulebookTrait{
        "own_length", &RulebookSurvey::hasOwnLength, nullptr,
        Say::later("This war's length is a house rule, or follows from its own calendar.")},
    RulebookTrait{"own_calendar", &RulebookSurvey::hasOwnCalendar},
    RulebookTrait{"years", &RulebookSurvey::hasYears,
                  Say::later("It is for a war with the same few turns in every year.")},
    RulebookTrait{"scored", &RulebookSurvey::isScored,
                  Say::later("It goes by the score, and this rulebook keeps none yet.")},
    RulebookTrait{"missions", &RulebookSurvey::setsMissions},
    RulebookTrait{"cards", &RulebookSurvey::drawsCards},
    RulebookTrait{"resting", &RulebookSurvey::restsRegiments},
    RulebookTrait{"diplomacy", &RulebookSurvey::hasDiplomacy},
    RulebookTrait{"mends", &RulebookSurvey::mendsLosses},
    RulebookTrait{"forgets", &RulebookSurvey::forgetsLosses, nullptr,
                  Say::later("In this rulebook no unit stays lost after its battle.")}};

const RulebookTrait* traitCalled(const QString& name) {
    const auto* const found = std::ranges::find_if(
        kRulebookTraits, [&](const RulebookTrait& trait) { return name == trait.name; });
    return found == kRulebookTraits.end() ? nullptr : &*found;
}

struct Proviso {
    explicit Proviso(const QString& text)
        : isWanted(!text.startsWith("not ")), name(text.mid(isWanted ? 0 : 4)) {}

    bool holds(const Rulebook& book, const Answers& answers) const {
        if (const QStringList sides = name.split(" = "); sides.size() == 2)
            return (answers.at(sides[0]) == sides[1]) == isWanted;
        if (name.startsWith("earns "))
            return RulebookSurvey(book).earns(name.section(' ', 1).toStdString()) == isWanted;
        const RulebookTrait* trait = traitCalled(name);
        return (trait ? (RulebookSurvey(book).*trait->holds)() : declaresName(book, name))
               == isWanted;
    }

    std::string objection() const {
        const RulebookTrait* trait = traitCalled(name);
        if (!isWanted) return Say::tr(trait && trait->present ? trait->present : kHasItAlready);
        return trait && trait->lacking ? Say::tr(trait->lacking)
                                       : Say::tr("It is for a rulebook that has “%1”.", name);
    }

    bool isWanted;
    QString name;
};

} // namespace

bool declaresName(const Rulebook& book, const QString& name) {
    const std::string word = name.section(' ', 0, 0).toStdString();
    if (name.contains(" with "))
        return std::ranges::any_of(book.blocks, [&](const rulebook::Block& block) {
            return block.form == rulebook::Block::Form::Rule && block.name == word
                   && block.parameters == 1
                   && block.variables.front().name == name.section(' ', 2).toStdString();
        });
    return std::ranges::count(book.options, word, &HouseRule::key) > 0
           || std::ranges::count(book.attributes, word, &rulebook::Attribute::name) > 0
           || std::ranges::count(book.blocks, word, &rulebook::Block::name) > 0;
}

bool isMet(const QString& guard, const Rulebook& book, const Answers& answers) {
    return std::ranges::all_of(guard.split(", ", Qt::SkipEmptyParts), [&](const QString& each) {
        return Proviso(each).holds(book, answers);
    });
}

QString objectionTo(const Piece& piece, const Rulebook& book) {
    const auto rule = std::ranges::find_if(
        piece.body, [](const Stanza& line) { return line.text.startsWith("rule "); });
    if (!piece.repeats && rule != piece.body.end()
        && declaresName(book, rule->text.section(' ', 1, 1)))
        return QString::fromStdString(Say::tr(kHasItAlready));
    for (const QString& need : piece.needs.split(", ", Qt::SkipEmptyParts))
        if (const Proviso proviso(need); !proviso.holds(book, {}))
            return QString::fromStdString(proviso.objection());
    return {};
}

std::vector<Ask> asksOf(const Piece& piece, const Rulebook& book) {
    std::vector<Ask> asks = piece.asks;
    const auto isIdle = [&](const auto& each) { return !isMet(each.guard, book); };
    std::erase_if(asks, isIdle);
    for (Ask& ask : asks) std::erase_if(ask.choices, isIdle);
    return asks;
}

} // namespace albilande
