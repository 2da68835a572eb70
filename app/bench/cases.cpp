#include "app/bench/cases.h"

#include <fmt/format.h>

namespace reticle::bench {
namespace {

using enum SampleType;
constexpr std::array nativeTypes{UInt8, UInt16, Float32};

std::string text(double number) {
    return fmt::format("{}", number);
}

/// The operation's window of this width, in its plainest form.
Stage stageOf(std::string_view operation, SampleType type, int size) {
    const std::string radius = std::to_string(size / 2), sigma = text((size - 1) / 8.0);
    const std::string filter(operation.substr(0, operation.find_first_of("-3")));
    Stage stage{filter == "dilate" ? "maximum" : filter, {{"radius", radius}}};
    if (filter == "gaussian") stage.settings = {{"sigma", sigma}};
    if (filter == "bilateral") stage.settings.emplace_back("sigma_range", text(fullScale(type).width() / 10));
    if (filter == "percentile") stage.settings.emplace_back("percentile", "10");
    if (filter == "nlm")
        stage.settings.insert(stage.settings.end(), {{"patch", "3"}, {"noise", text(fullScale(type).width() / 5)}});
    if (operation.ends_with("-disc")) stage.settings.emplace_back("shape", "disc");
    if (operation.ends_with("3d"))
        stage.settings.emplace_back(stage.settings[0].first + "_z", stage.settings[0].second);
    return stage;
}

Case windowed(const std::string& operation, SampleType type, int size) {
    return {operation,
            type,
            size,
            {stageOf(operation, type, size)},
            operation.ends_with("3d") ? Subject::Volume : Subject::Plane};
}

Case raycast(const std::string& name, const std::string& mode, const std::string& opacity) {
    return {"raycast-" + name,
            UInt16,
            512,
            {{"raycast",
              {{"mode", mode},
               {"opacity", opacity},
               {"colour", "0 0.8 0.3 0.1; 1 1 1 0.9"},
               {"low", "0"},
               {"high", "4095"},
               {"width", "1920"},
               {"height", "1080"},
               {"elevation", "180"},
               {"distance", "2"},
               {"light_azimuth", "0"},
               {"light_elevation", "0"},
               {"ambient", "0"},
               {"diffuse", "1"},
               {"specular", "0"}}}},
            Subject::Gyroid};
}

/// The steps from a field of nuclei to its table, each by itself.
std::vector<Case> analyses() {
    const Stage otsu{"threshold"}, label{"label"};
    const Stage cores{"threshold", {{"method", "manual"}, {"value", "900"}}};
    const auto lastOf = [](const std::string& operation, std::vector<Stage> stages) {
        const size_t given = stages.size() - 1;
        return Case{operation, UInt16, 0, std::move(stages), Subject::Nuclei, given};
    };
    return {lastOf("threshold", {otsu}),
            lastOf("split_objects", {otsu, {"split_objects"}}),
            lastOf("watershed", {cores, label, {"watershed", {{"from", "bright"}}}}),
            lastOf("select_objects", {otsu, label, {"select_objects", {{"min_pixels", "400"}}}}),
            lastOf("measure", {otsu, label, {"measure"}}),
            lastOf("deconvolve", {{"deconvolve", {{"sigma", "2"}}}}),
            lastOf("table", {otsu, label, {"measure"}}),
            lastOf("nuclei", {{"nuclei"}}),
            {"unet", Float32}};
}

} // namespace

std::string Case::name() const {
    return fmt::format("{}{},{},{}", operation, subject == Subject::OddPlane ? "-odd" : "",
                       subject == Subject::Mask ? "bool" : nameOf(type), size);
}

std::vector<Case> allCases() {
    std::vector<Case> cases;
    const auto add = [&](const std::string& operation, SampleType type, std::initializer_list<int> sizes) {
        for (const int size : sizes) cases.push_back(windowed(operation, type, size));
    };
    for (const SampleType type : nativeTypes) add("median", type, {3, 5, 7, 9, 11, 15, 17, 25, 31, 63, 127, 255});
    for (const SampleType type : nativeTypes) add("median-disc", type, {15, 31, 63, 127, 255});
    add("percentile", UInt16, {31});
    add("median3d", UInt16, {3, 5});
    for (const SampleType type : nativeTypes) add("bilateral", type, {5, 11, 21});
    add("gaussian", Float32, {17, 65});
    add("gaussian3d", Float32, {17});
    add("box", Float32, {5, 31});
    add("dilate", UInt16, {5, 31});
    for (const SampleType type : {UInt8, Float32}) add("nlm", type, {21});
    cases.push_back({"sobel", Float32, 3, {{"sobel"}}});
    cases.push_back({"tonemap", Float32, 3, {{"tonemap", {{"operator", "pattanaik"}}}}, Subject::Colour});
    cases.push_back({"histogram", UInt16, 1024});
    cases.push_back({"label", UInt8, 0, {{"label", {{"connectivity", "face"}}}}, Subject::Mask});
    cases.push_back({"distance", UInt8, 0, {{"distance"}}, Subject::Mask});
    cases.push_back(
        {"chain",
         UInt16,
         4,
         {stageOf("median", UInt16, 3), stageOf("gaussian", UInt16, 17), stageOf("dilate", UInt16, 5), {"sobel"}}});
    std::ranges::copy(analyses(), std::back_inserter(cases));
    cases.push_back(raycast("surface", "composite", text(3400.0 / 4095) + " 0; " + text(3600.0 / 4095) + " 0.8"));
    cases.push_back(raycast("translucent", "composite", text(500.0 / 4095) + " 0; 1 0.01"));
    cases.push_back(raycast("mip", "mip", "auto"));
    return cases;
}

std::vector<Case> sweepCases() {
    std::vector<Case> cases;
    const auto add = [&](const std::string& operation, int widest) {
        for (const SampleType type : nativeTypes)
            for (const int size : {3, 5, 7, 9, 11, 13, 15, 17, 21, 25, 31, 45, 63, 91, 127, 181, 255}) {
                if (size > widest) break;
                cases.push_back(windowed(operation, type, size));
                if (type != UInt16 || cases.back().subject != Subject::Plane) continue;
                cases.push_back(windowed(operation, type, size));
                cases.back().subject = Subject::OddPlane;
            }
    };
    for (const char* operation : {"median", "median-disc", "percentile", "gaussian", "box", "dilate", "dilate-disc"})
        add(operation, 255);
    add("bilateral", 31);
    add("nlm", 21);
    add("median3d", 11);
    return cases;
}

} // namespace reticle::bench
