#include "core/source/bio_formats.h"

#include <fmt/format.h>
#include <unistd.h>

#include <mutex>

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/os/atomic_folder.h"
#include "core/os/facts.h"
#include "core/os/subprocess.h"

namespace reticle {
namespace {

namespace fs = std::filesystem;

/// Empty if there is none.
std::vector<std::string> converter() {
    if (const std::string jar = environmentVariable("RETICLE_BIO_FORMATS"); !jar.empty())
        return {"java", "-Djava.awt.headless=true", "-cp", jar, "loci.formats.tools.ImageConverter"};
    const std::string folders = environmentVariable("PATH");
    for (const std::string_view folder : split(folders, ':'))
        if (const fs::path program = fs::path(folder) / "bfconvert"; access(program.c_str(), X_OK) == 0)
            return {program};
    return {};
}

/// A folder for each state of each file.
fs::path cachePlaceOf(const fs::path& file) {
    const Key key = sizeAndTimeOf(file).with(file.string());
    const std::string cache = environmentVariable("XDG_CACHE_HOME");
    return fs::path(cache.empty() ? environmentVariable("HOME") + "/.cache" : cache) /
           fmt::format("reticle/converted/{:016x}", key.words[0]);
}

/// Follows lines such as `Series 0: converted 3/10 planes (30%)`, and returns the first that tells of a failure.
std::string follow(Subprocess& program, Progress& progress) {
    std::string line, failure;
    for (std::byte letter{}; program.read({&letter, 1}, progress);) {
        if (letter != std::byte('\n')) {
            line += char(letter);
            continue;
        }
        if (const size_t bracket = line.rfind('('); line.ends_with("%)") && bracket != std::string::npos)
            if (const auto percent = parseQuantity(std::string_view(line).substr(bracket + 1)))
                progress.report(percent->number / 100);
        if (failure.empty() && line.find("Exception") != std::string::npos) failure = line;
        line.clear();
    }
    return failure;
}

} // namespace

bool hasBioFormats() {
    return !converter().empty();
}

fs::path convertedByBioFormats(const fs::path& file, Progress& progress) try {
    // Each takes much memory, and two of one file would meet in the cache.
    static std::mutex oneAtATime;
    const std::lock_guard lock(oneAtATime);
    std::vector<std::string> command = converter();
    if (command.empty())
        throw InputError(TR("core",
                            "Bio-Formats is not installed. Put its bfconvert on the path, or name "
                            "bioformats_package.jar in RETICLE_BIO_FORMATS."));
    const fs::path input = fs::absolute(file), place = cachePlaceOf(input);
    // A per cent sign would stand for a series or a channel.
    const fs::path name = replaced(input.stem().string(), "%", "_") + ".ome.tif";
    if (fs::exists(place / name)) return place / name;
    AtomicFolder folder(place);
    command.insert(command.end(), {"-no-upgrade", "-bigtiff", input, folder.path() / name});
    Subprocess program(command);
    const std::string failure = follow(program, progress);
    if (!program.finish(progress) || !fs::exists(folder.path() / name)) {
        const std::string complaints = failure.empty() ? program.complaints() : failure;
        throw InputError(TR("core", "Bio-Formats could not convert %1: %2"), file,
                         complaints.substr(0, complaints.find('\n')));
    }
    folder.commit(true);
    return place / name;
} catch (const std::system_error& error) {
    throw InputError(TR("core", "Bio-Formats could not convert %1: %2"), file, error.what());
}

Source openOrConvert(const Formats& formats, const OpenRequest& request, Progress& progress) {
    try {
        return formats.open(request, progress);
    } catch (const InputError& error) {
        if (!dynamic_cast<const NeedsConversion*>(&error) && !dynamic_cast<const UnknownFormat*>(&error)) throw;
    }
    OpenRequest converted = request;
    converted.name = convertedByBioFormats(request.name, progress);
    Source source = formats.open(converted, progress);
    source.name = request.name;
    source.id.path = fs::weakly_canonical(request.name);
    return source;
}

} // namespace reticle
