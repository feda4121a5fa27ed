#include "rulebook/declarations.h"

#include "core/limits.h"
#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/reader.h"

namespace albilande::rulebook {
namespace {

bool hasOp(const Draft& draft, std::size_t from, Op op) {
    return std::ranges::count(std::span(draft.book.expressions).subspan(from), op, &Expression::op)
           > 0;
}

Noun readNoun(Cursor& in) {
    return {in.quoted(), in.quoted()};
}

void readSides(Draft& draft, Reader& in) {
    Rulebook& book = draft.book;
    book.fewestSides = in.integer();
    if (!in.take("or more")) book.mostSides = book.fewestSides;
    in.expectNoun("sides");
    if (book.fewestSides < 1 || book.fewestSides > static_cast<int>(limits::kFactions))
        throw Fault(Say::tr("a war has from 1 side to the limit of %1", limits::kFactions));
}

void readYear(Draft& draft, Reader& in) {
    const std::size_t from = draft.book.expressions.size();
    draft.book.periods = in.number();
    in.expectNoun("turns");
    for (const Op op : {Op::Year, Op::Period, Op::Score})
        if (hasOp(draft, from, op))
            throw Fault(Say::tr("the length of a year cannot depend on the date or the score; use "
                                "a number or an option"));
}

void readScore(Draft& draft, Reader& in) {
    Rulebook& book = draft.book;
    const std::size_t from = book.expressions.size();
    in.setSubject(Subject{book.scoreIt, {Type::Group, Kind::Faction}});
    book.score = in.number();
    if (in.peek().isQuoted()) book.scoreNoun = readNoun(in);
    if (in.take("then")) {
        book.tieBreak = in.number();
        if (in.peek().isQuoted()) book.tieBreakWords = in.quoted();
    }
    if (hasOp(draft, from, Op::Score))
        throw Fault(Say::tr(R"(the score cannot be worked out from "score", which is itself; )"
                            R"(write out what it counts)"));
}

/// A declaration that a rulebook makes at most once, and that brings in no name.
struct Setting {
    std::string_view opening;
    std::string_view example;
    void (*read)(Draft&, Reader&);
};

constexpr std::array kSettings{
    Setting{"rulebook", R"(rulebook "The border war")",
            [](Draft& draft, Reader& in) { draft.book.title = in.quoted(); }},
    Setting{"about", R"(about "Two lords, and one valley.")",
            [](Draft& draft, Reader& in) { draft.book.about = in.quoted(); }},
    Setting{"the aim is", R"(the aim is "Hold the most places.")",
            [](Draft& draft, Reader& in) { draft.book.aim = in.text(); }},
    Setting{"for", "for 2 or more sides", readSides},
    Setting{"a faction is called", R"(a faction is called "clan" "clans")",
            [](Draft& draft, Reader& in) { draft.book.faction = readNoun(in); }},
    Setting{"a place is called", R"(a place is called "city" "cities")",
            [](Draft& draft, Reader& in) { draft.book.place = readNoun(in); }},
    Setting{"the war lasts", "the war lasts 12 turns",
            [](Draft& draft, Reader& in) {
                draft.book.lastTurn = in.number();
                in.expectNoun("turns");
            }},
    Setting{"a year has", "a year has 4 turns", readYear},
    Setting{"the rules move the date", "the rules move the date",
            [](Draft& draft, Reader&) { draft.book.movesTheDate = true; }},
    Setting{"the score is", R"(the score is number of places of it "place" "places")", readScore},
    Setting{"a lost regiment sits out", "a lost regiment sits out 1 turn",
            [](Draft& draft, Reader& in) {
                draft.book.sitsOut = in.number();
                in.expectNoun("turns");
                if (in.take("if")) draft.book.sitsOutIf = in.condition();
            }},
    Setting{"each side may raid", "each side may raid 2 times a battle",
            [](Draft& draft, Reader& in) {
                draft.book.raids = in.number();
                in.expectNoun("times");
                in.expect("a battle");
            }}};

const Setting* settingOn(const Line& line) {
    const Cursor in(line);
    if (in.at("for each")) return nullptr;
    for (const Setting& setting : kSettings)
        if (in.at(setting.opening)) return &setting;
    return nullptr;
}

[[noreturn]] void refuseLine(const Line& line, bool afterFault) {
    std::vector<std::string_view> openings{
        "option",           "rule",           "ruling",        "action",        "the war has",
        "each faction has", "each place has", "each army has", "each unit has", "a faction may be",
        "a place may be",   "an army may be", "a unit may be"};
    for (const std::string_view hook : namesOf(Hook{})) openings.push_back(hook);
    for (const Setting& setting : kSettings) openings.push_back(setting.opening);

    const std::string problem =
        Say::tr("%1 is no declaration or heading", inQuotes(line.opening()));
    const bool isStep = (isAmong(line.token(0).text, stepWords()) && !line.token(0).is("the"))
                        || isVerb(line.token(1));
    for (std::size_t length = isStep ? 0 : 5; length > 0; --length) {
        std::string typed = line.token(0).text;
        for (std::size_t i = 1; i < std::min(length, line.tokens.size()); ++i)
            typed += ' ' + line.token(i).text;
        if (const auto meant = nearest(typed, openings)) throw Fault(problem + didYouMean(*meant));
    }
    std::vector<std::string_view> hooks;
    for (const std::string_view hook : namesOf(Hook{}))
        if (line.token(0).is(hook.substr(0, hook.find(' ')))) hooks.push_back(hook);
    if (!hooks.empty() && !line.children.empty())
        throw Fault(problem + Say::tr("; use %1", alternatives(hooks)));
    throw Fault(problem
                    + Say::tr(R"(; indent a step under a heading such as "each turn", or begin a )"
                              R"(remark with "#")"),
                {}, afterFault && isStep);
}

void refuseChildren(Draft& draft, const Line& line) {
    if (line.children.empty()) return;
    draft.mistakes.add(
        line.children.front().number,
        Say::tr(R"(nothing can be indented under the declaration on line %1; move )"
                R"(this to the margin, or put it under a heading such as "each turn")",
                line.number));
    for (const Line& child : line.children)
        for (const Token& token : child.tokens) draft.mistakes.excuse(token.text);
}

/// Says whether it could be read.
bool readLine(Draft& draft, const Line& line, bool afterFault) {
    const std::size_t plans = draft.plans.size();
    const bool sound = draft.mistakes.attempt(line.number, [&] {
        Cursor in(line);
        if (declareBlock(draft, in)) return;
        if (!declareName(draft, in)) refuseLine(line, afterFault);
        refuseChildren(draft, line);
    });
    if (sound) return true;
    for (const Token& token : line.tokens)
        if (token.isWord()) draft.mistakes.excuse(token.text);
    if (draft.plans.size() == plans && !line.children.empty()) planStrayBlock(draft, line);
    return false;
}

void readSettings(Draft& draft, std::span<const Line> lines) {
    std::map<const Setting*, int> seen;
    for (const Line& line : lines) {
        const Setting* setting = settingOn(line);
        if (!setting) continue;
        draft.mistakes.attempt(line.number, [&] {
            if (const auto [first, isNew] = seen.try_emplace(setting, line.number); !isNew)
                throw Fault(Say::tr("%1 is already on line %2; take one of them out",
                                    inQuotes(setting->opening), first->second));
            Reader in(draft, nullptr, line);
            in.likeThis(setting->example);
            in.expect(setting->opening);
            setting->read(draft, in);
            in.finish();
        });
        refuseChildren(draft, line);
    }
}

} // namespace

void declare(Draft& draft, std::span<const Line> lines) {
    Rulebook& book = draft.book;
    book.hooks.fill(kAbsent);
    for (const char* name : {"lost", "absent"})
        declareAttribute(draft, {.name = name, .form = Attribute::Form::Mark, .owner = Kind::Unit});
    for (const char* name : {"land", "fleet"}) draft.routeCalled(name, 0);
    book.scoreIt = draft.newIt();
    book.score = draft.add({Op::Constant, Type::Number}, 0);

    std::set<int> faulty;
    bool lostHeading = false;
    for (const Line& line : lines) {
        if (settingOn(line)) {
            lostHeading = lostHeading || !line.children.empty();
        } else if (!readLine(draft, line, faulty.contains(line.number - 1))) {
            faulty.insert(line.number);
            lostHeading = lostHeading || !line.children.empty();
        }
    }
    for (const Trait& trait : builtInProperties()) draft.properties.add(trait);
    for (const Trait& trait : builtInMarks()) draft.marks.add(trait);
    readSettings(draft, lines);
    // A parameter may clash with a name that is declared below it.
    for (Plan& plan : draft.plans)
        for (const Local& parameter : plan.locals)
            draft.variable(plan, parameter.name, parameter.line);

    for (const Plan& plan : draft.plans)
        if (plan.isSound && plan.body.empty())
            draft.mistakes.add(
                plan.block.line,
                Say::tr("%1 has no steps; indent them under it", inQuotes(plan.block.name)),
                faulty.contains(plan.block.line + 1));
    if (book.hook(Hook::Turn) == kAbsent)
        draft.mistakes.add(1,
                           Say::tr(R"(the rulebook does not say what happens in a turn; add the )"
                                   R"(heading "each turn", with its steps indented under it)"),
                           lostHeading);
}

} // namespace albilande::rulebook
