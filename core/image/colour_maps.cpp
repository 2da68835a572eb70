#include "core/image/colour_maps.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle {
namespace {

std::vector<Rgb> stops(std::initializer_list<std::uint32_t> codes) {
    std::vector<Rgb> colours;
    for (const auto code : codes)
        colours.push_back({std::uint8_t(code >> 16), std::uint8_t(code >> 8), std::uint8_t(code)});
    return colours;
}

} // namespace

const std::vector<ColourMap>& colourMaps() {
    // Viridis, magma and inferno are ten samples each of the maps by Smith, van der Walt and Firing (CC0).
    static const std::vector<ColourMap> maps{
        {"grey", TR("core", "Grey"), stops({0, 0xFFFFFF})},
        {"inverted", TR("core", "Inverted grey"), stops({0xFFFFFF, 0})},
        {"red", TR("core", "Red"), stops({0, 0xFF0000})},
        {"green", TR("core", "Green"), stops({0, 0x00FF00})},
        {"blue", TR("core", "Blue"), stops({0, 0x0000FF})},
        {"cyan", TR("core", "Cyan"), stops({0, 0x00FFFF})},
        {"magenta", TR("core", "Magenta"), stops({0, 0xFF00FF})},
        {"yellow", TR("core", "Yellow"), stops({0, 0xFFFF00})},
        {"viridis", TR("core", "Viridis"),
         stops({0x440154, 0x482878, 0x3E4989, 0x31688E, 0x26828E, 0x1F9E89, 0x35B779, 0x6ECE58, 0xB5DE2B, 0xFDE725})},
        {"magma", TR("core", "Magma"),
         stops({0x000004, 0x180F3D, 0x440F76, 0x721F81, 0x9E2F7F, 0xCD4071, 0xF1605D, 0xFD9668, 0xFECA8D, 0xFCFDBF})},
        {"inferno", TR("core", "Inferno"),
         stops({0x000004, 0x1B0C41, 0x4A0C6B, 0x781C6D, 0xA52C60, 0xCF4446, 0xED6925, 0xFB9B06, 0xF7D13D, 0xFCFFA4})},
        {"hot", TR("core", "Hot"), stops({0xB00000, 0xFF3000, 0xFF9800, 0xFFF000, 0xFFFFE0})},
        {"blue_red", TR("core", "Blue to red"), stops({0x2050B0, 0xF5F5F5, 0xB02028})},
    };
    return maps;
}

const ColourMap& colourMap(std::string_view name) {
    std::vector<std::string> names;
    for (const ColourMap& map : colourMaps()) {
        if (map.name == name) return map;
        names.push_back(map.name);
    }
    throw UsageError(TR("core", "There is no colour map “%1”. %2"), name, suggestion(name, names));
}

std::vector<Rgb> smoothRamp(const std::vector<Rgb>& stops) {
    std::vector<Rgb> ramp(std::max<size_t>(stops.size(), 256));
    for (size_t i = 0; i < ramp.size(); ++i) {
        const double place = double(i * (stops.size() - 1)) / double(ramp.size() - 1);
        const Rgb &before = stops[size_t(place)], &after = stops[size_t(std::ceil(place))];
        for (size_t c = 0; c < 3; ++c)
            ramp[i][c] =
                roundTo<std::uint8_t>(std::lerp(double(before[c]), double(after[c]), place - std::floor(place)));
    }
    return ramp;
}

} // namespace reticle
