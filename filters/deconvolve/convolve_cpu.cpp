#include <cstring>

#include "core/base/parallel.h"
#include "filters/common/cpu.h"
#include "filters/common/fourier_cpu.h"
#include "filters/deconvolve/deconvolve.h"

namespace reticle {
namespace {

using Lanes = ComplexLanes;
constexpr int lanes = Lanes::count;

/// Exchanges the rows and the lanes of a square, by three rounds of interleaving.
[[gnu::flatten]] RETICLE_VECTORISED void transpose(const Lanes* from, Lanes* to) {
    for (const auto part : {&Lanes::real, &Lanes::imaginary}) {
        Lanes::Part rows[lanes], mixed[lanes];
        for (int i = 0; i < lanes; ++i) rows[i] = from[i].*part;
        for (int round = 0; round < 2; ++round) {
            for (int i = 0; i < lanes; i += 2) {
                const int source = i / 4 * 4 + i % 4 / 2;
                mixed[i] = __builtin_shufflevector(rows[source], rows[source + 2], 0, 8, 1, 9, 4, 12, 5, 13);
                mixed[i + 1] = __builtin_shufflevector(rows[source], rows[source + 2], 2, 10, 3, 11, 6, 14, 7, 15);
            }
            for (int i = 0; i < lanes; ++i) rows[i] = mixed[i];
        }
        for (int i = 0; i < 4; ++i) {
            to[i].*part = __builtin_shufflevector(rows[i], rows[i + 4], 0, 1, 2, 3, 8, 9, 10, 11);
            to[i + 4].*part = __builtin_shufflevector(rows[i], rows[i + 4], 4, 5, 6, 7, 12, 13, 14, 15);
        }
    }
}

RETICLE_VECTORISED void multiply(Lanes* __restrict line, const Lanes* __restrict by, Index count, float sign) {
    for (Index i = 0; i < count; ++i) {
        const Lanes::Part real = line[i].real, imaginary = line[i].imaginary, turned = sign * by[i].imaginary;
        line[i].real = real * by[i].real - imaginary * turned;
        line[i].imaginary = real * turned + imaginary * by[i].real;
    }
}

/// Convolves in three passes over the memory: each plane forth; each column along z forth, times the spectrum and back;
/// and each plane back. In between, a plane lies as rows along x whose lanes are eight values of y.
class Convolution {
public:
    Convolution(const Halving& halving, Progress& progress)
        : halving_(halving),
          alongX_(halving.padded[0]),
          alongY_(halving.padded[1]),
          alongZ_(halving.padded[2]),
          width_(roundUp(alongX_.length(), lanes)),
          rows_(divideUp(alongY_.length(), lanes)),
          progress_(progress) {}

    Index lanesCount() const { return width_ * rows_ * alongZ_.length(); }

    /// `read(x, z, column)` fills the lanes from x on, for each y.
    template <class Read>
    void transformPlanes(Lanes* work, const Read& read) const {
        inParallel(alongZ_.length(), progress_, [&](size_t z) {
            Lanes* plane = work + z * width_ * rows_;
            forEachLine(width_ / lanes, alongY_, isThin(), [&](Index strip, Lanes* line, Lanes* spare) {
                read(int(strip * lanes), int(z), line);
                const Lanes* done = alongY_.transform(line, spare, false);
                for (Index row = 0; row < rows_; ++row)
                    transpose(done + row * lanes, plane + row * width_ + strip * lanes);
            });
            transformRows(plane, false);
        });
    }

    /// `write(x, z, column)` takes the lanes from x on, for each y.
    template <class Write>
    void restorePlanes(Lanes* work, const Write& write) const {
        inParallel(halving_.half[2], progress_, [&](size_t z) {
            Lanes* plane = work + z * width_ * rows_;
            transformRows(plane, true);
            forEachLine(divideUp(halving_.half[0], lanes), alongY_, isThin(),
                        [&](Index strip, Lanes* line, Lanes* spare) {
                            for (Index row = 0; row < rows_; ++row)
                                transpose(plane + row * width_ + strip * lanes, line + row * lanes);
                            write(int(strip * lanes), int(z), alongY_.transform(line, spare, true));
                        });
        });
    }

    /// Calls `visit(first, column, spare)` with each transformed column, whose place in a spectrum is `first`. What it
    /// returns, if anything, goes back into the planes that are wanted.
    template <class VisitColumn>
    void forEachColumn(Lanes* work, const VisitColumn& visit) const {
        const Index depth = alongZ_.length(), apart = width_ * rows_;
        // Neighbouring columns are fetched together, since they share a page of memory.
        forEachLine(apart / lanes, alongZ_, true, [&](Index group, Lanes* lines, Lanes* spare) {
            Lanes* const first = work + group * lanes;
            for (Index z = 0; z < depth; ++z)
                for (Index i = 0; i < lanes; ++i) lines[i * depth + z] = first[z * apart + i];
            for (Index i = 0; i < lanes; ++i) {
                Lanes* line = lines + i * depth;
                Lanes* done = alongZ_.transform(line, spare, false);
                if (const Lanes* result = visit((group * lanes + i) * depth, done, done == line ? spare : line);
                    result && result != line)
                    std::copy_n(result, halving_.half[2], line);
            }
            for (Index z = 0; z < halving_.half[2]; ++z)
                for (Index i = 0; i < lanes; ++i) first[z * apart + i] = lines[i * depth + z];
        });
    }

    const LineFourier& alongZ() const { return alongZ_; }

private:
    /// With few planes, the cores share each.
    bool isThin() const { return halving_.half[2] < 4 * coreCount(); }

    /// Calls `work(number, line, spare)` with room for lines of a transform.
    template <class Work>
    void forEachLine(Index count, const LineFourier& fourier, bool shared, const Work& work) const {
        const Index groups = shared ? std::min<Index>(count, 8 * coreCount()) : 1;
        const Index length = roundUp(fourier.length(), lanes), lines = &fourier == &alongZ_ ? lanes : 1;
        inParallel(groups, progress_, [&](size_t group) {
            std::vector<Lanes> room((lines + 1) * length);
            for (Index number = count * Index(group) / groups; number < count * Index(group + 1) / groups; ++number)
                work(number, room.data(), room.data() + lines * length);
        });
    }

    void transformRows(Lanes* plane, bool inverse) const {
        forEachLine(rows_, alongX_, isThin(), [&](Index row, Lanes*, Lanes* spare) {
            Lanes* line = plane + row * width_;
            if (const Lanes* done = alongX_.transform(line, spare, inverse); done != line)
                std::copy_n(done, alongX_.length(), line);
        });
    }

    Halving halving_;
    LineFourier alongX_, alongY_, alongZ_;
    Index width_, rows_;
    Progress& progress_;
};

/// One half of an image, as the real or the imaginary part of columns.
struct Half {
    void read(int x, int z, Lanes* column) const {
        std::array<int, lanes> xs{};
        for (int i = 0; i < lanes; ++i)
            xs[i] = clampTo(corner[0] + halving.placeOf(0, x + i), grid.x0, grid.x1) - grid.x0;
        const bool adjoin = std::ranges::adjacent_find(xs, [](int a, int b) { return b != a + 1; }) == xs.end();
        for (int y = 0; y < halving.padded[1]; ++y) {
            const float* row =
                &grid.nearest(grid.x0, corner[1] + halving.placeOf(1, y), corner[2] + halving.placeOf(2, z));
            if (adjoin)
                std::memcpy(&(column[y].*part), row + xs[0], sizeof(Lanes::Part));
            else
                for (int i = 0; i < lanes; ++i) (column[y].*part)[i] = row[xs[i]];
        }
    }

    void write(int x, int z, const Lanes* column) const {
        const int count = std::min({lanes, halving.half[0] - x, grid.x1 - corner[0] - x});
        if (count <= 0 || corner[2] + z >= grid.z1) return;
        for (int y = 0; y < std::min(halving.half[1], grid.y1 - corner[1]); ++y) {
            float* row = &grid.at(corner[0] + x, corner[1] + y, corner[2] + z);
            if (count == lanes)
                std::memcpy(row, &(column[y].*part), sizeof(Lanes::Part));
            else
                for (int i = 0; i < count; ++i) row[i] = (column[y].*part)[i];
        }
    }

    const Halving& halving;
    Grid<float> grid;
    std::array<int, 3> corner;
    Lanes::Part Lanes::* part;
};

std::array<Half, 2> halvesOf(const View& view, const Halving& halving) {
    const Grid<float> grid(view);
    const auto [dx, dy, dz] = halving.shift;
    return {{{halving, grid, {grid.x0, grid.y0, grid.z0}, &Lanes::real},
             {halving, grid, {grid.x0 + dx, grid.y0 + dy, grid.z0 + dz}, &Lanes::imaginary}}};
}

Lanes* lanesOf(const Buffer<Complex>& buffer) {
    return reinterpret_cast<Lanes*>(buffer.data());
}

void prepare(Device& device, Psf& psf, const Halving& halving, const Convolution& convolution) {
    psf.spectrum = {device, convolution.lanesCount() * lanes};
    psf.work = {device, psf.spectrum.size()};
    const Size &size = psf.size, padded = halving.size();
    convolution.transformPlanes(lanesOf(psf.work), [&](int x, int z, Lanes* column) {
        std::fill_n(column, padded.y, Lanes{});
        const Index k = (z + size.z / 2) % padded.z;
        for (int lane = 0; lane < lanes && k < size.z; ++lane)
            for (Index j = 0, i = (x + lane + size.x / 2) % padded.x; j < size.y && i < size.x; ++j)
                column[(j - size.y / 2 + padded.y) % padded.y].real[lane] =
                    psf.weights[(k * size.y + j) * size.x + i] / float(padded.count());
    });
    convolution.forEachColumn(lanesOf(psf.work), [&](Index first, const Lanes* column, Lanes*) -> const Lanes* {
        std::copy_n(column, padded.z, lanesOf(psf.spectrum) + first);
        return nullptr;
    });
}

} // namespace

void blurOnCpu(Device& device, const PsfBlurTask& task, Progress& progress) {
    Psf& psf = *task.psf;
    const Halving halving(task.input.box.size(), psf.size);
    const Convolution convolution(halving, progress);
    if (psf.spectrum.size() == 0) prepare(device, psf, halving, convolution);
    const std::array<Half, 2> inputs = halvesOf(task.input, halving), outputs = halvesOf(task.output, halving);
    convolution.transformPlanes(lanesOf(psf.work), [&](int x, int z, Lanes* column) {
        for (const Half& half : inputs) half.read(x, z, column);
    });
    convolution.forEachColumn(lanesOf(psf.work), [&](Index first, Lanes* column, Lanes* spare) {
        multiply(column, lanesOf(psf.spectrum) + first, halving.padded[2], task.mirrored ? -1 : 1);
        return convolution.alongZ().transform(column, spare, true);
    });
    convolution.restorePlanes(lanesOf(psf.work), [&](int x, int z, const Lanes* column) {
        for (const Half& half : outputs) half.write(x, z, column);
    });
}

} // namespace reticle
