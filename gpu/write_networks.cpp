// Prints the median's selection networks as CUDA source, when Reticle is built.

#include <fmt/format.h>

#include "filters/median/network.h"

namespace reticle {
namespace {

void printExchange(const Network::Exchange& step, int& pairs, int inThree) {
    const bool low = step.low != Network::unused, high = step.high != Network::unused;
    if (low) fmt::print("const unsigned v{} = keys.lower(v{}, v{});\n", step.low, step.a, step.b);
    if (low && high && ++pairs % 3 < inThree)
        fmt::print("const unsigned v{} = keys.other(v{}, v{}, v{});\n", step.high, step.a, step.b, step.low);
    else if (high)
        fmt::print("const unsigned v{} = keys.higher(v{}, v{});\n", step.high, step.a, step.b);
}

void printNetwork(size_t index, const Footprint& footprint) {
    const Radius& radius = footprint.radius;
    fmt::print("template <> struct MedianNetwork<{}> {{\n", index);
    fmt::print("static constexpr Footprint footprint{{{{{}, {}, {}}}, Shape({})}};\n", radius.x, radius.y, radius.z,
               int(footprint.shape));
    fmt::print("template <class Keys> static __device__ void run(const Keys& keys, unsigned (&medians)[4][4]) {{\n");
    // Two maxima in three on the multiplier keep it and the comparing unit equally busy. But each takes one more
    // instruction, and the largest network would outgrow the instruction cache.
    const int inThree = footprint.count() > 100 ? 1 : 2;
    int pairs = 0;
    for (const auto& instruction : Network(footprint, footprint.count() / 2, 4).instructions) {
        if (const auto* load = std::get_if<Network::Load>(&instruction))
            fmt::print("const unsigned v{} = keys.at({}, {}, {});\n", load->value, load->from.x, load->from.y,
                       load->from.z);
        if (const auto* exchange = std::get_if<Network::Exchange>(&instruction))
            printExchange(*exchange, pairs, inThree);
        if (const auto* store = std::get_if<Network::Store>(&instruction))
            fmt::print("medians[{}][{}] = v{};\n", store->y, store->x, store->value);
    }
    fmt::print("}}\n}};\n");
}

} // namespace
} // namespace reticle

int main() try {
    using reticle::Shape;
    // Past 11×11, a network no longer fits into a thread's registers.
    const std::vector<reticle::Footprint> footprints{
        {{1, 1}}, {{2, 2}}, {{3, 3}}, {{4, 4}}, {{5, 5}}, {{2, 2}, Shape::Disc}, {{3, 3}, Shape::Disc}, {{1, 1, 1}}};
    fmt::print("namespace reticle {{\ninline constexpr int medianNetworks = {};\n", footprints.size());
    fmt::print("template <int> struct MedianNetwork;\n");
    for (size_t index = 0; index < footprints.size(); ++index) reticle::printNetwork(index, footprints[index]);
    fmt::print("}}\n");
    return std::fflush(stdout);
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
