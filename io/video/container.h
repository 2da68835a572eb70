#pragma once

#include "core/os/subprocess.h"
#include "io/common/input_file.h"

namespace reticle::io {

/// ffmpeg's name for the file's container; empty if it is none that we hand to ffmpeg.
std::string_view containerOf(const InputFile& file);

/// Refuses an MP4 or an AVI that is shorter than it says. ffmpeg would pass over the missing frames.
void requireWholeContainer(const InputFile& file);

/// Starts ffmpeg or ffprobe on the file. They may read nothing else, whatever playlist the file turns out to be.
std::unique_ptr<Subprocess> startOn(const InputFile& file, std::vector<std::string> before,
                                    const std::vector<std::string>& after);

/// Passes over what decoders say of the frames that a trimmed clip no longer has.
std::optional<std::string> firstComplaintOf(const Subprocess& process);

/// Refuses the file with the first thing that the program complained of.
[[noreturn]] void failAs(const InputFile& file, const Subprocess& process);

} // namespace reticle::io
