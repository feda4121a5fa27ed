#include "core/own_words.h"

#include "core/spelling.h"

#include <algorithm>

namespace albilande {
namespace {

bool isSmallLetter(char letter) {
    return letter >= 'a' && letter <= 'z';
}

/// `text` is in lower case, and begins with `word`.
const Glossary::value_type* longestPhrase(std::string_view text, std::string_view word,
                                          const Glossary& glossary) {
    const Glossary::value_type* found = nullptr;
    for (auto entry = glossary.lower_bound(word);
         entry != glossary.end() && entry->first.starts_with(word); ++entry)
        if (const std::size_t end = entry->first.size();
            text.starts_with(entry->first) && (end == text.size() || !isSmallLetter(text[end])))
            found = &*entry;
    return found;
}

std::string likeInCase(std::string_view old, std::string phrase) {
    if (isSmallLetter(old.front())) return phrase;
    if (old.size() == 1 || std::ranges::any_of(old, isSmallLetter)) return capitalised(phrase);
    for (char& letter : phrase) letter = capitalised({letter}).front();
    return phrase;
}

void mendArticle(std::string& before, std::string_view next) {
    if (!before.ends_with(' ')) return;
    const std::string ending = lowered(before.substr(std::max<std::size_t>(before.size(), 4) - 4));
    const auto endsWith = [&](std::string_view article) {
        return ending.ends_with(article)
               && (ending == article || !isSmallLetter(ending[ending.size() - article.size() - 1]));
    };
    const std::string word = lowered(next);
    const bool vowel = word.find_first_of("aeiou") == 0 && !word.starts_with("uni");
    if (vowel && endsWith("a ")) before.insert(before.size() - 1, "n");
    if (!vowel && endsWith("an ")) before.erase(before.size() - 2, 1);
}

} // namespace

std::string reworded(std::string_view text, const Glossary& glossary) {
    const std::string lower = lowered(text);
    std::string result;
    for (std::size_t at = 0; at < text.size();) {
        const std::string_view rest = std::string_view(lower).substr(at);
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, isSmallLetter));
        const auto* const phrase = word.empty() ? nullptr : longestPhrase(rest, word, glossary);
        if (phrase) {
            mendArticle(result, phrase->second);
            result += likeInCase(text.substr(at, phrase->first.size()), phrase->second);
            at += phrase->first.size();
            continue;
        }
        const std::size_t kept = rest.front() == '{' ? std::min(rest.find('}'), rest.size())
                                                     : std::max<std::size_t>(word.size(), 1);
        result += text.substr(at, kept);
        at += kept;
    }
    return result;
}

} // namespace albilande
