#include "core/image/processing.h"

#include "core/base/quantile.h"

#include <cmath>
#include <numeric>

namespace reticle {
namespace {

using enum Processing::Kind;

void softmax(std::span<const std::span<float>> channels) {
    for (size_t index = 0; index < channels.front().size(); ++index) {
        float most = -INFINITY, sum = 0;
        for (const auto& values : channels) most = std::max(most, values[index]);
        for (const auto& values : channels) sum += values[index] = std::exp(values[index] - most);
        for (const auto& values : channels) values[index] /= sum;
    }
}

void applyStep(const Processing& step, std::span<const std::span<float>> channels) {
    if (step.kind == Softmax) softmax(channels);
    for (size_t channel = 0; channel < channels.size(); ++channel) {
        const double first = step.first[channel % step.first.size()],
                     second = step.second[channel % step.second.size()];
        const auto change = [&](const auto& function) {
            for (float& value : channels[channel]) value = float(function(value));
        };
        if (step.kind == Linear) change([=](double value) { return value * first + second; });
        if (step.kind == Clip) change([=](double value) { return std::min(std::max(value, first), second); });
        if (step.kind == Binarise) change([=](float value) { return value > float(first); });
        if (step.kind == Truncate) change([](float value) { return std::trunc(value); });
        if (step.kind == Sigmoid) change([](float value) { return 1 / (1 + std::exp(-value)); });
    }
}

/// The finite values of one channel, or of all.
std::vector<float> pooled(const ChannelValues& values, std::optional<size_t> channel) {
    std::vector<float> all;
    for (size_t index = 0; index < values.size(); ++index)
        if (!channel || index == *channel % values.size())
            std::ranges::copy_if(values[index], std::back_inserter(all), [](float v) { return std::isfinite(v); });
    if (all.empty()) all.push_back(0);
    return all;
}

std::pair<double, double> meanAndDeviation(const std::vector<float>& values) {
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
    double squares = 0;
    for (const float value : values) squares += (value - mean) * (value - mean);
    return {mean, std::sqrt(squares / double(values.size()))};
}

/// The first and the second number of the plain step, for one channel or for all.
std::pair<double, double> numbersFor(const Processing& step, const ChannelValues& own, const ChannelValues& input,
                                     std::optional<size_t> channel) {
    if (step.kind == ScaleRange || step.kind == ClipPercentiles) {
        std::vector<float> values = pooled(step.ofInput ? input : own, channel);
        const double low = quantileOf(values, step.first[0] / 100), high = quantileOf(values, step.second[0] / 100);
        const double gain = 1 / (high - low + step.epsilon);
        return step.kind == ScaleRange ? std::pair{gain, -low * gain} : std::pair{low, high};
    }
    const auto [mean, deviation] = meanAndDeviation(pooled(own, channel));
    const auto [wantedMean, wantedDeviation] =
        step.kind == MatchInput ? meanAndDeviation(pooled(input, channel)) : std::pair{0.0, 1 - step.epsilon};
    const double gain = (wantedDeviation + step.epsilon) / (deviation + step.epsilon);
    return {gain, wantedMean - mean * gain};
}

} // namespace

void addValues(ChannelValues& values, const View& host) {
    values.resize(host.box.c.end);
    forEachRow(host.box, [&](Index y, Index z, Index c, Index t) {
        const auto* row = host.row<float>(y, z, c, t);
        values[c].insert(values[c].end(), row, row + host.box.x.size());
    });
}

std::vector<Processing> resolved(std::span<const Processing> steps, ChannelValues own, const ChannelValues& input) {
    const std::vector<std::span<float>> channels(own.begin(), own.end());
    std::vector<Processing> plain;
    for (const Processing& step : steps) {
        plain.push_back(step.needsStatistics() ? Processing{step.kind == ClipPercentiles ? Clip : Linear, {}, {}}
                                               : step);
        for (size_t channel = 0; step.needsStatistics() && channel < (step.perChannel ? own.size() : 1); ++channel) {
            const auto [first, second] =
                numbersFor(step, own, input, step.perChannel ? std::optional(channel) : std::nullopt);
            plain.back().first.push_back(first);
            plain.back().second.push_back(second);
        }
        applyStep(plain.back(), channels);
    }
    return plain;
}

void process(std::span<const Processing> steps, const View& host) {
    std::vector<std::span<float>> channels(host.box.c.size());
    forEachRow(host.box.with(Axis::C, {0, 1}), [&](Index y, Index z, Index, Index t) {
        for (Index c = 0; c < host.box.c.size(); ++c)
            channels[c] = {host.row<float>(y, z, host.box.c.begin + c, t), size_t(host.box.x.size())};
        for (const Processing& step : steps) applyStep(step, channels);
    });
}

} // namespace reticle
