#pragma once

#include "core/codec.h"
#include "core/say.h"
#include "storage/problems.h"

namespace albilande {

/// A scenario as far as it has been read, and what is wrong with it so far.
struct ScenarioDraft {
    Scenario scenario;
    Problems problems;

    template <class T>
    T read(const JsonCursor& at) const {
        return Codec(scenario).read<T>(at);
    }

    template <class T>
    void optional(const JsonCursor& object, std::string_view key, T& value) {
        problems.optional(object, key, [&](const JsonCursor& at) { value = read<T>(at); });
    }

    /// Checks an entry's id and adds it to its list. It stays there whatever else is wrong with
    /// it, so that one mistake is not reported again wherever the entry is named.
    template <Identifier Id, class Entry>
    Entry& add(IdVector<Id, Entry>& list, const JsonCursor& at) {
        const std::string id = readName(at["id"]);
        if (findId<Id>(scenario, id))
            at["id"].fail(Say::tr("%1 is the id of an earlier entry", inQuotes(id)));
        problems.attempt([&] { refusePlayWord(at["id"]); });
        list.emplace_back().id = id;
        return list.back();
    }

    /// "weight" is for every case that "weights" does not name.
    template <NamedEnum E>
    Weights<E> readWeights(const JsonCursor& at) {
        constexpr int kHeaviestWeight = 1000;
        Weights<E> weights;
        const auto usual = at.find("weight");
        weights.each.fill(usual ? usual->integer(0, kHeaviestWeight) : 1);
        problems.optional(at, "weights", [&](const JsonCursor& table) {
            constexpr auto all = namesOf(E{});
            problems.allowOnly(table, {all.begin(), all.end()});
            for (const auto& [name, weight] : table.members())
                if (const auto value = named<E>(name))
                    weights[*value] = weight.integer(0, kHeaviestWeight);
        });
        return weights;
    }

    /// One trimmed line of text that is not empty.
    static std::string readName(const JsonCursor& at);
    static std::uint32_t readColour(const JsonCursor& at);
    std::string readPictureName(const JsonCursor& at) const;
    StartingValues readStartingValues(const JsonCursor& owner);
    static void refusePlayWord(const JsonCursor& id);
};

// The parts of a scenario, in the order in which they must be read.
void readWords(ScenarioDraft& draft, const JsonCursor& root);
void readLook(ScenarioDraft& draft, const JsonCursor& root);
void readTroops(ScenarioDraft& draft, const JsonCursor& root);
void readFactions(ScenarioDraft& draft, const JsonCursor& root);
void readCards(ScenarioDraft& draft, const JsonCursor& root);
void readMissions(ScenarioDraft& draft, const JsonCursor& root);
void readLandscape(ScenarioDraft& draft, const JsonCursor& root);
void readMap(ScenarioDraft& draft, const JsonCursor& root);
void readArmies(ScenarioDraft& draft, const JsonCursor& root);

std::shared_ptr<const Flag> readFlag(ScenarioDraft& draft, const JsonCursor& at);

/// The text of a shipped rulebook, with what it says in quotes put into the scenario's words.
std::string inOwnWords(const rulebook::Rulebook& shipped, const OwnWords& words);

/// How the map is drawn, if the scenario does not say.
MapForm usualForm(const Scenario& scenario);

} // namespace albilande
