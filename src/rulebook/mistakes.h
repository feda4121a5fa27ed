#pragma once

#include "core/error.h"
#include "rulebook/compile.h"

#include <set>

namespace albilande::rulebook {

/// Gives up the reading of one line.
struct Fault : Error {
    explicit Fault(const std::string& message, std::string word = {}, bool isEcho = false)
        : Error(message), unknown(std::move(word)), follows(isEcho) {}

    std::string unknown; ///< the word that could not be found, if that is the trouble
    bool follows;        ///< it probably comes of another mistake
};

/// Gathers a rulebook's mistakes, and leaves out those that only follow from others.
class Mistakes {
public:
    void add(int line, const Fault& fault);
    void add(int line, const std::string& message, bool follows = false);
    /// For a line that could not be read properly, so that nothing else is said of it.
    void addLast(int line, const std::string& message);
    /// For what is found by looking at the whole, which a line's own mistake may explain.
    void addIfAlone(int line, const std::string& message);
    /// A faulty line may have been meant to bring in this name.
    void excuse(const std::string& name) { m_excused.insert(name); }

    /// Runs `read`, and says whether it got to the end.
    template <class Read>
    bool attempt(int line, const Read& read) {
        try {
            read();
            return true;
        } catch (const Fault& fault) {
            add(line, fault);
            return false;
        }
    }

    /// Like `nearest`, but it gives up on a text with thousands of mistakes and names.
    std::optional<std::string_view> closest(std::string_view word,
                                            std::vector<std::string_view> candidates);
    bool maySuggest() const { return m_compared < kMostComparisons; }
    bool maySearch() const { return m_entries.size() < kMostAdvised; }

    std::vector<Mistake> listed() const;

private:
    static constexpr std::size_t kMostComparisons = 100'000;
    static constexpr std::size_t kMostAdvised = 100;

    struct Entry {
        Mistake mistake;
        std::string unknown;
        bool follows = false;
    };

    std::vector<Entry> m_entries;
    std::set<int> m_lines;
    std::set<int> m_closed;
    std::set<std::string> m_excused;
    std::size_t m_compared = 0;
};

} // namespace albilande::rulebook
