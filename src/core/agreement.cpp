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
constexpr std::array kPronouns{Pair{"its", "their"}, Pair{"itself", "themselves"}};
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

template <std::size_t N>
std::optional<std::string> swapped(const std::array<Pair, N>& pairs, std::string_view word) {
    const auto pair = std::ranges::find(pairs, lowered(word), &Pair::first);
    if (pair == pairs.end()) return std::nullopt;
    std::string plural(pair->second);
    if (word[0] < 'a') plural[0] = static_cast<char>(plural[0] - 'a' + 'A');
    return plural;
}

/// None unless the word looks like a verb for a singular subject.
std::optional<std::string> pluralVerb(std::string_view word) {
    if (word.empty() || word[0] < 'a') return std::nullopt;
    if (auto plural = swapped(kAuxiliaries, word)) return plural;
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
    explicit Clauses(std::string_view pattern) {
        m_words.emplace_back();
        for (const char letter : pattern) {
            if (isOfAWord(letter) && (!m_words.back().after.empty() || m_words.size() == 1))
                m_words.emplace_back();
            (isOfAWord(letter) ? m_words.back().text : m_words.back().after) += letter;
        }
        m_words.emplace_back();
    }

    void agreeWith(std::string_view placeholder, std::string_view name) {
        for (std::size_t at = 1; at + 1 < m_words.size(); ++at) {
            if (m_words[at].text != placeholder) continue;
            if (isPossessive(at) && name.ends_with('s')) m_words[at + 1].text.clear();
            if (isPossessive(at)) continue;
            if (isAskedAbout(at))
                m_words[at - 1].text = *swapped(kAuxiliaries, m_words[at - 1].text);
            if (isSubject(at)) agreeFrom(at);
        }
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

    /// "Whose side is %1 on?"
    bool isAskedAbout(std::size_t at) const {
        std::size_t last = at;
        while (!endsSentence(last)) ++last;
        return runsOn(at - 1) && swapped(kAuxiliaries, m_words[at - 1].text)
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
               && (swapped(kAuxiliaries, m_words[pastAdverbs(at)].text)
                   || lowered(before.text) == "will");
    }

    /// Whether there was a verb after the word at `at` to change.
    bool changeVerbAfter(std::size_t at) {
        std::string& word = m_words[pastAdverbs(at)].text;
        const std::optional<std::string> plural = pluralVerb(word);
        if (plural) word = *plural;
        return plural.has_value();
    }

    void changePronoun(std::size_t at) {
        if (const auto plural = swapped(kPronouns, m_words[at].text)) m_words[at].text = *plural;
    }

    void agreeFrom(std::size_t subject) {
        const bool isPresent = changeVerbAfter(subject);
        for (std::size_t at = subject - 1; !endsSentence(at) && !isSubject(at); --at)
            changePronoun(at);
        for (std::size_t at = subject + 1; !endsSentence(at - 1) && !isSubject(at); ++at) {
            changePronoun(at);
            const std::string& word = m_words[at].text;
            const bool joins = (runsOn(at) && (word == "and" || word == "but" || word == "or"))
                               || m_words[at].after == ", ";
            if (joins && (isPresent || swapped(kAuxiliaries, m_words[pastAdverbs(at)].text)))
                changeVerbAfter(at);
        }
    }

    std::vector<Word> m_words; ///< the first and the last have no text
};

} // namespace

std::string withPlural(std::string_view pattern, std::string_view placeholder,
                       std::string_view name) {
    Clauses clauses(pattern);
    clauses.agreeWith(placeholder, name);
    return clauses.text();
}

} // namespace albilande
