#include "io/video/container.h"

#include <byteswap.h>

#include "core/base/error.h"
#include "core/base/text.h"

namespace reticle::io {

std::string_view containerOf(const InputFile& file) {
    using namespace std::string_view_literals;
    const std::string_view start = file.start();
    const auto has = [&](size_t offset, std::string_view mark) {
        return start.size() > offset && start.substr(offset).starts_with(mark);
    };
    const bool stillPicture = has(8, "hei") || has(8, "avif") || has(8, "mif1") || has(8, "crx ");
    if ((has(4, "ftyp") && !stillPicture) || has(4, "moov") || has(4, "mdat") || has(4, "wide")) return "mov";
    if (has(0, "RIFF") && has(8, "AVI ")) return "avi";
    // Transport streams have a mark on each packet, and a camcorder's have four more bytes before it.
    for (const size_t extra : {0, 4})
        if (std::ranges::all_of(std::array{0, 1, 2, 3, 4},
                                [&](size_t packet) { return has(extra + packet * (188 + extra), "G"); }) &&
            start.substr(0, 188).find_first_not_of('G') != std::string::npos)
            return "mpegts";
    for (const auto& [mark, name] : {std::pair{"\x1A\x45\xDF\xA3"sv, "matroska"},
                                     {"GIF87a", "gif"},
                                     {"GIF89a", "gif"},
                                     {"OggS", "ogg"},
                                     {"FLV\1", "flv"},
                                     {"YUV4MPEG2", "yuv4mpegpipe"},
                                     {"\0\0\1\xBA"sv, "mpeg"},
                                     {"\x30\x26\xB2\x75\x8E\x66", "asf"}})
        if (has(0, mark)) return name;
    return {};
}

void requireWholeContainer(const InputFile& file) {
    const bool avi = containerOf(file) == "avi";
    if (!avi && containerOf(file) != "mov") return;
    for (Index offset = 0; offset + 16 <= file.size();) {
        const std::string name = file.bytes(offset + (avi ? 0 : 4), 4);
        Index length =
            avi ? Index(file.valueAt<std::uint32_t>(offset + 4)) + 8 : bswap_32(file.valueAt<std::uint32_t>(offset));
        if (!avi && length == 1) length = Index(bswap_64(file.valueAt<std::uint64_t>(offset + 8)));
        // Cameras append things of their own.
        if (name == "RIFF" || name == "mdat" || name == "moov") file.require(offset, length);
        if (length < 8 || length > file.size()) return;
        offset += avi ? roundUp(length, 2) : length;
    }
}

std::unique_ptr<Subprocess> startOn(const InputFile& file, std::vector<std::string> before,
                                    const std::vector<std::string>& after) {
    std::vector<std::string> command = std::move(before);
    command.insert(command.end(), {"-v", "error", "-protocol_whitelist", "file", "-f", std::string(containerOf(file)),
                                   "-i", "file:" + absolute(file.path()).string()});
    command.insert(command.end(), after.begin(), after.end());
    try {
        return std::make_unique<Subprocess>(command);
    } catch (const std::system_error& error) {
        throw InputError(
            TR("io", "Cannot open %1: video is read by the program %2, which did not start (%3). Install ffmpeg."),
            file.path(), command.front(), error.code().message());
    }
}

std::optional<std::string> firstComplaintOf(const Subprocess& process) {
    const std::string complaints = process.complaints();
    for (const std::string_view line : split(complaints, '\n')) {
        const auto mentions = [&](const char* words) { return line.find(words) != std::string::npos; };
        if (mentions("mmco:") || mentions("co located POCs") || mentions("Last message repeated")) continue;
        // A line may begin with the decoder's name and address, in brackets.
        return std::string(trimmed(line.substr(line.starts_with('[') ? line.find(']') + 1 : 0)));
    }
    return std::nullopt;
}

void failAs(const InputFile& file, const Subprocess& process) {
    if (process.complaints().find("_crop_") != std::string::npos)
        file.failUnsupported(TR("io", "video whose size changes"));
    const auto complaint = firstComplaintOf(process);
    file.failDamaged(complaint ? Message(*complaint) : TR("io", "it has fewer frames than it says"));
}

} // namespace reticle::io
