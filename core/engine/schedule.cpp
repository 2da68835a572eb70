#include "core/engine/schedule.h"

#include <numeric>

namespace reticle {
namespace {

/// The smallest box that holds what the tiles leave of `box`.
Box uncovered(const Box& box, const std::vector<Tile>& tiles) {
    std::vector<Box> left{box};
    for (const Tile& tile : tiles) {
        std::vector<Box> still;
        for (const Box& part : left) std::ranges::copy(difference(part, tile.box), std::back_inserter(still));
        left = std::move(still);
    }
    return std::accumulate(left.begin(), left.end(), Box{}, hull);
}

} // namespace

Schedule::Schedule(const StepOutput& stepOutput, const Box& box, Cache* cache) : needs(stepOutput.index + 1) {
    needs.back().wanted = box;
    for (size_t index = needs.size(); index-- > 0;) {
        Need& need = needs[index];
        const Step& step = stepOutput.plan.steps[index];
        if (need.wanted.empty()) continue;

        if (cache) need.cached = cache->tiles(step.key, need.wanted);
        need.missing = uncovered(need.wanted, need.cached);
        // Piecing a tile together costs a copy, which a sliver of saved work does not repay.
        if (need.missing.count() * 4 > need.wanted.count() * 3) {
            need.missing = need.wanted;
            need.cached.clear();
        }
        if (!need.missing.empty()) {
            need.missing = intersection(alignedTo(need.missing, step.operation->grain()), step.image.box());
            for (size_t input = 0; input < step.inputs.size(); ++input) {
                Box& wanted = needs[step.inputs[input]].wanted;
                const Box read = inputBox(stepOutput.plan, step, input, need.missing);
                if (wanted.empty() && !read.empty()) need.lastReaderOf.push_back(step.inputs[input]);
                wanted = hull(wanted, read);
            }
        }
    }
    bytes = peakBytes(stepOutput.plan);
}

Index Schedule::peakBytes(const Plan& plan) const {
    std::vector<Index> results(needs.size());
    Index held = 0, peak = 0;
    for (size_t index = 0; index < needs.size(); ++index) {
        const Need& need = needs[index];
        const Step& step = plan.steps[index];
        if (need.wanted.empty()) continue;
        results[index] =
            (need.missing.count() + (need.assembles() ? need.wanted.count() : 0)) * bytesOf(step.image.type);
        held += results[index];
        peak = std::max(peak, held + (need.missing.empty() ? 0 : step.operation->scratchBytes(need.missing)));
        for (const size_t done : need.lastReaderOf) held -= results[done];
    }
    return peak;
}

Box inputBox(const Plan& plan, const Step& step, size_t input, const Box& box) {
    return intersection(step.operation->inputBox(input, box), plan.steps[step.inputs[input]].image.box());
}

std::optional<std::array<Box, 2>> halves(const StepOutput& stepOutput, const Box& box, const Size& grain,
                                         double share) {
    const auto cost = [&](const Box& part) { return double(Schedule(stepOutput, part, nullptr).bytes); };
    const double whole = cost(box);
    std::optional<std::array<Box, 2>> best;
    double bestCost = share * whole;
    // The outer axes come first, since whole rows and planes are quickest to read and write.
    for (const Axis axis : {Axis::T, Axis::C, Axis::Z, Axis::Y, Axis::X}) {
        const Range range = box[axis];
        const Index step = std::lcm(grain[axis], stepOutput.step().operation->grain()[axis]);
        const Index middle =
            std::max(roundDown(std::midpoint(range.begin, range.end), step), roundUp(range.begin + 1, step));
        if (middle >= range.end) continue;
        const std::array parts{box.with(axis, {range.begin, middle}), box.with(axis, {middle, range.end})};
        const double first = cost(parts[0]), second = cost(parts[1]);
        if (first + second <= 1.1 * whole) return parts;
        if (std::max(first, second) < bestCost) {
            best = parts;
            bestCost = std::max(first, second);
        }
    }
    return best;
}

std::vector<Box> partsOf(const StepOutput& stepOutput, const Box& box, const Size& grain, Index bytes) {
    const auto two =
        box.count() * bytesOf(stepOutput.image().type) > bytes ? halves(stepOutput, box, grain, 0) : std::nullopt;
    if (!two) return {box};
    std::vector<Box> parts = partsOf(stepOutput, two->front(), grain, bytes);
    std::ranges::copy(partsOf(stepOutput, two->back(), grain, bytes), std::back_inserter(parts));
    return parts;
}

} // namespace reticle
