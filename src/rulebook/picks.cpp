#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/writer.h"

// Picks, and the lines under them.

namespace albilande::rulebook {
namespace {

/// Reads what follows "from" or "of".
Shape readOffer(Reader& in, OptionLine& option, bool mayBeThings, bool mayBeNumbers) {
    Value first = in.group();
    if (mayBeThings && !(mayBeNumbers && (first.type == Type::Number || in.at("to")))) {
        in.needGroup(first);
        option.things = first.id;
        return first;
    }
    option.lowest = Reader::asNumber(first);
    in.expect("to");
    option.highest = in.number();
    return {Type::Number};
}

bool statesPreference(const Line& line) {
    for (std::size_t i = 0; line.token(i).isWord(); ++i) {
        if (line.token(i).is("any") || line.token(i).is("if")) return false;
        if (i > 0 && (line.token(i).is("prefers") || line.token(i).is("prefer"))) return true;
    }
    return false;
}

std::uint8_t readStyles(Reader& in) {
    constexpr auto kStyles = namesOf(PlayStyle{});
    unsigned styles = 0;
    while (!in.takeEither("prefers", "prefer")) {
        const std::string& name = in.word();
        if (const auto style = named<PlayStyle>(name)) {
            styles |= 1U << static_cast<unsigned>(*style);
        } else if (name == "everyone") {
            styles |=
                ((1U << kStyles.size()) - 1) & ~(1U << static_cast<unsigned>(PlayStyle::Random));
        } else {
            std::vector<std::string_view> known(kStyles.begin(), kStyles.end());
            known.emplace_back("everyone");
            throw Fault(Say::tr("there is no style %1%2", inQuotes(name), hintFor(name, known)));
        }
    }
    return static_cast<std::uint8_t>(styles);
}

Preference readPreference(Reader& in) {
    in.likeThis(R"(bold prefers holder is main, by 2 "to strike at {holder}")");
    Preference preference{readStyles(in)};
    // The weight comes after the last "by", since the truth may have a route of its own.
    const std::vector<Token>& tokens = in.line().tokens;
    std::size_t by = tokens.size();
    int depth = 0;
    for (std::size_t i = in.position(); i < tokens.size(); ++i) {
        depth += static_cast<int>(tokens[i].is("(")) - static_cast<int>(tokens[i].is(")"));
        if (depth == 0 && tokens[i].is("by")) by = i;
    }
    in.endAt(by);
    preference.condition = in.asTruth(in.value());
    in.endAt(tokens.size());
    in.expect("by");
    preference.weight = in.number();
    preference.motive = in.textIfAny();
    return preference;
}

void checkOptionWord(Reader& in, const std::string& word) {
    // With things after it the word is only the start of an id, which no command has.
    const bool isId = !in.at("any");
    if (isAmong(word, names("result", "muster", "undo"))
        || (isId
            && isAmong(word, names("auto", "redo", "raid", "rule", "draw", "correct", "umpire"))))
        in.report(Say::tr("the program uses %1 itself, so an option cannot be called that; choose "
                          "another word, such as %2",
                          inQuotes(word), inQuotes(word + "_now")));
    if (isAmong(word, names("stop", "skip", "done")) && in.line().children.empty())
        in.report(Say::tr("an option called %1 does nothing by itself; end its line with %2, or "
                          "call it something else",
                          inQuotes(word), inQuotes(": " + word)));
}

} // namespace

Local& Writer::hidden(const std::string& name, const Shape& shape, int line) {
    Local& variable = m_draft.variable(m_plan, '#' + name, line);
    if (variable.shape != shape) m_draft.learntAt = line;
    variable.shape = shape;
    return variable;
}

void Writer::pick(Reader& in, const Value* who) {
    const Line& line = in.line();
    OpenPick pick;
    pick.step.it = m_draft.newIt();
    const bool sound = attempt(line, [&] { readPick(in, who, pick); });
    if (!sound) excuseNamesOn(line);

    // Several are picked one at a time, from those that are left.
    const bool several = sound && pick.count != kAbsent;
    Local* taken = nullptr;
    Local* latest = nullptr;
    if (several) {
        const Shape& shape = pick.variable->shape;
        taken = &hidden("taken:" + pick.step.topic, shape, line.number);
        latest = &hidden("latest:" + pick.step.topic, shape, line.number);
        pick.step.slot = latest->slot;
        emitLet(*taken, in.make(Op::None, shape).id, in);
        ExpressionId& things = pick.step.options.front().things;
        attempt(line,
                [&] { things = in.make(Op::Except, shape, things, in.valueOf(*taken).id).id; });
        openLoop({Loop::Over::Times, pick.count}, line);
    }

    const StepId id = emit({.what = Do::Pick}, in);
    for (const Line& child : line.children) underPick(child, pick);
    if (sound && pick.step.options.empty())
        in.report(Say::tr(R"(the pick has nothing to offer; add "from" and a group, or indent its )"
                          R"(options under it)"));
    closePick(id, pick);

    if (!several) return;
    m_loops.back().exits.push_back(id);
    const ExpressionId before = in.valueOf(*taken).id;
    emitLet(*taken, in.make(Op::Plus, taken->shape, before, in.valueOf(*latest).id).id, in);
    closeLoop(line);
    emitLet(*pick.variable, in.valueOf(*taken).id, in);
}

void Writer::readPick(Reader& in, const Value* who, OpenPick& pick) {
    PickStep& step = pick.step;
    in.likeThis(who ? R"(side picks target "Where to?" from places)"
                    : "dice pick victim from sides");
    step.byDice = !who;
    if (who) {
        step.secret = in.take("secretly");
        if (!in.take("pick")) in.expect("picks");
        if (in.peek().isNumber())
            throw Fault(Say::tr(R"(only the dice can pick several at once; put the pick under a )"
                                R"("repeat")"));
    } else if (!in.at("from")
               && (in.peek().isNumber() || in.at("(")
                   || (in.isKnown(in.peek().text) && in.peek(1).isWord()
                       && !in.peek(1).is("from")))) {
        pick.count = in.number();
    }
    if (in.at("from") && !in.peek(1).is("from")) in.lacks(Say::tr("a name for what is picked"));
    in.newName();
    in.moveTo(in.position() - 1);
    step.topic = topicOf(in);
    pick.variable = &m_draft.variable(m_plan, step.topic, in.line().number);
    step.slot = pick.variable->slot;
    step.wordSlot = hidden(step.topic, {Type::Number}, in.line().number).slot;
    if (who) step.who = in.asThings(*who, {Kind::Faction, Kind::Army});
    step.question = in.textIfAny();
    if (pick.count != kAbsent && !in.at("from")) in.lacks(inQuotes("from"));
    if (in.take("from")) {
        pick.isShort = true;
        OptionLine& option = step.options.emplace_back();
        option.block = kAbsent;
        in.teach(*pick.variable, readOffer(in, option, true, pick.count == kAbsent));
    }
    in.finish();
    // With bare words alone it is always none, and no other line will say so.
    const auto offers = [](const Line& line) { return line.has("any"); };
    if (!pick.isShort && !pick.variable->shape.type
        && std::ranges::none_of(in.line().children, offers))
        in.teach(*pick.variable, {Type::Group});
}

void Writer::underPick(const Line& line, OpenPick& pick) {
    Reader in = readerOf(line);
    const bool isNote = line.tokens.size() == 1 && in.peek().isQuoted();
    if (!isNote && !in.at("why not") && !statesPreference(line)) {
        option(line, pick);
        return;
    }
    attempt(line, [&] {
        if (isNote) {
            pick.step.notes.push_back(in.text());
        } else if (in.take("why not")) {
            in.likeThis(R"(why not places of side "{side} holds it already.")");
            Obstacle obstacle{.places = in.things({Kind::Place}), .it = m_draft.newIt()};
            in.setSubject(Subject{obstacle.it, {Type::Group, Kind::Place}});
            obstacle.reason = in.text();
            pick.step.obstacles.push_back(std::move(obstacle));
        } else {
            in.setSubject(pick.subject());
            pick.step.preferences.push_back(readPreference(in));
        }
        in.finish();
        if (!line.children.empty())
            throw Fault(Say::tr("only an option can have steps under it; begin an option with a "
                                "word, as in: stay \"Stay here\""));
    });
}

void Writer::option(const Line& line, OpenPick& pick) {
    OptionLine option;
    Reader in = readerOf(line);
    attempt(line, [&] { readOption(in, pick, option); });
    option.block = line.children.empty() ? kAbsent : here();
    pick.step.options.push_back(std::move(option));
    if (line.children.empty()) return;
    nest(line.children);
    pick.exits.push_back(emit({.what = Do::Jump}, in));
}

void Writer::readOption(Reader& in, OpenPick& pick, OptionLine& option) {
    if (pick.isShort) {
        excuseNamesOn(in.line());
        throw Fault(Say::tr(R"(a pick with "from" has its options already; put steps level with )"
                            R"(it, or turn the "from" into a line of "any of" under it)"),
                    {}, pick.step.options.size() > 1);
    }
    in.likeThis(R"(stay "Stay here" if turn > 1, or: march any of places "March to {it}")");
    if (!in.at("any") || in.peek(1).is("any") || in.peek(1).is("if") || !in.peek(1).isWord()) {
        option.word = in.word();
        checkOptionWord(in, option.word);
        if (pick.variable)
            option.wordIndex = wordOfPick(*pick.variable, option.word, in.line().number);
    }
    if (in.take("any")) {
        const bool numbers = in.take("number");
        in.expect(numbers ? "from" : "of");
        const Shape offer = readOffer(in, option, !numbers, numbers);
        if (pick.variable) in.teach(*pick.variable, offer);
        if (!numbers && in.take("by")) option.route = in.route();
    }
    in.setSubject(pick.subject());
    for (Text* text : {&option.label, &option.detail, &option.button}) *text = in.textIfAny();
    in.setSubject(std::nullopt);
    if (in.take("if")) option.condition = in.condition();
    in.finish();
}

std::int32_t Writer::wordOfPick(Local& variable, const std::string& word, int line) {
    std::vector<std::string>& words = variable.pickWords;
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return static_cast<std::int32_t>(found - words.begin());
    if (words.size() == kMostWords)
        throw Fault(Say::tr("there are more words than the limit of %1", kMostWords));
    m_draft.learntAt = line;
    return append(words, word);
}

void Writer::closePick(StepId id, OpenPick& pick) {
    PickStep& step = pick.step;
    for (const StepId exit : pick.exits) stepAt(exit).to = here();
    if (pick.variable) {
        const Shape& shape = pick.variable->shape;
        if (shape.type == Type::Truth || shape.type == Type::Word)
            m_draft.mistakes.addIfAlone(
                stepAt(id).line,
                Say::tr("%1 is %2 on line %3, so it cannot be picked; use another name",
                        inQuotes(step.topic), described(shape), pick.variable->line));
        step.ofNumber = shape.type == Type::Number;
        step.kind = shape.kind.value_or(Kind{});
    }
    for (OptionLine& option : step.options) {
        if (option.block == kAbsent) option.block = here();
        if (option.things != kAbsent && item(m_book.expressions, option.things).kind != step.kind)
            option.things = m_draft.add({Op::None, Type::Group, step.kind}, stepAt(id).line);
    }
    stepAt(id).to = here();
    stepAt(id).n = append(m_book.picks, std::move(step));
}

} // namespace albilande::rulebook
