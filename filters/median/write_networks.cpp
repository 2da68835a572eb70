// Prints the median's selection networks as source code for `cpu` or `cuda`, when Reticle is built.

#include <fmt/format.h>

#include "filters/median/network.h"

namespace reticle {
namespace {

/// So many maxima in three are taken as `other`, from the minimum.
void printExchange(const Network::Exchange& step, int& pairs, int inThree) {
    const bool low = step.low != Network::unused, high = step.high != Network::unused;
    if (low) fmt::print("const Key v{} = keys.lower(v{}, v{});\n", step.low, step.a, step.b);
    if (low && high && ++pairs % 3 < inThree)
        fmt::print("const Key v{} = keys.other(v{}, v{}, v{});\n", step.high, step.a, step.b, step.low);
    else if (high)
        fmt::print("const Key v{} = keys.higher(v{}, v{});\n", step.high, step.a, step.b);
}

void printNetwork(const Footprint& footprint, bool cuda) {
    const Radius& radius = footprint.radius;
    const int tileWidth = cuda ? 4 : 1;
    fmt::print("static constexpr Footprint footprint{{{{{}, {}, {}}}, Shape({})}};\n", radius.x, radius.y, radius.z,
               int(footprint.shape));
    fmt::print("template <class Keys, class Key> static {} void run(const Keys& keys, Key (&medians)[4][{}]) {{\n",
               cuda ? "__device__" : "", tileWidth);
    // Two maxima in three on a GPU's multiplier keep it and the comparing unit equally busy. But each takes one more
    // instruction, and the largest networks would outgrow the instruction cache.
    const int inThree = !cuda || radius.x > 5 ? 0 : radius.x > 4 || radius.z > 0 ? 1 : 2;
    int pairs = 0;
    for (const auto& instruction : Network(footprint, footprint.count() / 2, tileWidth, 4).instructions) {
        if (const auto* load = std::get_if<Network::Load>(&instruction))
            fmt::print("const Key v{} = keys.at({}, {}, {});\n", load->value, load->from.x, load->from.y, load->from.z);
        if (const auto* exchange = std::get_if<Network::Exchange>(&instruction))
            printExchange(*exchange, pairs, inThree);
        if (const auto* store = std::get_if<Network::Store>(&instruction))
            fmt::print("medians[{}][{}] = v{};\n", store->y, store->x, store->value);
    }
    fmt::print("}}\n");
}

void printNetworks(bool cuda) {
    std::vector<Footprint> footprints{{{1, 1}}, {{2, 2}}, {{2, 2}, Shape::Disc}};
    if (cuda) {
        // Larger networks outgrow a GPU's registers and its instruction cache.
        for (const int radius : {3, 4, 5})
            for (const Shape shape : {Shape::Square, Shape::Disc}) footprints.push_back({{radius, radius}, shape});
        footprints.insert(footprints.end(), {{{6, 6}, Shape::Disc}, {{7, 7}, Shape::Disc}, {{1, 1, 1}}});
    }
    const char* name = cuda ? "CudaNetwork" : "CpuNetwork";
    fmt::print("namespace reticle {{\nusing {0}s = std::make_integer_sequence<int, {1}>;\ntemplate <int> struct {0};\n",
               name, footprints.size());
    for (size_t index = 0; index < footprints.size(); ++index) {
        fmt::print("template <> struct {}<{}> {{\n", name, index);
        printNetwork(footprints[index], cuda);
        fmt::print("}};\n");
    }
    fmt::print("}}\n");
}

} // namespace
} // namespace reticle

int main(int argc, char** argv) try {
    reticle::printNetworks(argc > 1 && argv[1] == std::string_view("cuda"));
    return std::fflush(stdout);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
