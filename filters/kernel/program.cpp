#include "filters/kernel/program.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <regex>

#include "core/base/text.h"
#include "filters/common/channel_operation.h"

namespace reticle {
namespace {

constexpr size_t mostSliders = 64, mostErrors = 8, longestLine = 400;

using Words = std::vector<std::string_view>;

std::string withoutComments(std::string_view code) {
    std::string bare;
    for (size_t at = 0; at < code.size();) {
        const std::string_view two = code.substr(at, 2), end = two == "//" ? "\n" : two == "/*" ? "*/" : "";
        at = end.empty() ? at + 1 : std::min(code.find(end, at + 2), code.size()) + end.size();
        bare += end.empty() ? two.front() : ' ';
    }
    return bare;
}

/// The words after `// mark`, of each line that begins so.
std::vector<Words> notes(std::string_view code, std::string_view mark) {
    std::vector<Words> found;
    for (const std::string_view line : split(code, '\n'))
        if (const std::string_view rest = trimmed(line.substr(std::min<size_t>(2, line.size())));
            line.starts_with("//") && rest.starts_with(mark))
            found.push_back(wordsOf(rest.substr(mark.size())));
    return found;
}

/// The words of each argument of the entry point.
std::vector<Words> argumentsOf(std::string_view bare) {
    constexpr std::string_view name = "filter";
    for (size_t at = bare.find(name, 1); at != std::string_view::npos; at = bare.find(name, at + 1)) {
        const size_t open = bare.find_first_not_of(" \t\r\n", at + name.size());
        if (!std::isspace(static_cast<unsigned char>(bare[at - 1])) || open == std::string_view::npos ||
            bare[open] != '(')
            continue;
        std::vector<Words> arguments;
        for (const std::string_view argument : split(bare.substr(open + 1, bare.find(')', open) - open - 1), ','))
            arguments.push_back(wordsOf(argument));
        if (arguments.size() >= 2) return arguments;
    }
    throw UsageError(TR("filters", "The code has no function filter(Input in, Output out, …)."));
}

Radius reachOf(const Words& note) {
    std::vector<int> numbers;
    for (const std::string_view word : note)
        numbers.push_back(int(std::clamp<Index>(parseInteger(word).value_or(-1), -1, largestRadius + 1)));
    if ((numbers.size() != 1 && numbers.size() != 3) || std::ranges::min(numbers) < 0 ||
        std::ranges::max(numbers) > largestRadius)
        throw UsageError(
            TR("filters", "// reach: takes one whole number up to %1 for x and y, or three for x, y and z."),
            largestRadius);
    return numbers.size() == 1 ? Radius{numbers[0], numbers[0]} : Radius{numbers[0], numbers[1], numbers[2]};
}

Parameter sliderFor(std::string_view name, const Words& argument, const Words* note) {
    const auto isAny = [&](const Words& types) {
        return std::ranges::find_first_of(argument, types) != argument.end();
    };
    const bool whole = isAny({"int", ".u32", ".s32"});
    if ((!whole && !isAny({"float", ".f32"})) || isAny({"unsigned", "long", "short"}) ||
        std::ranges::any_of(argument,
                            [](std::string_view word) { return word.find_first_of("*&[=") != std::string_view::npos; }))
        throw UsageError(TR("filters", "The argument %1 must be a plain float or int."), name);
    Parameter slider{.key = std::string(name),
                     .help = TR("filters", "An argument of the kernel."),
                     .kind = whole ? Kind::Integer : Kind::Number,
                     .initial = 1.0,
                     .range = whole ? Interval{INT32_MIN, INT32_MAX} : Interval{-1e30, 1e30},
                     .usual = {0, whole ? 100.0 : 10.0}};
    if (!note) return slider;
    const auto numberAt = [&](size_t index) { return std::get<double>(slider.parse((*note)[index])); };
    if (note->size() != 4 || numberAt(1) >= numberAt(2))
        throw UsageError(
            TR("filters",
               "// slider: takes a name, the lowest and the highest value, and the default; that for %1 does not."),
            name);
    slider.usual = {numberAt(1), numberAt(2)};
    slider.initial = numberAt(3);
    return slider;
}

std::vector<Parameter> slidersOf(const std::vector<Words>& arguments, const std::vector<Words>& sliderNotes,
                                 bool isPtx) {
    const size_t count = arguments.size() - 2;
    if (count > mostSliders) throw UsageError(TR("filters", "A kernel can have at most %1 sliders."), mostSliders);
    if (std::ranges::any_of(sliderNotes, &Words::empty) || (isPtx && sliderNotes.size() != count))
        throw UsageError(
            TR("filters", "Each // slider: needs a name, and PTX needs one for each of its %1 numbers, in order."),
            count);
    std::vector<Parameter> sliders;
    for (size_t index = 0; index < count; ++index) {
        const std::string_view name = isPtx ? sliderNotes[index].front() : arguments[index + 2].back();
        const auto note = std::ranges::find_if(sliderNotes, [&](const Words& words) { return words.front() == name; });
        if (name == "source" || name == "image" || std::ranges::count(sliders, name, &Parameter::key) > 0)
            throw UsageError(TR("filters", "The name %1 is taken. Give the argument another."), name);
        sliders.push_back(sliderFor(name, arguments[index + 2], note == sliderNotes.end() ? nullptr : &*note));
    }
    for (const Words& note : sliderNotes)
        if (std::ranges::count(sliders, note.front(), &Parameter::key) == 0)
            throw UsageError(TR("filters", "There is a slider for %1, but filter has no such argument."), note.front());
    return sliders;
}

} // namespace

UserProgram::UserProgram(std::string_view text) : code(text.substr(text.starts_with("\uFEFF") ? 3 : 0)) {
    try {
        const std::string bare = withoutComments(code);
        isPtx = trimmed(bare).starts_with(".version");
        sliders = slidersOf(argumentsOf(bare), notes(code, "slider:"), isPtx);
        for (const Words& note : notes(code, "reach:")) reach = reachOf(note);
    } catch (const UsageError& error) {
        problem = error.message();
    }
}

Message compilerErrors(std::string_view log) {
    // As NVRTC, the host's compilers and the PTX assembler write them.
    static const std::regex error(R"((?:^kernel[(:]|line )(\d+)[^ ]* (?:[a-z]+ )?(?:error|fatal) *: *(.*))");
    std::vector<std::string> errors;
    for (const std::string_view whole : split(log, '\n')) {
        const std::string line(whole.substr(0, longestLine));
        if (std::smatch match; errors.size() < mostErrors && std::regex_search(line, match, error))
            errors.push_back(fmt::format("line {}: {}", match.str(1), match.str(2)));
    }
    return {TR("filters", "The kernel does not compile.\n%1"),
            errors.empty() ? std::string(trimmed(log.substr(0, 2 * longestLine)))
                           : fmt::format("{}", fmt::join(errors, "\n"))};
}

} // namespace reticle
