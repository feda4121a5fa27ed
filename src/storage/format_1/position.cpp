#include "storage/format_1/position.h"

#include "core/say.h"
#include "rules/state_json.h"

namespace albilande::format_1 {

using rulebook::Do;

void Position::enter(std::string_view name,
                     const std::function<bool(const rulebook::Step&)>& isIt) {
    for (const rulebook::Block& block : m_book.blocks) {
        if (block.form == rulebook::Block::Form::Ruling || block.name != name) continue;
        for (m_step = block.entry; m_step < block.end; ++m_step)
            if (const rulebook::Step& step = at(m_book.steps, m_step); isIt(step)) {
                Json& frame = m_frames.emplace_back();
                frame["in"] = keyOf(block);
                frame["line"] = step.line;
                return;
            }
    }
    throw Error(Say::tr("the rules could not have come to stand there"));
}

Position& Position::calling(std::string_view block, std::string_view rule, int earlierCalls) {
    enter(block, [&](const rulebook::Step& step) {
        return step.what == Do::Call && at(m_book.blocks, step.n).name == rule
               && earlierCalls-- == 0;
    });
    return *this;
}

Position& Position::asking(std::string_view block, std::string_view topic) {
    enter(block, [&](const rulebook::Step& step) {
        return (step.what == Do::Roll && at(m_book.rolls, step.n).topic == topic)
               || (step.what == Do::Pick && at(m_book.picks, step.n).topic == topic);
    });
    return *this;
}

Position& Position::fighting(std::string_view block, bool toAFinish) {
    enter(block, [&](const rulebook::Step& step) {
        return step.what == Do::Fight && (step.n == 1) == toAFinish;
    });
    m_frames.back()["fighting"] = true;
    return *this;
}

Position& Position::with(const std::string& variable, const std::string& id) {
    m_memory["variables"][m_frames.back()["in"]][variable].push_back(id);
    return *this;
}

Position& Position::with(const std::string& variable, int number) {
    m_memory["variables"][m_frames.back()["in"]][variable] = number;
    return *this;
}

Position& Position::looping(std::size_t taken, Json members) {
    const auto loop = std::ranges::find_if(m_book.loops, [&](const rulebook::Loop& each) {
        return each.over != rulebook::Loop::Over::Ever && each.begin < m_step && m_step < each.end;
    });
    if (loop == m_book.loops.end()) return *this;
    Json& progress =
        m_memory["loops"][keyOfLoop(m_book, static_cast<int>(loop - m_book.loops.begin()))];
    progress["next"] = taken;
    if (!members.is_null()) progress["members"] = std::move(members);
    return *this;
}

Position& Position::forTheBattle() {
    m_frames.back()["battle"] = m_memory["battle"] = 1;
    return *this;
}

Position& Position::leaving() {
    m_frames.back().erase("fighting");
    m_memory["leaving"] = true;
    return *this;
}

Position& Position::rolled(int total) {
    m_memory["passed"] = true;
    m_memory["roll"] = total;
    return *this;
}

void Position::store(Json& state) {
    if (m_frames.empty()) state["closing"] = true;
    state["frames"] = std::move(m_frames);
    state["memory"] = std::move(m_memory);
    state["afresh"] = true;
}

} // namespace albilande::format_1
