#include "plugins/heic/heic_plugin.h"

#include "plugins/entry.h"

#include <libheif/heif.h>
#include <stdexcept>

namespace albilande {
namespace {

template <auto release>
struct Releaser {
    void operator()(auto* thing) const { release(thing); }
};

template <class Thing, auto release>
using Owned = std::unique_ptr<Thing, Releaser<release>>;

void check(const heif_error& error) {
    if (error.code != heif_error_Ok) throw std::runtime_error(error.message);
}

struct MainImage {
    explicit MainImage(std::string_view file) {
        check(heif_context_read_from_memory_without_copy(context.get(), file.data(), file.size(),
                                                         nullptr));
        heif_image_handle* found = nullptr;
        check(heif_context_get_primary_image_handle(context.get(), &found));
        handle.reset(found);
    }

    Owned<heif_context, heif_context_free> context{heif_context_alloc()};
    Owned<heif_image_handle, heif_image_handle_release> handle;
};

std::optional<float> gammaOf(heif_transfer_characteristics curve) {
    switch (curve) {
    case heif_transfer_characteristic_linear: return 1.0F;
    case heif_transfer_characteristic_ITU_R_BT_470_6_System_M: return 2.2F;
    case heif_transfer_characteristic_ITU_R_BT_470_6_System_B_G: return 2.8F;
    default: return std::nullopt;
    }
}

std::optional<HeicPlugin::Colours> coloursOf(const heif_image_handle* handle) {
    heif_color_profile_nclx* found = nullptr;
    if (heif_image_handle_get_nclx_color_profile(handle, &found).code != heif_error_Ok)
        return std::nullopt;
    const Owned<heif_color_profile_nclx, heif_nclx_color_profile_free> nclx(found);
    if (nclx->color_primaries == heif_color_primaries_unspecified) return std::nullopt;
    return HeicPlugin::Colours{{{{nclx->color_primary_white_x, nclx->color_primary_white_y},
                                 {nclx->color_primary_red_x, nclx->color_primary_red_y},
                                 {nclx->color_primary_green_x, nclx->color_primary_green_y},
                                 {nclx->color_primary_blue_x, nclx->color_primary_blue_y}}},
                               gammaOf(nclx->transfer_characteristics)};
}

class LibHeif : public HeicPlugin {
public:
    LibHeif() { heif_init(nullptr); }

    Heading headingOf(std::string_view file) const override {
        const MainImage main(file);
        const heif_image_handle* handle = main.handle.get();
        std::string profile(heif_image_handle_get_raw_color_profile_size(handle), '\0');
        if (!profile.empty())
            check(heif_image_handle_get_raw_color_profile(handle, profile.data()));
        return {heif_image_handle_get_width(handle),
                heif_image_handle_get_height(handle),
                heif_image_handle_has_alpha_channel(handle) != 0,
                heif_image_handle_is_premultiplied_alpha(handle) != 0,
                std::move(profile),
                coloursOf(handle)};
    }

    Pixels pixelsOf(std::string_view file) const override {
        const MainImage main(file);
        const Owned<heif_decoding_options, heif_decoding_options_free> options(
            heif_decoding_options_alloc());
        options->convert_hdr_to_8bit = 1;
        heif_image* decoded = nullptr;
        check(heif_decode_image(main.handle.get(), &decoded, heif_colorspace_RGB,
                                heif_image_handle_has_alpha_channel(main.handle.get())
                                    ? heif_chroma_interleaved_RGBA
                                    : heif_chroma_interleaved_RGB,
                                options.get()));
        const std::shared_ptr<heif_image> image(decoded, heif_image_release);
        int stride = 0;
        const std::uint8_t* bytes =
            heif_image_get_plane_readonly(decoded, heif_channel_interleaved, &stride);
        return {{image, bytes},
                heif_image_get_width(decoded, heif_channel_interleaved),
                heif_image_get_height(decoded, heif_channel_interleaved),
                stride};
    }
};

} // namespace
} // namespace albilande

const void* albilandePlugin() {
    static const albilande::LibHeif kPlugin;
    return static_cast<const albilande::HeicPlugin*>(&kPlugin);
}
