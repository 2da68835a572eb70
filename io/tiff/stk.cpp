// MetaMorph's STK: one page, which the other planes follow, and private tags with each plane's height and time.
#include "core/base/units.h"
#include "io/common/spacing.h"
#include "io/common/unread_formats.h"
#include "io/makers/cursor.h"
#include "io/tiff/metadata.h"

namespace reticle::io {
namespace {

double fractionAt(Cursor& cursor, Index offset) {
    const double numerator = cursor.at<std::uint32_t>(offset);
    return numerator / cursor.next<std::uint32_t>();
}

/// The settings are pairs of a number and a value, or the offset of one.
void calibrate(const InputFile& file, Index directory, Header& header) {
    enum Setting { IsCalibrated = 3, Width, Height, Unit };
    const auto entry = entryOf(file, directory, metaMorphSettingsTag);
    if (!entry) return;
    Cursor cursor(file, entry->offset);
    std::map<std::uint32_t, Index> settings;
    for (Index left = entry->count; left > 0; --left) {
        const auto [number, value] = cursor.next<std::array<std::uint32_t, 2>>();
        settings[number] = value;
    }
    if (settings[IsCalibrated] == 0 || settings[Width] == 0 || settings[Height] == 0 || settings[Unit] == 0) return;
    cursor.position = settings[Unit];
    const std::string stated = cursor.bytes(cursor.length(4)),
                      unit = canonicalUnit(stated.substr(0, stated.find('\0')));
    if (!metresPer(unit)) return;
    setSpacing(file.path(), header, 0, fractionAt(cursor, settings[Width]), unit);
    setSpacing(file.path(), header, 1, fractionAt(cursor, settings[Height]), unit);
}

} // namespace

void applyStkTags(const InputFile& file, const TiffTags& tags, TiffStack& stack) {
    const Index directory = stack.pages.front().directory;
    const TiffEntry planes = *entryOf(file, directory, metaMorphPlanesTag);
    if (planes.count <= 1 && (tags.bigEndian || stack.pages.size() > 1)) return;
    if (planes.count > 1 && (tags.bigEndian || stack.pages.size() > 1 || !stack.pages.front().rawOffset))
        refuseMakersFormat(file, "MetaMorph STK (compressed)");
    if (planes.count > 1) addPlanesWithoutPages(file, planes.count, stack.pages);

    // Each plane has its distance from the one before, and the day and millisecond that it was made and changed.
    Cursor cursor(file);
    std::vector<double> distances, seconds;
    for (Index plane = 0; plane < planes.count; ++plane) {
        distances.push_back(std::abs(cursor.at<std::int32_t>(planes.offset + 24 * plane) /
                                     double(cursor.at<std::int32_t>(planes.offset + 24 * plane + 4))));
        const auto [day, milliseconds] = cursor.next<std::array<std::uint32_t, 2>>();
        seconds.push_back(86400.0 * day + milliseconds / 1000.0);
    }
    Header& header = stack.header;
    header.format = "MetaMorph STK";
    header.offered.reset();
    header.image.calibration = {};
    calibrate(file, directory, header);
    if (planes.count <= 1) return;
    const bool isInTime =
        !(distances.back() > 0) && std::ranges::adjacent_find(seconds, std::greater_equal()) == seconds.end();
    stack.arrange(1, isInTime ? 1 : planes.count, isInTime ? planes.count : 1);
    if (isInTime) setInterval(file.path(), seconds, header);
    if (header.image.calibration.hasSpacing() && std::ranges::count(distances, distances.back()) >= planes.count - 1)
        setSpacing(file.path(), header, 2, distances.back(), header.image.calibration.unit);
}

} // namespace reticle::io
