#include "core/image/display_settings.h"

#include "core/image/colour_maps.h"

namespace reticle {

double ToneCurve::operator()(double share) const {
    if (scaling == Scaling::Log) share = std::log1p(logGain * share) / std::log1p(double(logGain));
    if (scaling == Scaling::Asinh) share = std::asinh(asinhGain * share) / std::asinh(double(asinhGain));
    return std::pow(share, 1 / gamma);
}

Interval ChannelDisplay::exposed(const Interval& chosen) const {
    return exposure == 0 ? chosen : Interval{chosen.low, chosen.low + chosen.width() * std::exp2(-exposure)};
}

Interval ChannelDisplay::hidden() const {
    if (!threshold) return {1, 0};
    return {colourMap == "blue_red" ? -*threshold : -HUGE_VAL, *threshold};
}

ChannelDisplay Display::chosen(Index channel) const {
    const auto found = channels.find(channel);
    return found == channels.end() ? ChannelDisplay{} : found->second;
}

std::vector<Index> Display::visibleChannels(const ImageInfo& image) const {
    // More channels than there are hues would blend to white, so such an image starts with its first alone.
    const Index shownAtFirst = image.rgb ? 3 : image.colourChannels() <= 7 ? 7 : 1;
    std::vector<Index> visible;
    for (Index channel = 0; channel < image.colourChannels() && visible.size() < mostVisible; ++channel)
        if (chosen(channel).visible.value_or(channel < shownAtFirst)) visible.push_back(channel);
    return visible;
}

std::optional<std::string> Display::colourMapOf(const ImageInfo& image, Index channel) const {
    if (auto name = chosen(channel).colourMap) return name;
    if (!image.channel(channel).colours.empty()) return std::nullopt;
    if (image.rgb && channel < 3) return std::array{"red", "green", "blue"}[channel];
    // Green with magenta stays distinct for the colour-blind.
    constexpr std::array hues{"green", "magenta", "cyan", "yellow", "red", "blue", "grey"};
    return image.colourChannels() == 1 || image.colourChannels() > std::ssize(hues) ? "grey" : hues[channel];
}

std::vector<Rgb> Display::coloursOf(const ImageInfo& image, Index channel) const {
    const auto name = colourMapOf(image, channel);
    std::vector<Rgb> colours = name ? colourMap(*name).stops : image.channel(channel).colours;
    return image.indexed && !name ? colours : smoothRamp(colours);
}

double Display::gammaOf(const ImageInfo& image, Index channel) const {
    const bool linearLight = image.rgb && isFloat(image.type) && image.content == Content::Intensity;
    return chosen(channel).gamma.value_or(linearLight ? 2.2 : 1);
}

} // namespace reticle
