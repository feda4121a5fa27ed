#pragma once

#include "rulebook/cursor.h"
#include "rulebook/draft.h"

namespace albilande::rulebook {

/// An expression that has been read.
struct Value : Shape {
    ExpressionId id = kAbsent;
    std::string_view text{};       ///< as it was typed
    bool isWhole = false;          ///< it is `sides`, `places` or the like, and nothing less
    const Local* picked = nullptr; ///< the variable that it is, or stands for
};

/// The end of a message about a group of the wrong kind, if there is an obvious way to the right
/// one.
std::string wayBetween(const Value& value, Kind wanted, const std::string& before = {});

/// What `it` is.
struct Subject {
    std::int32_t slot = 0;
    Shape shape{};
    const Local* picked = nullptr; ///< the variable of the pick whose option it is
};

/// Reads the expressions of a line into the draft, checking them as it goes. What a name means
/// decides how the words round it are read, so there is no tree of the syntax alone.
class Reader : public Cursor {
public:
    /// With no plan there are no variables.
    Reader(Draft& draft, Plan* plan, const Line& line);

    // From the loosest to the tightest.
    Value value();
    Value group();
    Value amount();
    Value product();
    Value term();

    /// The same, but it may be a bare word of that shape's.
    Value valueFor(const Shape& shape, Value (Reader::*level)() = &Reader::value);
    ExpressionId number() { return asNumber(group()); }
    ExpressionId things(std::initializer_list<Kind> kinds) { return asThings(group(), kinds); }
    /// What follows an `if`.
    ExpressionId condition();
    /// What follows `highest` or `lowest`, as something of which more is better.
    ExpressionId key(const Subject& subject, const Local* alias = nullptr);
    /// What follows a `by`.
    std::int32_t route();
    Text text();
    Text textIfAny() { return peek().isQuoted() ? text() : Text(); }
    /// The mark that is named next, which things of that shape must be able to have.
    const Trait& markFor(const Shape& shape);
    const Trait& propertyOf(const std::string& name, const Value& owner) const;
    void setSubject(const std::optional<Subject>& subject) { m_context.it = subject; }
    /// A mistake that need not stop the reading of the line.
    void report(const std::string& message) { m_draft.mistakes.add(line().number, message); }

    // Each throws a Fault unless the value is of that sort.
    static ExpressionId asNumber(const Value& value);
    ExpressionId asTruth(const Value& value) const;
    ExpressionId asThings(const Value& value, std::initializer_list<Kind> kinds);
    ExpressionId asShape(const Value& value, const Shape& shape);
    void needGroup(const Value& value) const;
    /// Learns the variable's shape from it, or else holds it to that.
    ExpressionId assigned(Local& variable, const Value& value);
    void teach(Local& variable, const Shape& shape);

    Value make(Op op, const Shape& shape, ExpressionId a = kAbsent, ExpressionId b = kAbsent,
               std::int32_t n = 0, ExpressionId c = kAbsent);
    ExpressionId constant(std::int32_t n);
    ExpressionId sum(Op op, ExpressionId a, ExpressionId b = kAbsent);
    ExpressionId negated(ExpressionId a) { return sum(Op::Subtract, constant(0), a); }
    ExpressionId truth(Op op, ExpressionId a, ExpressionId b = kAbsent);
    /// `sign` is one of = != < <= > >=.
    ExpressionId compared(ExpressionId a, std::string_view sign, ExpressionId b);
    Value valueOf(const Local& variable);
    Value troopNamed();

    /// Whether it is a variable, an option or a property of the war.
    bool isOwn(std::string_view name) const;
    /// Whether it could begin a value.
    bool isKnown(std::string_view name) const;
    /// `others` are more words that might have been meant.
    [[noreturn]] void unknownName(const std::string& name,
                                  std::span<const std::string_view> others = {}) const;

private:
    /// What the words round an expression say of it.
    struct Context {
        std::optional<Subject> it{};
        const Local* alias = nullptr; ///< a loop's variable, within the key that orders the loop
        Subject aliased{};
        bool inIf = false;    ///< with no brackets since
        bool inWhere = false; ///< the same
        bool saysAll = false;
        bool saysTotal = false;
        int nests = 0;
        int prefixes = 0;
    };

    // comparisons.cpp
    Value conjunction();
    Value negation();
    Value comparison();
    ExpressionId ordered(const Value& left, std::string_view sign);
    ExpressionId likeness(const Value& left, bool denied);
    ExpressionId likenessOfGroup(const Value& left, bool denied);
    std::optional<ExpressionId> pickedWord(const Value& left);
    bool atMarkOf(const Value& left) const;
    ExpressionId joinedTruth(const Value& left, const Value& right) const;

    // operators.cpp
    Value addition();
    Value arithmetic(Op op, const Value& left, const Value& right);
    bool continuesGroup(const Value& left) const;
    Value narrowed(const Value& left);
    Value combined(Op op, const Value& left, const Value& right);
    Value filtered(const Value& left);
    Value inRange(const Value& left);
    Context enter();

    // terms.cpp
    Value unlabelledTerm();
    Value bracketed();
    Value phraseWithOf();
    std::optional<Value> setPhrase();
    Value retreats(Op op);
    bool startsGroup(std::size_t ahead) const;
    bool comesLater(std::string_view word) const;

    // traits.cpp
    bool atMarkedGroup() const;
    Value marked();
    Value property(const std::string& name, const Value& owner);

    // bare_names.cpp
    Value bareName(const std::string& name);
    std::optional<Value> ownName(const std::string& name);
    std::optional<Value> standingName(const std::string& name);
    std::vector<std::string_view> everyName() const;
    Value everything(const std::string& name, Kind kind);
    Value valueOf(const Subject& subject);
    Local* local(std::string_view name) const { return m_plan ? m_plan->find(name) : nullptr; }

    // reader.cpp
    Text::Part shownPart(std::string_view inside);
    Value labelled(Value value, std::size_t start) const;

    Draft& m_draft;
    Plan* m_plan;
    Context m_context;
};

} // namespace albilande::rulebook
