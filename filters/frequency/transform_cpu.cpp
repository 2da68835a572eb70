#include <numbers>
#include <span>

#include "core/base/parallel.h"
#include "filters/common/fourier_cpu.h"
#include "filters/frequency/frequency.h"

namespace reticle {
namespace {

using Line = std::vector<ComplexLanes>;

void multiply(ComplexLanes& own, Complex by) {
    own = {own.real * by.real - own.imaginary * by.imaginary, own.real * by.imaginary + own.imaginary * by.real};
}

/// A length with large prime factors becomes a convolution of a fast length (Bluestein 1970).
class AnyFourier {
public:
    AnyFourier(Index length, bool inverse)
        : fast_(fastLength(length) == length ? length : fastLength(2 * length - 1)), inverse_(inverse) {
        if (fast_.length() == length) return;
        Line line(fast_.length()), spare = line;
        for (Index index = 0; index < length; ++index) {
            const double angle =
                (inverse ? 1 : -1) * std::numbers::pi * double(index * index % (2 * length)) / double(length);
            const Complex turn = chirp_.emplace_back(Complex{float(std::cos(angle)), float(std::sin(angle))});
            for (const Index place : {index, (fast_.length() - index) % fast_.length()}) {
                line[place].real[0] = turn.real / float(fast_.length());
                line[place].imaginary[0] = -turn.imaginary / float(fast_.length());
            }
        }
        for (const ComplexLanes& own : std::span(fast_.transform(line.data(), spare.data(), false), line.size()))
            spectrum_.push_back({own.real[0], own.imaginary[0]});
    }

    /// Of the lines that it works in. They are 0 past the samples.
    Index room() const { return fast_.length(); }

    const ComplexLanes* transform(ComplexLanes* line, ComplexLanes* spare) const {
        if (chirp_.empty()) return fast_.transform(line, spare, inverse_);
        const auto scaled = [](ComplexLanes* values, const std::vector<Complex>& factors) {
            for (size_t index = 0; index < factors.size(); ++index) multiply(values[index], factors[index]);
            return values;
        };
        ComplexLanes* product = scaled(fast_.transform(scaled(line, chirp_), spare, false), spectrum_);
        return scaled(fast_.transform(product, product == line ? spare : line, true), chirp_);
    }

private:
    LineFourier fast_;
    bool inverse_;
    std::vector<Complex> chirp_, spectrum_;
};

} // namespace

void transformOnCpu(const FourierTask& task, Progress& progress) {
    for (Index stride = 1; const Index length : {task.size.x, task.size.y, task.size.z}) {
        if (length == 1) continue;
        const AnyFourier fourier(length, task.inverse);
        const Index lines = task.size.count() / length;
        inParallel(divideUp(lines, ComplexLanes::count), progress, [&](size_t group) {
            const Index first = Index(group) * ComplexLanes::count,
                        lanes = std::min<Index>(lines - first, ComplexLanes::count);
            const auto startOf = [&](Index line) {
                return task.samples + line / stride * stride * length + line % stride;
            };
            Line line(fourier.room()), spare = line;
            for (Index lane = 0; lane < lanes; ++lane)
                for (const Complex* sample = startOf(first + lane); ComplexLanes& own : std::span(line).first(length)) {
                    own.real[lane] = sample->real;
                    own.imaginary[lane] = sample->imaginary;
                    sample += stride;
                }
            const ComplexLanes* result = fourier.transform(line.data(), spare.data());
            for (Index lane = 0; lane < lanes; ++lane) {
                Complex* samples = startOf(first + lane);
                for (Index index = 0; index < length; ++index)
                    samples[index * stride] = {result[index].real[lane], result[index].imaginary[lane]};
            }
        });
        stride *= length;
    }
}

} // namespace reticle
