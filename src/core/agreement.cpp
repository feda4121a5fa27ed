#include "core/agreement.h"

#include "core/spelling.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <vector>

namespace albilande {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;
constexpr std::array kAuxiliaries{Pair{"is", "are"}, Pair{"was", "were"}, Pair{"has", "have"},
                                  Pair{"does", "do"}};
constexpr std::array kPossessives{"its", "their", "his", "her"};
constexpr std::array kReflexives{"itself", "themselves", "himself", "herself"};
constexpr std::string_view kDeterminers = " the a an its their his her each every no your any ";
constexpr std::string_view kBodiesOfTroops =
    " army host levy league guard corps division legion horde brigade column fleet force regiment "
    "company battalion squadron troop band militia foot horse garrison ";
constexpr std::string_view kOwnArticle = "The ";
constexpr std::string_view kAdverbs = " then now still also never only always again first already "
                                      "no longer itself soon once duly ";
constexpr std::string_view kConjunctions =
    " and but or if when while that then so because as until unless once now where whether since "
    "though although only before after meanwhile yet which what why how ";
constexpr std::string_view kPrepositions =
    " of at to for from by with against in on near than over "
    "between upon under beside into off behind without ";
/// They end in s, and follow "and" or a name, but are no verbs.
constexpr std::string_view kNoVerbs = " its his this as others thus perhaps afterwards towards "
                                      "sometimes nevertheless besides yours ours theirs ";

bool isIn(std::string_view list, std::string_view word) {
    return list.find(' ' + lowered(word) + ' ') != std::string_view::npos;
}

bool isOfAWord(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '%' || letter == '-';
}

std::string inCaseOf(std::string_view old, std::string_view word) {
    return old[0] < 'a' ? capitalised(std::string(word)) : std::string(word);
}

std::optional<std::string> pluralAuxiliary(std::string_view word) {
    const auto* const pair = std::ranges::find(kAuxiliaries, lowered(word), &Pair::first);
    return pair == kAuxiliaries.end() ? std::nullopt : std::optional(inCaseOf(word, pair->second));
}

/// None unless the word looks like a verb for a singular subject.
std::optional<std::string> pluralVerb(std::string_view word) {
    if (word.empty() || word[0] < 'a') return std::nullopt;
    if (auto plural = pluralAuxiliary(word)) return plural;
    if (!word.ends_with('s') || word.ends_with("ss") || word.ends_with("us")
        || isIn(kNoVerbs, word))
        return std::nullopt;
    if (word.size() > 4 && word.ends_with("ies"))
        return std::string(word.substr(0, word.size() - 3)) + 'y';
    for (const std::string_view ending : {"sses", "shes", "ches", "xes", "zzes", "goes", "does"})
        if (word.ends_with(ending)) return std::string(word.substr(0, word.size() - 2));
    return std::string(word.substr(0, word.size() - 1));
}

/// A pattern as words, each with the spaces and marks that follow it.
class Clauses {
public:
    Clauses(std::string_view pattern, Manner manner) : m_manner(manner) {
        m_words.emplace_back();
        for (const char letter : pattern) {
            if (isOfAWord(letter) && (!m_words.back().after.empty() || m_words.size() == 1))
                m_words.emplace_back();
            (isOfAWord(letter) ? m_words.back().text : m_words.back().after) += letter;
        }
        m_words.emplace_back();
    }

    void agreeWith(std::string_view placeholder, std::string& name) {
        std::vector<std::size_t> uses;
        for (std::size_t at = 1; at + 1 < m_words.size(); ++at)
            if (m_words[at].text == placeholder) uses.push_back(at);
        if (uses.empty()) return;
        for (const std::size_t at : uses) agreeAt(at, name);
        const bool hasOwn = name.starts_with(kOwnArticle);
        if (hasOwn) name.erase(0, kOwnArticle.size());
        for (const std::size_t at : uses)
            if (hasOwn)
                m_words[at].text.insert(0, followsOn(at) ? "the " : "The ");
            else if (m_manner.takesThe && !isDetermined(name) && wantsArticle(at))
                m_words[at].text.insert(0, endsSentence(at - 1) ? "The " : "the ");
    }

    std::string text() const {
        std::string all;
        for (const auto& [text, after] : m_words) all += text + after;
        return all;
    }

private:
    struct Word {
        std::string text;
        std::string after;
    };

    bool endsSentence(std::size_t at) const {
        return m_words[at].text.empty()
               || m_words[at].after.find_first_of(".?!\n") != std::string::npos;
    }
    bool runsOn(std::size_t at) const { return m_words[at].after == " "; }
    bool isPossessive(std::size_t at) const {
        return (m_words[at].after == "'" || m_words[at].after == "’")
               && m_words[at + 1].text.size() <= 1;
    }

    /// Not after a colon, a bracket or a quotation mark, where a title keeps its capital.
    bool followsOn(std::size_t at) const {
        const std::string& gap = m_words[at - 1].after;
        return at > 1 && (gap == " " || gap == ", " || gap == "; ");
    }

    /// In a sentence, and not in a label such as "%1: 12".
    bool wantsArticle(std::size_t at) const {
        const std::string& before = m_words[at - 1].text;
        if (at > 1 && runsOn(at - 1) && !before.starts_with('%'))
            return !isIn(kDeterminers, before);
        return isPossessive(at) || (runsOn(at) && m_words[at + 1].text >= "a")
               || (m_words[at].after == ", " && m_words[at + 1].text >= "a");
    }

    void agreeAt(std::size_t at, std::string_view name) {
        if (isPossessive(at)) {
            if (m_manner.isPlural() && name.ends_with('s')) m_words[at + 1].text.clear();
            return;
        }
        if (m_manner.isPlural() && isAskedAbout(at))
            m_words[at - 1].text = *pluralAuxiliary(m_words[at - 1].text);
        if (m_manner.pronoun != Pronoun::It && isSubject(at)) agreeFrom(at);
    }

    /// "Whose side is %1 on?"
    bool isAskedAbout(std::size_t at) const {
        std::size_t last = at;
        while (!endsSentence(last)) ++last;
        return runsOn(at - 1) && pluralAuxiliary(m_words[at - 1].text)
               && m_words[last].after.starts_with('?');
    }

    /// Where a verb would be, after the word at `at`.
    std::size_t pastAdverbs(std::size_t at) const {
        do ++at;
        while (runsOn(at) && isIn(kAdverbs, m_words[at].text));
        return at;
    }

    bool isSubject(std::size_t at) const {
        if (!m_words[at].text.starts_with('%') || !runsOn(at)) return false;
        const Word& before = m_words[at - 1];
        if (before.text.empty() || !runsOn(at - 1) || isIn(kConjunctions, before.text)) return true;
        return !isIn(kPrepositions, before.text)
               && (pluralAuxiliary(m_words[pastAdverbs(at)].text)
                   || lowered(before.text) == "will");
    }

    /// Whether there was a verb after the word at `at` to change.
    bool changeVerbAfter(std::size_t at) {
        std::string& word = m_words[pastAdverbs(at)].text;
        const std::optional<std::string> plural = pluralVerb(word);
        if (plural && m_manner.isPlural()) word = *plural;
        return plural.has_value();
    }

    void changePronoun(std::size_t at) {
        std::string& word = m_words[at].text;
        for (const auto& forms : {kPossessives, kReflexives})
            if (lowered(word) == forms.front())
                word = inCaseOf(word, forms[static_cast<std::size_t>(m_manner.pronoun)]);
    }

    void agreeFrom(std::size_t subject) {
        const bool isPresent = changeVerbAfter(subject);
        std::size_t before = subject - 1;
        while (!endsSentence(before) && !isSubject(before)) --before;
        // Any that follow another subject are that one's.
        if (endsSentence(before))
            for (std::size_t at = before + 1; at < subject; ++at) changePronoun(at);
        for (std::size_t at = subject + 1; !endsSentence(at - 1) && !isSubject(at); ++at) {
            changePronoun(at);
            const std::string& word = m_words[at].text;
            const bool joins = (runsOn(at) && (word == "and" || word == "but" || word == "or"))
                               || m_words[at].after == ", ";
            if (joins && (isPresent || pluralAuxiliary(m_words[pastAdverbs(at)].text)))
                changeVerbAfter(at);
        }
    }

    Manner m_manner;
    std::vector<Word> m_words; ///< the first and the last have no text
};

} // namespace

bool isDetermined(std::string_view name) {
    const auto owns = [](std::string_view word) {
        return word.ends_with("'s") || word.ends_with("’s") || word.ends_with('\'')
               || word.ends_with("’");
    };
    return lowered(name).starts_with("the ") || std::ranges::any_of(wordsOf(name), owns);
}

Manner mannerOfTroops(std::string_view name) {
    const std::vector<std::string_view> words = wordsOf(name.substr(0, name.find(" of ")));
    if (words.empty()) return {};
    const std::string_view head = words.back();
    const bool isPlural = !isIn(kBodiesOfTroops, head) && words.size() > 1
                          && (pluralVerb(lowered(head)) || head.ends_with("men"));
    const bool isNumbered = std::isdigit(static_cast<unsigned char>(name.front())) != 0;
    return {isPlural ? Pronoun::They : Pronoun::It,
            !isDetermined(name) && (isNumbered || isPlural || isIn(kBodiesOfTroops, head))};
}

void agree(std::string& pattern, std::string_view placeholder, std::string& name, Manner manner) {
    if (manner == Manner{} && !name.starts_with(kOwnArticle)) return;
    Clauses clauses(pattern, manner);
    clauses.agreeWith(placeholder, name);
    pattern = clauses.text();
}

std::string withArticle(std::string name, Manner manner) {
    if (name.starts_with(kOwnArticle)) return name.replace(0, 1, "t");
    return manner.takesThe && !isDetermined(name) ? "the " + name : name;
}

} // namespace albilande
