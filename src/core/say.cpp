#include "core/say.h"

namespace albilande {

namespace {

Say::Translator& translatorInUse() {
    static Say::Translator translator = [](const char* english) { return std::string(english); };
    return translator;
}

} // namespace

void Say::translateWith(Translator translator) {
    translatorInUse() = translator;
}

std::string Say::filled(const char* pattern, std::span<const std::string> parts) {
    const std::string words = translatorInUse()(pattern);
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const auto part =
            words[i] == '%' ? static_cast<std::size_t>(words[i + 1] - '1') : parts.size();
        if (part < parts.size()) {
            text += parts[part];
            ++i;
        } else {
            text += words[i];
        }
    }
    return text;
}

} // namespace albilande
