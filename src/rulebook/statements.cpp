#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/writer.h"

// Which step a line is, and what may be nested under it.

namespace albilande::rulebook {
namespace {

bool canBeTold(Do what) {
    return what == Do::Attack || (what >= Do::SetCounter && what <= Do::Advance);
}

bool hasVerb(const Line& line) {
    return std::ranges::any_of(line.tokens, isVerb) || line.has("longer");
}

std::string_view verbMeant(const std::string& word) {
    return nearest(word, {verbs().begin(), verbs().end()}).value_or("");
}

} // namespace

/// A rulebook may call something "stop" or "note", and then have it act.
bool Writer::beginsWithOwnName(const Line& line) {
    const Reader in = readerOf(line);
    const std::string& name = in.peek().text;
    const Token& next = in.peek(1);
    if (next.is("of")) return m_draft.properties.has(name);
    if (m_draft.marks.has(name) && in.isKnown(next.text) && hasVerb(line)) return true;
    const Local* variable = m_plan.find(name);
    const auto ofTheWar = m_draft.ofTheWar.find(name);
    const bool isGroup = variable
                             ? variable->shape.mayBe(Type::Group)
                             : ofTheWar != m_draft.ofTheWar.end() && ofTheWar->second.shape.kind;
    if (!isGroup || in.isOwn(next.text)) return false;
    return isVerb(next)
           || (next.isWord()
               && isAmong(next.text, names("is", "are", "plus", "except", "among", "where",
                                           "within", "with")));
}

void Writer::statement(const Line& line) {
    const StepId first = here();
    Reader in = readerOf(line);
    bool nests = false;
    const bool sound = attempt(line, [&] {
        const bool isSubject = beginsWithOwnName(line);
        if (!isSubject && in.takeEither("dice pick", "dice picks")) {
            nests = true;
            pick(in, nullptr);
        } else if (!isSubject && in.takeEither("roll", "rolls")) {
            nests = true;
            roll(in, nullptr);
        } else if (isSubject || !(plainStep(in) || wordyStep(in))) {
            nests = subjectStep(in);
        }
        if (!nests) in.finish();
    });
    if (!sound)
        underFaulty(line);
    else if (!nests)
        underSimple(line, first);
    m_afterFault = !sound;
}

/// The steps that begin with a word of their own, and say nothing.
bool Writer::plainStep(Reader& in) {
    const auto bare = [&](std::string_view phrase, Do what, std::int32_t n = 0) {
        if (!in.take(phrase)) return false;
        in.likeThis(phrase);
        emit({.what = what, .n = n}, in);
        return true;
    };
    if (in.take("let")) {
        let(in);
    } else if (in.at("set") || in.at("add") || in.at("take")) {
        amend(in);
    } else if (in.at("stop") || in.at("skip")) {
        leave(in);
    } else if (in.take("do")) {
        call(in);
    } else if (in.take("remove")) {
        in.likeThis("remove lost units of army");
        emit({.what = Do::Remove, .a = in.things({Kind::Army, Kind::Unit})}, in);
    } else if (in.take("advance")) {
        in.likeThis("advance 2");
        emit({.what = Do::Advance, .a = in.number()}, in);
    } else if (in.peek(2).is("again") && in.take("ask")) {
        const std::string& topic = in.word();
        in.next();
        item(m_draft.notes, emit({.what = Do::AskAgain}, in)).topic = topic;
    } else {
        return bare("done", Do::Return) || bare("fight to a finish", Do::Fight, 1)
               || bare("fight", Do::Fight) || bare("the war ends", Do::End)
               || bare("lay the table", Do::LayTable) || bare("drop the question", Do::DropQuestion)
               || bare("reveal", Do::Reveal);
    }
    return true;
}

/// The steps that are a few words and a quotation.
bool Writer::wordyStep(Reader& in) {
    const auto withText = [&](std::string_view phrase, Do what, std::string_view example) {
        if (!in.take(phrase)) return false;
        in.likeThis(example);
        emit({.what = what, .text = keep(what == Do::Draw ? in.textIfAny() : in.text())}, in);
        return true;
    };
    if (in.at("say") || in.at("note")) {
        emit({.what = Do::Say, .telling = telling(in)}, in);
        return true;
    }
    return withText("by hand", Do::ByHand, R"(by hand "Move the armies.")")
           || withText("the war is drawn", Do::Draw, R"(the war is drawn "Both are spent.")")
           || withText("the mission is", Do::SetMission, R"(the mission is "ambush")")
           || withText("brief", Do::Brief, R"(brief "It is raining.")")
           || withText("refuse", Do::Refuse, R"(refuse "that army is not on the map")");
}

/// Says whether the step has seen to the lines under it.
bool Writer::subjectStep(Reader& in) {
    const Token& first = in.peek();
    const bool opens = first.isWord() ? in.isKnown(first.text) || in.peek(1).is("of")
                                      : first.is("(") || (first.isQuoted() && in.peek(1).isWord());
    const bool slipsStep =
        !isVerb(in.peek(1)) && nearest(first.text, {stepWords().begin(), stepWords().end()});
    if (in.peek(1).is("=") || (!opens && (!hasVerb(in.line()) || slipsStep || !first.isWord())))
        unknownStep(in);

    const Value who = in.group();
    if (in.takeEither("rolls", "roll")) {
        roll(in, &who);
        return true;
    }
    if (in.at("secretly") || in.at("picks") || in.at("pick")) {
        pick(in, &who);
        return true;
    }
    if (change(in, who) || tableStep(in, who)) return false;

    if (in.at("is") || in.at("are"))
        throw Fault(Say::tr(R"(this is no step; to give a mark write "becomes", to take one away )"
                            R"("is no longer", and to test something begin with "if")"));
    const std::string problem = in.atEnd() ? Say::tr("%1 needs something to do", inQuotes(who.text))
                                           : Say::tr("%1 is not something that %2 can do",
                                                     inQuotes(in.peek().text), inQuotes(who.text));
    if (in.at("gains") || in.at("gets") || in.at("earns") || in.at("loses") || in.at("spends"))
        throw Fault(Say::tr(R"(%1; a counter changes as in "add 2 to gold of winner" or )"
                            R"("take 1 from gold of loser")",
                            problem));
    throw Fault(problem + hintFor(in.peek().text, {verbs().begin(), verbs().end() - 2}));
}

void Writer::unknownStep(Reader& in) {
    const Token& first = in.peek();
    const std::string shown = inQuotes(in.line().opening());
    if (in.peek(1).is("="))
        throw Fault(Say::tr("%1 is no step; write %2, or %3", shown,
                            inQuotes("let " + first.text + " = ..."),
                            inQuotes("set " + first.text + " to ...")));
    if (first.isQuoted())
        throw Fault(Say::tr(R"(a quotation by itself goes only under a roll or a pick; to put it )"
                            R"(in the chronicle, write "say" before it)"));
    if (in.at("+") || in.at("-"))
        throw Fault(Say::tr("a modifier must be indented under its roll"));
    if (in.at("or")) throw Fault(Say::tr(R"(an "or" must be indented under its "say")"));
    if (in.at("any") || in.at("why not") || in.line().has("prefers"))
        throw Fault(Say::tr("this line must be indented straight under its pick"));
    if (in.at("with"))
        throw Fault(Say::tr(R"("with" lines go only at the top of a ruling, before its steps)"));
    if (in.at("otherwise")) throw Fault(Say::tr("%1 is no step", shown) + didYouMean("else"));
    if (in.at("each") && in.peek(2).is("in"))
        throw Fault(Say::tr("%1 is no step", shown) + didYouMean("for each"));
    if (in.at("rule") || in.at("option") || in.at("each") || in.at("after") || in.at("before")
        || in.at("at the") || in.at("action") || in.at("ruling") || in.at("the war has")
        || in.at("the war lasts") || in.at("the score"))
        throw Fault(Say::tr("%1 is no step; headings and declarations begin at the margin", shown));

    const std::string problem = Say::tr("%1 is no step", shown);
    const std::vector<std::string_view> phrases{
        "the war ends",  "the war is drawn", "dice pick",         "the mission is",
        "lay the table", "by hand",          "drop the question", "ask ... again"};
    std::string typed = first.text;
    for (std::size_t i = 1; i < 4 && in.peek(i).isWord(); ++i) {
        typed += ' ' + in.peek(i).text;
        if (const auto meant = nearest(typed, phrases)) throw Fault(problem + didYouMean(*meant));
    }
    if (const auto meant = nearest(first.text, {stepWords().begin(), stepWords().end()});
        meant && *meant != first.text)
        throw Fault(problem + didYouMean(*meant));
    throw Fault(problem
                + Say::tr(R"(; a step begins with a word such as "let", "if" or "say", or with )"
                          R"(who acts, as in "winner takes field")"));
}

/// Whatever a faulty line might have named is not reported as unknown further on.
void Writer::excuseNamesOn(const Line& line) {
    for (std::size_t i = 0; i < line.tokens.size(); ++i) {
        const Token& after = line.token(i + 1);
        const bool named =
            (after.is("=") && i <= 1 && !line.token(0).is("if"))
            || ((after.is("in") || after.is("of")) && i <= 2 && line.token(0).text.starts_with('f'))
            || (i > 0 && line.token(i - 1).isWord()
                && verbMeant(line.token(i - 1).text) == "picks");
        if (named && line.token(i).isWord()) m_draft.mistakes.excuse(line.token(i).text);
        if (named && isArticle(line.token(i)) && after.isWord())
            m_draft.mistakes.excuse(after.text);
        if (i > 40) break;
    }
}

void Writer::underFaulty(const Line& line) {
    excuseNamesOn(line);
    // If it was meant for a roll, what reads the roll is not at fault.
    if (line.has("d") || line.has("rolls") || line.token(0).is("do")) {
        RollStep unread;
        unread.needs = m_draft.add({Op::Constant, Type::Number}, line.number);
        emit({.what = Do::Roll, .n = append(m_book.rolls, unread)}, line.number);
    }
    if (line.children.empty()) return;
    const auto verbAmong = [&](std::string_view verb) {
        return std::ranges::any_of(line.tokens, [&](const Token& token) {
            return token.isWord() && token.text.size() > 3 && verbMeant(token.text) == verb;
        });
    };
    const Token& child = line.children.front().token(0);
    if (verbAmong("picks")) {
        OpenPick unread;
        for (const Line& each : line.children) underPick(each, unread);
        for (const StepId exit : unread.exits) stepAt(exit).to = here();
    } else if (!line.has("d") && child.isWord() && !child.is("or")) {
        // It may have been meant for a loop, so a `stop` is in order.
        openLoop({Loop::Over::Times}, line);
        nest(line.children);
        closeLoop(line);
    }
}

void Writer::underSimple(const Line& line, StepId first) {
    Lines rest = line.children;
    if (rest.empty() || stepAt(first).what == Do::Say) return;
    const bool tellable = canBeTold(stepAt(first).what);
    if (tellable && (rest[0].token(0).is("say") || rest[0].token(0).is("note"))) {
        attempt(rest[0], [&] {
            Reader in = readerOf(rest[0]);
            const std::int32_t told = telling(in);
            stepAt(first).telling = told;
        });
        rest = rest.subspan(1);
    }
    if (rest.empty()) return;
    m_draft.mistakes.add(rest[0].number,
                         tellable ? Say::tr(R"(only one "say" or "note" can be nested in the step )"
                                            R"(on line %1; put this level with that step)",
                                            line.number)
                                  : Say::tr("nothing can be nested in the step on line %1; put "
                                            "this level with that step",
                                            line.number));
    if (rest[0].token(0).isWord()) nest(rest);
}

/// A `say` or a `note`, with the lines under it.
std::int32_t Writer::telling(Reader& in) {
    Telling told;
    told.isNote = in.next().is("note");
    in.likeThis(told.isNote ? R"(note "{army} rests" "It is winter")"
                            : R"(say "{army} rests" or "{army} went into camp.")");
    const auto readStories = [&](Reader& from) {
        while (!told.isNote && from.take("or")) told.stories.push_back(from.text());
        if (told.isNote && from.at("or"))
            throw Fault(Say::tr(R"(a "note" is left out of the story, so it has no "or"; write )"
                                R"("say")"));
        from.finish();
    };
    told.headline = in.text();
    told.detail = in.textIfAny();
    readStories(in);
    for (const Line& line : in.line().children) {
        const bool isStory = line.token(0).is("or") && line.children.empty();
        attempt(line, [&] {
            if (!isStory)
                throw Fault(Say::tr(R"(only lines of or "..." can be nested in a "say"; put steps )"
                                    R"(level with it)"));
            Reader story = readerOf(line);
            readStories(story);
        });
        if (!isStory) excuseNamesOn(line);
    }
    return append(m_book.tellings, std::move(told));
}

} // namespace albilande::rulebook
