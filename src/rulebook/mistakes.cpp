#include "rulebook/mistakes.h"

#include "core/spelling.h"

namespace albilande::rulebook {

void Mistakes::add(int line, const Fault& fault) {
    if (m_closed.contains(line)) return;
    m_lines.insert(line);
    m_entries.push_back({{line, fault.what()}, fault.unknown, fault.follows});
}

void Mistakes::add(int line, const std::string& message, bool follows) {
    add(line, Fault(message, {}, follows));
}

void Mistakes::addLast(int line, const std::string& message) {
    add(line, message);
    m_closed.insert(line);
}

void Mistakes::addIfAlone(int line, const std::string& message) {
    if (!m_lines.contains(line)) add(line, message);
}

std::optional<std::string_view> Mistakes::closest(std::string_view word,
                                                  std::vector<std::string_view> candidates) {
    if (!maySuggest()) return std::nullopt;
    m_compared += candidates.size() * (1 + word.size() * word.size() / 100);
    // Any one letter is a slip away from any other, and is no help.
    std::erase_if(candidates, [&](std::string_view each) {
        return each == word || each.size() < 2 || each.size() > 2 * word.size() + 1;
    });
    return nearest(word, candidates);
}

std::vector<Mistake> Mistakes::listed() const {
    std::vector<Mistake> all;
    for (const Entry& entry : m_entries)
        if (!entry.follows && (entry.unknown.empty() || !m_excused.contains(entry.unknown)))
            all.push_back(entry.mistake);
    if (all.empty())
        for (const Entry& entry : m_entries) all.push_back(entry.mistake);
    std::ranges::stable_sort(all, {}, &Mistake::line);
    const auto repeats = std::ranges::unique(all, [](const Mistake& a, const Mistake& b) {
        return a.line == b.line && a.message == b.message;
    });
    all.erase(repeats.begin(), repeats.end());
    return all;
}

} // namespace albilande::rulebook
