#include "app/cli/movie_options.h"

#include "core/base/limits.h"
#include "core/base/text.h"

namespace reticle::cli {
namespace {

Size parseSize(const std::string& text) {
    std::vector<Index> sides;
    for (const std::string lower = lowerCase(text); const std::string_view word : split(lower, 'x'))
        sides.push_back(parseInteger(word).value_or(0));
    if (sides.size() != 2 || std::ranges::min(sides) < 1 || std::ranges::max(sides) > limits::pictureSide)
        throw CLI::ValidationError("--size", "it takes WIDTHxHEIGHT, such as 1920x1080, with sides up to " +
                                                 std::to_string(limits::pictureSide) + ".");
    return {sides[0], sides[1]};
}

} // namespace

void addMovieOptions(CLI::App& command, RunOptions& options) {
    const auto movie = [&options]() -> Movie& { return options.movie ? *options.movie : options.movie.emplace(); };
    const std::vector<std::string> kinds(Movie::kindNames.begin(), Movie::kindNames.end());
    const auto add = [&]<class T>(const char* name, const char* help, const std::function<void(const T&)>& take) {
        return command.add_option_function<T>(name, take, help)->group("Movies and stills");
    };
    using Word = std::function<void(const std::string&)>;
    using Number = std::function<void(const double&)>;

    CLI::Option* kind = add("--movie", "Write frames as the window shows them, to .mp4 or to a name with {t}.",
                            Word([=](const std::string& word) {
                                movie().kind = Movie::Kind(std::ranges::find(kinds, word) - kinds.begin());
                            }))
                            ->transform(CLI::IsMember(kinds, CLI::ignore_case));
    CLI::Option* size = add("--size", "The frames' size; without --movie, that of one still.",
                            Word([=](const std::string& text) { movie().size = parseSize(text); }))
                            ->type_name("WxH");
    command.get_option("--as-displayed")->excludes(kind, size);
    add("--frames", "How many a turntable or key-frame movie has.",
        std::function<void(const Index&)>([=](Index frames) { movie().frames = frames; }))
        ->check(CLI::Range(2, limits::movieFrames).description(""))
        ->needs(kind);
    add("--fps", "Frames a second; 25 by default.", Number([=](double rate) { movie().framesPerSecond = rate; }))
        ->check(CLI::Range(1.0, 240.0).description(""))
        ->needs(kind);
    add("--axis", "What the planes lie across; z by default.",
        Word([=](const std::string& word) { movie().normal = allAxes[axisLetters.find(word)]; }))
        ->transform(CLI::IsMember({"x", "y", "z"}, CLI::ignore_case))
        ->needs(kind);
    add("--slab", "The planes' thickness, in the unit of the image's spacing.",
        Number([&options](double thickness) { options.slab.thickness = thickness; }))
        ->check(CLI::Range(0.0, 1e30).description(""))
        ->needs(kind);
    add("--slab-method", "What a slab shows; max by default.",
        Word([&options](const std::string& word) { options.slab.method = word; }))
        ->transform(CLI::IsMember({"max", "min", "mean"}, CLI::ignore_case))
        ->needs("--slab");
}

} // namespace reticle::cli
