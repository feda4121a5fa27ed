#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/declarations.h"

// Options, counters, links and marks.

namespace albilande::rulebook {
namespace {

void refuseSecondUse(const Draft& draft, const std::string& name) {
    if (draft.options.contains(name))
        throw Fault(
            Say::tr("there is already an option %1; give this another name", inQuotes(name)));
    if (draft.ofTheWar.contains(name))
        throw Fault(Say::tr("the war already has %1; give this another name", inQuotes(name)));
}

void readOptionNumbers(Cursor& in, HouseRule& option) {
    std::vector<int> numbers{in.integer()};
    while (option.isList && (in.peek().isNumber() || in.at("-"))) numbers.push_back(in.integer());
    if (numbers.size() > limits::kNumbersInAList)
        throw Fault(
            Say::tr("the list is longer than the limit of %1 numbers", limits::kNumbersInAList));
    option.standard = commaList(numbers);
    option.lowest = std::ranges::min(numbers) < 0 ? -limits::kLargestNumber : 0;
    option.highest = limits::kLargestNumber;
    if (in.take("from")) {
        option.lowest = in.integer();
        in.expect("to");
        option.highest = in.integer();
    }
    if (option.lowest > option.highest)
        throw Fault(Say::tr("the lower number comes first; write \"from %1 to %2\"", option.highest,
                            option.lowest));
    for (const int number : numbers)
        if (number < option.lowest || number > option.highest)
            throw Fault(Say::tr("%1 is not between %2 and %3; change it, or widen the range",
                                number, option.lowest, option.highest));
}

void readOption(Draft& draft, Cursor& in) {
    in.likeThis(R"(option years = 5, from 1 to 20 "Years" "How long the war lasts.")");
    HouseRule option{in.newName(), {}, {}, {}};
    refuseSecondUse(draft, option.key);
    in.expect("=");
    const bool isWords = in.peek().isWord() && in.peek(1).is("or");
    const bool isTruth = !isWords && (in.at("yes") || in.at("no"));
    if (isWords) {
        in.likeThis(R"(option sea = calm or rough "The sea" "is calm" "is rough")");
        option.choices = in.choices();
        option.standard = option.choices.front();
    } else if (isTruth) {
        option.choices = {"false", "true"};
        option.standard = option.choices[in.next().is("yes") ? 1 : 0];
    } else {
        option.isList = in.take("list");
        if (!option.isList && in.peek().isWord())
            in.lacks(Say::tr(R"(a number, "yes", "no", "list" or words with "or" between them)"));
        readOptionNumbers(in, option);
    }

    option.label = in.quotedIfAny();
    if (option.label.empty()) option.label = option.key;
    std::vector<std::string> more;
    while (in.peek().isQuoted()) more.push_back(in.quoted());
    in.finish();
    if (more.size() == 1)
        option.help = more.front();
    else if (isWords && more.size() == option.choices.size())
        option.choiceLabels = more;
    else if (!more.empty())
        in.failWithExample(isWords ? Say::tr("after its label an option takes one line of help, or "
                                             "a label for each of its %1 words",
                                             option.choices.size())
                                   : Say::tr("this option takes only a label and a line of help"));
    if (isTruth) draft.yesOrNo.insert(option.key);
    draft.options[option.key] = countOf(draft.book.options);
    draft.book.options.push_back(std::move(option));
}

Kind readOwnerKind(Cursor& in) {
    const std::string& word = in.word();
    const auto kind = named<Kind>(word);
    if (kind && kind != Kind::Battle) return *kind;
    const std::string hint = word == "side"
                                 ? Say::tr(R"(; write "faction", since each side is one)")
                                 : hintFor(word, {"faction", "place", "army", "unit"});
    throw Fault(Say::tr("%1 cannot be used here%2", inQuotes(word), hint));
}

Attribute beginAttribute(const Draft& draft, Cursor& in, std::optional<Kind> owner) {
    Attribute attribute{.name = in.newName(), .owner = owner, .line = in.line().number};
    if (!owner) refuseSecondUse(draft, attribute.name);
    for (const Traits* traits : {&draft.properties, &draft.marks})
        if (owner && traits->find(attribute.name, owner))
            throw Fault(Say::tr("%1 already has %2; take this line out, or give it another name",
                                oneOf(*owner), inQuotes(attribute.name)));
    return attribute;
}

void readProperty(Draft& draft, Cursor& in, std::optional<Kind> owner) {
    in.likeThis(owner ? R"(each faction has gold = 3 "gold")"
                      : R"(the war has tension = 0 "tension")");
    Attribute attribute = beginAttribute(draft, in, owner);
    if (in.takeEither("a", "an")) {
        attribute.form = Attribute::Form::Link;
        attribute.linked = readOwnerKind(in);
    } else if (!in.take("=")) {
        in.lacks(Say::tr(R"("=" and its first value, or what it names, such as "a place",)"));
    } else if (in.peek().isWord() && in.peek(1).is("or")) {
        attribute.form = Attribute::Form::Words;
        attribute.words = in.choices();
    } else if (in.peek().isWord()) {
        throw Fault(Say::tr(R"(a counter begins as a plain number, or as the first of some words )"
                            R"(with "or" between them; for anything else, begin it at 0 and set )"
                            R"(it under "at the start")"));
    } else {
        attribute.initial = in.integer();
    }
    attribute.label = in.quotedIfAny();
    if (attribute.form == Attribute::Form::Counter) attribute.labelForOne = in.quotedIfAny();
    in.finish();
    declareAttribute(draft, attribute);
}

void readMark(Draft& draft, Cursor& in) {
    in.likeThis(R"(a unit may be veteran "Re-rolls one die a game.")");
    const Kind owner = readOwnerKind(in);
    in.expect("may be");
    Attribute attribute = beginAttribute(draft, in, owner);
    attribute.form = Attribute::Form::Mark;
    attribute.label = in.quotedIfAny();
    in.finish();
    declareAttribute(draft, attribute);
}

} // namespace

void declareAttribute(Draft& draft, const Attribute& attribute) {
    Trait trait{attribute.name,
                attribute.owner,
                Op::Counter,
                append(draft.book.attributes, attribute),
                {Type::Number}};
    switch (attribute.form) {
    case Attribute::Form::Counter: break;
    case Attribute::Form::Words: trait.shape = {Type::Word, std::nullopt, attribute.words}; break;
    case Attribute::Form::Link:
        trait.op = Op::Link;
        trait.shape = {Type::Group, attribute.linked};
        break;
    case Attribute::Form::Mark:
        trait.op = Op::MarkedAs;
        trait.shape = {Type::Group, attribute.owner};
        draft.marks.add(trait);
        return;
    }
    if (attribute.owner)
        draft.properties.add(trait);
    else
        draft.ofTheWar[trait.name] = trait;
}

bool declareName(Draft& draft, Cursor& in) {
    if (in.take("option")) {
        readOption(draft, in);
    } else if (in.take("the war has")) {
        readProperty(draft, in, std::nullopt);
    } else if (in.peek(2).is("has") && in.take("each")) {
        const Kind owner = readOwnerKind(in);
        in.next();
        readProperty(draft, in, owner);
    } else if (in.peek(2).is("may") && in.takeEither("a", "an")) {
        readMark(draft, in);
    } else {
        return false;
    }
    return true;
}

} // namespace albilande::rulebook
