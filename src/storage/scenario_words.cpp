#include "core/say.h"
#include "core/spelling.h"
#include "rulebook/rulebook.h"
#include "storage/period.h"
#include "storage/scenario_draft.h"

#include <nlohmann/json.hpp>

namespace albilande {
namespace {

constexpr std::size_t kMostPhrases = 200;

/// These go into the rulebook's quotations and the program's sentences, where some signs mean more.
std::string readPhrase(const JsonCursor& at) {
    std::string phrase = ScenarioDraft::readName(at);
    for (const std::string_view sign : {"\"", "“", "”", "„", "‟", "″", "{", "}", "%"})
        if (phrase.find(sign) != std::string::npos)
            at.fail(Say::tr("cannot hold the sign %1", sign));
    return phrase;
}

Noun readOneAndMany(const JsonCursor& at) {
    if (!at.json().is_array() || at.json().size() != 2)
        at.failExpecting(Say::tr(R"(the word for one and for many, such as ["city", "cities"])"));
    return {readPhrase(at.items()[0]), readPhrase(at.items()[1])};
}

void readGlossary(ScenarioDraft& draft, const JsonCursor& at) {
    const auto members = at.members();
    if (members.size() > kMostPhrases)
        at.fail(Say::tr("there are %1, and the limit is %2", members.size(), kMostPhrases));
    for (const auto& member : members)
        draft.problems.attempt([&] {
            const std::string phrase = lowered(trimmed(member.first));
            if (phrase.empty() || phrase.front() < 'a' || phrase.front() > 'z')
                at.fail(Say::tr("%1 must begin with a letter from A to Z", inQuotes(member.first)));
            draft.scenario.words.glossary[phrase] = readPhrase(member.second);
        });
}

void addNoun(Glossary& glossary, const Noun& usual, const Noun& own) {
    if (own.one.empty() || usual.one.empty() || usual == own) return;
    glossary.emplace(lowered(usual.one), own.one);
    glossary.emplace(lowered(usual.many), own.many);
}

/// As with its stock, a scenario with no period has the home period's.
const std::string& usualMapHeading() {
    static const auto kHeading = periodNamed(kHomePeriod)["words"]["map"].get<std::string>();
    return kHeading;
}

} // namespace

void readWords(ScenarioDraft& draft, const JsonCursor& root) {
    Problems& problems = draft.problems;
    OwnWords& words = draft.scenario.words;
    problems.optional(root, "words", [&](const JsonCursor& at) {
        problems.allowOnly(at, {"faction", "region", "place", "card", "map", "instead", "voice"});
        const auto noun = [&](std::string_view key) {
            Noun own;
            problems.optional(at, key, [&](const JsonCursor& pair) { own = readOneAndMany(pair); });
            return own;
        };
        problems.optional(at, "instead",
                          [&](const JsonCursor& list) { readGlossary(draft, list); });
        problems.optional(at, "map", [&](const JsonCursor& title) {
            words.map = ScenarioDraft::readName(title);
        });
        problems.optional(at, "voice", [&](const JsonCursor& name) {
            words.voice = lowered(trimmed(name.text()));
            std::vector<std::string_view> known(shippedPeriods().begin(), shippedPeriods().end());
            known.emplace_back("plain");
            if (std::ranges::count(known, words.voice) == 0)
                name.fail(Say::tr("there is no voice called %1%2", inQuotes(name.text()),
                                  hintFor(words.voice, known)));
        });
        words.faction = noun("faction");
        words.place = noun("place");
        addNoun(words.glossary, {"region", "regions"}, noun("region"));
        addNoun(words.glossary, {"card", "cards"}, noun("card"));
        // They are not the deck's cards.
        if (words.glossary.contains("card"))
            for (const char* const kept : {"terrain card", "terrain cards"})
                words.glossary.emplace(kept, kept);
    });
    if (words.map.empty()) words.map = usualMapHeading();
}

std::string inOwnWords(const Rulebook& shipped, const OwnWords& words) {
    Glossary glossary = words.glossary;
    addNoun(glossary, shipped.faction, words.faction);
    if (glossary.empty()) return shipped.source;
    std::string text;
    for (std::string_view rest = shipped.source; !rest.empty();) {
        const std::size_t open = std::min(rest.find_first_of("\"#"), rest.size() - 1);
        const bool quoted = rest[open] == '"';
        const std::size_t close =
            std::min(rest.find(quoted ? '"' : '\n', open + 1), rest.size() - 1);
        const std::string_view part = rest.substr(open, close + 1 - open);
        text += rest.substr(0, open);
        text += quoted ? reworded(part, glossary) : std::string(part);
        rest.remove_prefix(close + 1);
    }
    return text;
}

} // namespace albilande
