// ScanImage writes a page for each channel of each frame, and its settings as lines of MATLAB.

#include <algorithm>
#include <map>

#include "core/base/text.h"
#include "io/common/unread_formats.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

/// They are in the software's tag since 2016, and in the description before.
std::map<std::string_view, std::string_view> settingsIn(const TiffTags& tags) {
    std::map<std::string_view, std::string_view> settings;
    for (const int tag : {TIFFTAG_SOFTWARE, TIFFTAG_IMAGEDESCRIPTION})
        for (std::string_view line : split(tags.text(tag), '\n')) {
            if (line.starts_with("scanimage.")) line.remove_prefix(line.find('.') + 1);
            if (const size_t equals = line.find('=');
                line.starts_with("SI") && line.find('.') < equals && equals != std::string_view::npos)
                settings[trimmed(line.substr(0, equals))] = trimmed(line.substr(equals + 1));
        }
    return settings;
}

} // namespace

void applyScanImageSettings(const InputFile& file, const TiffTags& tags, TiffStack& stack) {
    auto settings = settingsIn(tags);
    const Index pages = std::ssize(stack.pages);
    if (!settings.contains("SI.hChannels.channelSave")) {
        const std::string_view description = tags.text(TIFFTAG_IMAGEDESCRIPTION);
        if (pages > 1 &&
            (description.starts_with("state.") || description.find("scanimage.SI") != std::string_view::npos))
            refuseMakersFormat(file, "ScanImage (before 2015)");
        return;
    }
    const auto isOn = [&](const char* key) { return settings[key] == "true" || settings[key] == "1"; };
    const auto count = [&](const char* key) { return std::max<Index>(parseInteger(settings[key]).value_or(1), 1); };

    // A list such as [1;2] or [1 2], or a single number.
    std::string saved(settings["SI.hChannels.channelSave"]);
    std::ranges::replace_if(saved, [](char letter) { return letter < '0' || letter > '9'; }, ' ');
    const std::vector<std::string_view> numbers = wordsOf(saved);
    const Index channels = std::ssize(numbers);

    // Newer versions keep the number of slices while stacks are off.
    const bool stacks = !settings.contains("SI.hStackManager.enable") || isOn("SI.hStackManager.enable");
    const Index slices =
        !stacks ? 1
                : count(settings.contains("SI.hStackManager.actualNumSlices") ? "SI.hStackManager.actualNumSlices"
                                                                              : "SI.hStackManager.numSlices");
    const bool spareFrames = count("SI.hStackManager.framesPerSlice") > count("SI.hScan2D.logAverageFactor") ||
                             (isOn("SI.hFastZ.enable") && isOn("SI.hFastZ.discardFlybackFrames"));
    if (channels == 0 || slices > pages || pages % (channels * slices) != 0 || (slices > 1 && spareFrames) ||
        isOn("SI.hRoiManager.mroiEnable"))
        refuseMakersFormat(file, "ScanImage (several fields, spare frames, or stopped early)");

    Header& header = stack.header;
    header.format = "ScanImage TIFF";
    stack.arrange(channels, slices, pages / channels / slices);
    header.image.channels.clear();
    for (const std::string_view number : numbers) header.image.channels.push_back({"Channel " + std::string(number)});
    if (slices > 1)
        setSpacing(file.path(), header, 2,
                   std::abs(parseNumber(settings["SI.hStackManager.stackZStepSize"]).value_or(0)), "um");
    const double rate =
        parseNumber(settings[slices > 1 ? "SI.hRoiManager.scanVolumeRate" : "SI.hRoiManager.scanFrameRate"])
            .value_or(0);
    if (rate > 0 && header.image.size.t > 1)
        header.image.calibration.frameSeconds = double(count("SI.hScan2D.logAverageFactor")) / rate;
}

} // namespace reticle::io
