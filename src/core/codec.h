#pragma once

#include "core/json_cursor.h"
#include "core/limits.h"
#include "core/lookup.h"
#include "core/say.h"

#include <nlohmann/json.hpp>
#include <variant>

namespace albilande {

/// A struct that lists its members once, in a static `fields(self, field)`, for both directions.
template <class T>
concept Record = requires(T& value) { T::fields(value, [](std::string_view, auto&) {}); };

/// Fails at that place, with a suggestion, if `word` names no value.
template <NamedEnum E>
E enumNamed(const auto& at, std::string_view word) {
    constexpr auto all = namesOf(E{});
    const auto found = named<E>(lowered(trimmed(word)));
    if (!found)
        at.fail(Say::tr("%1 is not known here%2", inQuotes(word),
                        hintFor(word, {all.begin(), all.end()})));
    return *found;
}

/// Turns records into JSON and back. Ids and enums are written by name; empty lists and texts,
/// absent values and false flags are left out. A variant's alternatives each have a `kKind`.
class Codec {
public:
    explicit Codec(const Scenario& scenario) : m_scenario(&scenario) {}

    static Json encode(int value) { return value; }
    static Json encode(bool value) { return value; }
    static Json encode(const std::string& value) { return value; }
    static Json encode(Dice value) { return toString(value); }
    static Json encode(NamedEnum auto value) { return nameOf(value); }
    Json encode(Identifier auto id) const { return (*m_scenario)[id].id; }

    template <class T>
    Json encode(const std::vector<T>& values) const {
        Json list = Json::array();
        for (const T& value : values) list.push_back(encode(value));
        return list;
    }

    template <class T>
    Json encode(const std::map<std::string, T>& values) const {
        Json object = Json::object();
        for (const auto& [key, value] : values) object.emplace(key, encode(value));
        return object;
    }

    /// Null for an absent value.
    template <class T>
    Json encode(const std::optional<T>& value) const {
        return value ? encode(*value) : Json();
    }

    template <Record T>
    Json encode(const T& record) const {
        Json object = Json::object();
        T::fields(record, [&]<class Member>(std::string_view key, const Member& member) {
            Json value = encode(member);
            const bool blank = value.is_string() ? value.get_ref<const std::string&>().empty()
                                                 : value.empty() || value == false;
            if (!blank || !kMayBeLeftOut<Member>) object.emplace(key, std::move(value));
        });
        return object;
    }

    template <class... Ts>
    Json encode(const std::variant<Ts...>& value) const {
        return std::visit(
            [this](const auto& record) {
                Json object = this->encode(record);
                object["kind"] = record.kKind;
                return object;
            },
            value);
    }

    /// `at` is a JsonCursor, or anything that is read in the same way.
    template <class T>
    T read(const auto& at) const {
        T value{};
        decode(at, value);
        return value;
    }

private:
    static void decode(const auto& at, int& value) {
        value = at.integer(-limits::kLargestNumber, limits::kLargestNumber);
    }
    static void decode(const auto& at, bool& value) { value = at.flag(); }
    static void decode(const auto& at, std::string& value) { value = at.text(); }
    static void decode(const auto& at, Dice& value) {
        const std::string_view text = at.text();
        const std::size_t d = std::min(text.find('d'), text.size());
        const auto count = parseInteger(text.substr(0, d));
        const auto sides = parseInteger(text.substr(std::min(d + 1, text.size())));
        if (!count || !sides || *count < 0 || *count > limits::kDiceInARoll || *sides < 1)
            at.fail(Say::tr("%1 is not dice", inQuotes(text)));
        value = {*count, *sides};
    }

    template <NamedEnum E>
    static void decode(const auto& at, E& value) {
        value = enumNamed<E>(at, at.text());
    }

    template <Identifier Id>
    void decode(const auto& at, Id& id) const {
        const std::string_view name = trimmed(at.text());
        const auto found = findId<Id>(*m_scenario, name);
        if (!found) at.fail(unknownId<Id>(*m_scenario, name));
        id = *found;
    }

    template <class T>
    void decode(const auto& at, std::vector<T>& values) const {
        const auto items = at.items();
        values.reserve(values.size() + items.size());
        for (const auto& item : items) decode(item, values.emplace_back());
    }

    template <class T>
    void decode(const auto& at, std::map<std::string, T>& values) const {
        for (const auto& [key, item] : at.members()) values.emplace(key, read<T>(item));
    }

    template <class T>
    void decode(const auto& at, std::optional<T>& value) const {
        decode(at, value.emplace());
    }

    template <Record T>
    void decode(const auto& at, T& record) const {
        T::fields(record, [&]<class Member>(std::string_view key, Member& member) {
            if constexpr (kMayBeLeftOut<Member>) {
                if (const auto found = at.find(key)) this->decode(*found, member);
            } else {
                this->decode(at[key], member);
            }
        });
    }

    template <class... Ts>
    void decode(const auto& at, std::variant<Ts...>& value) const {
        const std::string_view kind = at["kind"].text();
        const bool known =
            ((kind == Ts::kKind && (decode(at, value.template emplace<Ts>()), true)) || ...);
        if (!known) at["kind"].fail(Say::tr("%1 is not known here", inQuotes(kind)));
    }

    template <class T>
    static constexpr bool kMayBeLeftOut =
        std::same_as<T, bool> || requires(T value) { value.has_value(); } || std::ranges::range<T>;

    const Scenario* m_scenario;
};

} // namespace albilande
