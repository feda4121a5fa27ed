#pragma once

#include <string>
#include <string_view>

namespace albilande::rulebook {

struct Character {
    static constexpr char32_t kBroken = 0x110000; ///< a byte that is not UTF-8

    char32_t code = 0; ///< 0 past the end; curly quotes and special spaces are plain ones
    std::size_t length = 0;

    bool isSpace() const { return code == ' ' || code == '\t'; }
    bool isDigit() const { return code >= '0' && code <= '9'; }
    bool isLetter() const;
    /// A word processor turns a minus between spaces into a dash.
    bool isMinus() const { return code == '-' || code == 0x2013 || code == 0x2212; }
    bool isUnprintable() const;
};

Character characterAt(std::string_view text, std::size_t at);
/// Folds the Latin, Greek and Cyrillic alphabets, whatever the locale.
void appendLowered(std::string& word, std::string_view text, std::size_t at);

} // namespace albilande::rulebook
