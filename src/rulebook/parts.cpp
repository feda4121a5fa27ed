#include "rulebook/parts.h"

#include "rulebook/draft.h"

namespace albilande::rulebook {
namespace {

struct PartList {
    const Rulebook& book;
    std::vector<ExpressionId> all{};

    void add(ExpressionId id) {
        if (id == kAbsent) return;
        all.push_back(id);
        const Expression& expression = item(book.expressions, id);
        addEach(expression.a, expression.b, expression.c);
    }
    void add(const Text& text) {
        for (const Text::Part& part : text.parts) add(part.shown);
    }
    void add(const Telling& told) { addEach(told.headline, told.detail, told.stories); }
    void add(const Loop& loop) { addEach(loop.a, loop.b); }
    void add(const AttackStep& step) { addEach(step.attacker, step.target, step.at, step.from); }
    void add(const RollModifier& line) {
        addEach(line.amount, line.forEach, line.condition, line.why);
    }
    void add(const Preference& line) { addEach(line.condition, line.weight, line.motive); }
    void add(const Obstacle& line) { addEach(line.places, line.reason); }
    void add(const OptionLine& line) {
        addEach(line.things, line.lowest, line.highest, line.condition, line.label, line.detail,
                line.button);
    }
    void add(const RollStep& step) {
        addEach(step.who, step.question, step.button, step.notes, step.count, step.sides,
                step.needs, step.modifiers);
    }
    void add(const PickStep& step) {
        addEach(step.who, step.question, step.notes, step.options, step.preferences,
                step.obstacles);
    }
    template <class T>
    void add(const std::vector<T>& list) {
        for (const T& each : list) add(each);
    }
    void addEach(const auto&... each) { (add(each), ...); }
};

} // namespace

std::vector<ExpressionId> partsOf(const Rulebook& book, ExpressionId whole) {
    PartList parts{book};
    parts.add(whole);
    return std::move(parts.all);
}

std::vector<ExpressionId> partsOf(const Rulebook& book, const Step& step) {
    PartList parts{book};
    parts.addEach(step.a, step.b, step.c);
    if (step.text != kAbsent) parts.add(item(book.texts, step.text));
    if (step.telling != kAbsent) parts.add(item(book.tellings, step.telling));
    if (step.what == Do::BeginLoop) parts.add(item(book.loops, step.n));
    if (step.what == Do::Roll) parts.add(item(book.rolls, step.n));
    if (step.what == Do::Pick) parts.add(item(book.picks, step.n));
    if (step.what == Do::Attack) parts.add(item(book.attacks, step.n));
    return std::move(parts.all);
}

Asking* askingOf(Rulebook& book, const Step& step) {
    if (step.what == Do::Roll) return &item(book.rolls, step.n);
    return step.what == Do::Pick ? &item(book.picks, step.n) : nullptr;
}

} // namespace albilande::rulebook
