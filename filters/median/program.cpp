#include "filters/median/program.h"

#include <limits>
#include <map>
#include <mutex>

namespace reticle {

Program::Program(const Footprint& footprint, int rank) {
    const Network network(footprint, rank, tileWidth, tileHeight);
    std::vector<Network::Exchange> steps;
    std::vector<Network::Store> stores;
    std::vector<int> slotOf(network.values);
    std::vector<size_t> lastRead(network.values);
    for (const auto& instruction : network.instructions) {
        if (const auto* load = std::get_if<Network::Load>(&instruction)) {
            slotOf[load->value] = slots++;
            inputs.push_back(load->from);
        } else if (const auto* exchange = std::get_if<Network::Exchange>(&instruction)) {
            lastRead[exchange->a] = lastRead[exchange->b] = steps.size();
            steps.push_back(*exchange);
        } else {
            stores.push_back(std::get<Network::Store>(instruction));
        }
    }
    for (const auto& store : stores) lastRead[store.value] = std::numeric_limits<size_t>::max();

    const int bin = slots++;
    std::vector<int> free;
    const auto place = [&](int value) {
        if (value == Network::unused) return std::uint16_t(bin);
        if (free.empty()) free.push_back(slots++);
        slotOf[value] = free.back();
        free.pop_back();
        return std::uint16_t(slotOf[value]);
    };
    for (const auto& step : steps) {
        for (const int value : {step.a, step.b})
            if (lastRead[value] == exchanges.size()) free.push_back(slotOf[value]);
        exchanges.push_back(
            {std::uint16_t(slotOf[step.a]), std::uint16_t(slotOf[step.b]), place(step.low), place(step.high)});
    }
    for (const auto& store : stores) medians[store.y][store.x] = slotOf[store.value];
}

std::shared_ptr<const Program> Program::cached(const Footprint& footprint, int rank) {
    static std::mutex mutex;
    static std::map<std::pair<Footprint, int>, std::shared_ptr<const Program>> programs;
    const std::lock_guard lock(mutex);
    if (programs.size() > 32) programs.clear();
    auto& program = programs[{footprint, rank}];
    if (!program) program = std::make_shared<Program>(footprint, rank);
    return program;
}

} // namespace reticle
