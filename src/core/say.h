#pragma once

#include <array>
#include <concepts>
#include <span>
#include <string>
#include <string_view>

namespace albilande {

/// Words for the player from the layers that have no Qt, in a form that lupdate gathers.
class Say {
// Never compiled. It tells lupdate, which reads every branch, what to file these words under.
#ifdef ALBILANDE_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Say)
#endif

public:
    using Translator = std::string (*)(const char* english);

    /// Set it before any other thread starts. Without one, everything is in English.
    static void translateWith(Translator translator);

    /// Fills %1 to %9 in one pass, so that a "%2" in somebody's name stays as it is.
    template <class... Parts>
    static std::string tr(const char* pattern, const Parts&... parts) {
        return filled(pattern, std::array<std::string, sizeof...(Parts)>{textOf(parts)...});
    }

    /// Marks words that go through `tr` later, if they are ever shown.
    static constexpr const char* later(const char* pattern) { return pattern; }

private:
    static std::string textOf(std::string_view text) { return std::string(text); }
    static std::string textOf(std::integral auto number) { return std::to_string(number); }
    template <class Text>
        requires requires(Text text) { text.toStdString(); }
    static std::string textOf(const Text& text) {
        return text.toStdString();
    }

    static std::string filled(const char* pattern, std::span<const std::string> parts);
};

} // namespace albilande
