#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace albilande {

/// The photos that phones take.
class HeicPlugin {
public:
    static constexpr auto kName = "heic";

    /// A colour space that is given by numbers, and not by a profile.
    struct Colours {
        std::array<std::array<float, 2>, 4> points; ///< white, red, green and blue, as x and y
        std::optional<float> gamma;                 ///< none for the curve of sRGB
    };

    /// All but the pixels.
    struct Heading {
        int width = 0;
        int height = 0;
        bool alpha = false;
        bool premultiplied = false;
        std::string profile{}; ///< ICC
        std::optional<Colours> colours{};
    };

    /// The right way up, as bytes of red, green, blue and any alpha.
    struct Pixels {
        std::shared_ptr<const std::uint8_t> bytes;
        int width = 0;
        int height = 0;
        int stride = 0;
    };

    virtual ~HeicPlugin() = default;
    virtual Heading headingOf(std::string_view file) const = 0;
    virtual Pixels pixelsOf(std::string_view file) const = 0;
};

} // namespace albilande
