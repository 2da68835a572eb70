#pragma once

#include <CLI/CLI.hpp>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/source/formats.h"

namespace reticle {

inline constexpr auto inputHelp =
    "An image, a folder of DICOM files or numbered planes, or sample:cells, sample:plate, sample:nuclei, "
    "sample:hdr or sample:ct.";

/// The flags that say how to open an input, for the window and the command line alike.
inline void addInputOptions(CLI::App& command, OpenRequest& request) {
    command.add_option("--series", request.series,
                       "Which of several images to open: its number from 0, or its name. A run takes each with all.");

    command.add_flag("--allow-outside", request.allowOutside,
                     "Let a file read others that lie outside its own folder.");

    const auto raw = [&request]() -> RawFormat& { return request.raw ? *request.raw : request.raw.emplace(); };
    const auto takeSize = [raw](const std::string& text) {
        std::vector<Index> lengths;
        for (const std::string lower = lowerCase(text); const std::string_view word : split(lower, 'x'))
            lengths.push_back(parseInteger(word).value_or(0));
        if (lengths.size() < 2 || lengths.size() > 3 || std::ranges::min(lengths) < 1)
            throw CLI::ValidationError("--raw", "it takes WIDTHxHEIGHT or WIDTHxHEIGHTxPLANES, such as 640x480.");
        lengths.resize(3);
        std::tie(raw().width, raw().height, raw().planes) = std::tie(lengths[0], lengths[1], lengths[2]);
    };
    constexpr auto group = "Raw data";
    CLI::Option* size = command.add_option_function<std::string>("--raw", takeSize, "Read bare samples of this size.")
                            ->type_name("WxH[xZ]")
                            ->group(group);
    const auto choice = [&](const char* name, const auto& words, const char* help, const auto& take) {
        const std::vector<std::string> all(words.begin(), words.end());
        const auto takeWord = [all, take](const std::string& word) {
            take(std::ranges::find(all, word) - all.begin());
        };
        return command.add_option_function<std::string>(name, takeWord, help)
            ->transform(CLI::IsMember(all, CLI::ignore_case));
    };
    const auto count = [&](const char* name, Index RawFormat::* member, Range allowed, const char* help) {
        return command.add_option_function<Index>(
                          name, [=](Index value) { raw().*member = value; }, help)
            ->check(CLI::Range(allowed.begin, allowed.end).description(""));
    };
    for (CLI::Option* option :
         {choice("--raw-type", RawFormat::typeNames, "uint8 by default.", [raw](size_t index) { raw().type = index; }),
          count("--raw-channels", &RawFormat::channels, {1, limits::channels}, "1 by default."),
          count("--raw-offset", &RawFormat::offset, {0, limits::imageBytes}, "The bytes before the first sample."),
          command.add_flag_callback(
              "--raw-big-endian", [raw] { raw().bigEndian = true; }, "The highest byte comes first."),
          command.add_flag_callback(
              "--raw-planar", [raw] { raw().planar = true; }, "Each channel has a plane of its own."),
          choice("--raw-matrix", RawFormat::matrixNames, "How YUV becomes RGB; bt601 by default.",
                 [raw](size_t index) { raw().matrix = RawFormat::Matrix(index); })})
        option->needs(size)->group(group);
}

} // namespace reticle
