#include "rulebook/characters.h"

#include <array>
#include <bit>

namespace albilande::rulebook {
namespace {

char32_t plainFor(char32_t code) {
    if (code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F) return ' ';
    // A blog sets the quotation mark after a digit as a double prime.
    if ((code >= 0x201C && code <= 0x201F) || code == 0x2033) return '"';
    if (code >= 0x2018 && code <= 0x201B) return '\'';
    return code;
}

char32_t smallLetterFor(char32_t code) {
    const auto between = [&](char32_t low, char32_t high) { return code >= low && code <= high; };
    if (between('A', 'Z') || between(0xC0, 0xDE) || between(0x391, 0x3AB) || between(0x410, 0x42F))
        return code + 0x20;
    if (between(0x400, 0x40F)) return code + 0x50;
    if (between(0x100, 0x12F) || between(0x132, 0x137) || between(0x14A, 0x177)) return code | 1U;
    if (between(0x139, 0x148) || between(0x179, 0x17E)) return code + (code & 1U);
    return code;
}

} // namespace

bool Character::isLetter() const {
    if (code < 0x80) return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z';
    if (code < 0x2000) return code >= 0xC0 && code != 0xD7 && code != 0xF7;
    return code >= 0x3040 && code < 0xD800;
}

bool Character::isUnprintable() const {
    return (code < ' ' && code != '\t') || code == 0x7F;
}

Character characterAt(std::string_view text, std::size_t at) {
    if (at >= text.size()) return {};
    const auto lead = static_cast<unsigned char>(text[at]);
    if (lead < 0x80) return {lead, 1};

    constexpr Character kBad{Character::kBroken, 1};
    constexpr std::array<char32_t, 5> kLeast{0, 0, 0x80, 0x800, 0x10000};
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || at + length > text.size()) return kBad;
    char32_t code = lead & (0x7FU >> length);
    for (const char next : text.substr(at + 1, length - 1)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80U) return kBad;
        code = code << 6U | (byte & 0x3FU);
    }
    if (code < kLeast[length] || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return kBad;
    return {plainFor(code), length};
}

void appendLowered(std::string& word, std::string_view text, std::size_t at) {
    const Character letter = characterAt(text, at);
    const char32_t lower = smallLetterFor(letter.code);
    if (letter.length == 1) {
        word += static_cast<char>(lower);
    } else if (letter.length == 2) {
        word += static_cast<char>(0xC0U | lower >> 6U);
        word += static_cast<char>(0x80U | (lower & 0x3FU));
    } else {
        word += text.substr(at, letter.length);
    }
}

} // namespace albilande::rulebook
