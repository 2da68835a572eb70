#include "app/bench/cases.h"

#include <random>

namespace reticle::bench {
namespace {

constexpr std::array nativeTypes{SampleType::UInt8, SampleType::UInt16, SampleType::Float32};

template <class Value>
Tile filled(const Size& size, SampleType type, const Value& value) {
    Tile tile = hostTile(Box::whole(size), type);
    visitType(type, [&]<class T>(T) {
        forEachRow(tile.box, [&](Index y, Index z, Index c, Index t) {
            T* row = tile.row<T>(y, z, c, t);
            for (Index x = 0; x < size.x; ++x) row[x] = roundTo<T>(value(x, y, z, c));
        });
    });
    return tile;
}

Case raycast(const std::string& name, const std::string& mode, const std::string& opacity) {
    return {"raycast-" + name,
            SampleType::UInt16,
            512,
            "raycast",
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
             {"specular", "0"}}};
}

} // namespace

std::vector<Case> allCases() {
    const auto text = [](auto number) { return std::to_string(number); };
    std::vector<Case> cases;
    for (const SampleType type : nativeTypes)
        for (const int size : {3, 5, 7, 9, 11, 15, 31})
            cases.push_back({"median", type, size, "median", {{"radius", text(size / 2)}}});
    for (const SampleType type : nativeTypes)
        for (const int size : {5, 11, 21})
            cases.push_back({"bilateral",
                             type,
                             size,
                             "bilateral",
                             {{"radius", text(size / 2)}, {"sigma_range", text(fullScale(type).width() / 10)}}});
    cases.push_back({"sobel", SampleType::Float32, 3, "sobel"});
    cases.push_back({"tonemap", SampleType::Float32, 3, "tonemap", {{"operator", "pattanaik"}}, 3});
    cases.push_back(raycast("surface", "composite", text(3400.0 / 4095) + " 0; " + text(3600.0 / 4095) + " 0.8"));
    cases.push_back(raycast("translucent", "composite", text(500.0 / 4095) + " 0; 1 0.01"));
    cases.push_back(raycast("mip", "mip", "auto"));
    return cases;
}

Tile noise(const Size& size, SampleType type) {
    std::minstd_rand random;
    const double scale = fullScale(type).high / std::minstd_rand::max();
    return filled(size, type, [&](Index, Index, Index, Index) { return scale * double(random()); });
}

Tile repeated(const Reader& photograph, const Size& size, SampleType type) {
    const ImageInfo& image = photograph.header().image;
    const Tile plane = hostTile(Box::whole({image.size.x, image.size.y, 1, image.size.c}), image.type);
    Job job;
    photograph.read(plane, job);
    const double scale = fullScale(type).high / fullScale(image.type).high;
    return filled(size, type, [&](Index x, Index y, Index, Index c) {
        return scale * plane.at(x % image.size.x, y % image.size.y, 0, c % image.size.c);
    });
}

Tile gyroid(Index side) {
    std::vector<float> places, sines, cosines;
    for (Index i = 0; i < side; ++i) {
        places.push_back(2 * float(i) / float(side) - 1);
        sines.push_back(std::sin(12 * places.back()));
        cosines.push_back(std::cos(12 * places.back()));
    }
    return filled({side, side, side}, SampleType::UInt16, [&](Index x, Index y, Index z, Index) {
        const float wave = sines[x] * cosines[y] + sines[y] * cosines[z] + sines[z] * cosines[x];
        const float radius = std::sqrt(places[x] * places[x] + places[y] * places[y] + places[z] * places[z]);
        return std::floor(4095 * std::clamp(10 * (0.95f - radius), 0.f, 1.f) * (wave + 1.5f) / 3);
    });
}

} // namespace reticle::bench
