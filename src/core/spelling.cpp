#include "core/spelling.h"

#include "core/say.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace albilande {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
constexpr std::size_t kLongestQuoted = 60;

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

} // namespace

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kSpaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpaces) + 1 - first);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size())))
        words.push_back(text.substr(0, text.find_first_of(kSpaces)));
    return words;
}

std::string inQuotes(std::string_view text) {
    if (text.size() <= kLongestQuoted) return '"' + std::string(text) + '"';
    std::size_t cut = kLongestQuoted;
    while (cut > 0 && continuesCharacter(text[cut])) --cut;
    return '"' + std::string(text.substr(0, cut)) + "...\"";
}

std::string alternatives(const std::vector<std::string_view>& words) {
    const std::size_t shown = std::min<std::size_t>(words.size(), 16);
    std::string text;
    for (std::size_t i = 0; i < shown; ++i) {
        if (i > 0) text += i + 1 == words.size() ? Say::tr(" or ") : ", ";
        text += words[i];
    }
    if (shown < words.size()) text += Say::tr(" or one of %1 more", words.size() - shown);
    return text;
}

std::optional<std::string_view> nearest(std::string_view word,
                                        const std::vector<std::string_view>& candidates) {
    if (word.size() > kLongestQuoted) return std::nullopt;
    const std::string typed = lowered(word);
    std::optional<std::string_view> best;
    std::size_t toBeat = (word.size() + 2) / 3 + 1;
    for (const std::string_view candidate : candidates) {
        const std::size_t distance = editDistance(typed, lowered(candidate));
        if (distance >= toBeat) continue;
        toBeat = distance;
        best = candidate;
    }
    return best;
}

std::string hintFor(std::string_view word, const std::vector<std::string_view>& candidates) {
    if (candidates.empty()) return {};
    if (const auto close = nearest(word, candidates))
        return Say::tr("; did you mean %1?", inQuotes(*close));
    return Say::tr("; use %1", alternatives(candidates));
}

std::optional<std::vector<int>> parseIntegers(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, ',', ' ');
    std::vector<int> numbers;
    for (const std::string_view word : wordsOf(spaced)) {
        const auto number = parseInteger(word);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

std::string commaList(const std::vector<int>& numbers) {
    std::string text;
    for (const int number : numbers) text += (text.empty() ? "" : ",") + std::to_string(number);
    return text;
}

} // namespace albilande
