#pragma once

#include <bit>
#include <memory>
#include <string>
#include <vector>

#include "io/common/input_file.h"

namespace reticle::io {

static_assert(std::endian::native == std::endian::little, "Little-endian files are read and written in place.");

/// How a file stores one sample.
struct Encoding {
    enum class Number { Unsigned, Signed, Float };

    Number number = Number::Unsigned;
    int bits = 8; ///< Integers of any width up to 32 follow each other with no gap, the highest bit first.
    bool bigEndian = false;
    double slope = 1, intercept = 0;
    std::optional<double> missing; ///< The stored value that stands for none, and is read as NaN.
    /// The value for each stored one, in place of the straight line. It is for unsigned samples of up to 16 bits.
    std::shared_ptr<const std::vector<float>> table;

    /// Takes the mark of a missing value as a header states it, which may be in another type than the samples.
    void setMissing(double stated);

    static Encoding of(SampleType type);
    /// From NumPy's name, such as `uint16`, or its code, such as `>u2`. Nothing, if it is no real number that we read.
    static std::optional<Encoding> named(const std::string& name);

    bool readable() const;
    bool scaled() const { return slope != 1 || intercept != 0 || missing || table; }
    double physical(double stored) const {
        return stored == missing ? NAN : table ? (*table)[size_t(stored)] : stored * slope + intercept;
    }
    /// The type in memory: the narrowest that holds every possible value exactly, or float32 for fractional slopes.
    SampleType type() const;
    /// NumPy's name for the stored type.
    std::string name() const;
    /// NumPy's code for it.
    std::string code() const;
    bool operator==(const Encoding&) const = default;
};

/// Some of the stored samples that begin at `data`: `count` of them, from number `first` on, `step` apart.
struct SampleRun {
    const void* data;
    Index first, step, count;
};

/// float64 holds every integer up to this one.
inline constexpr Index exactUpTo = Index(1) << 53;
[[noreturn]] void failInexact(const InputFile& file);

/// Turns stored samples into values of encoding.type(). Refuses 64-bit integers that float64 would round.
void decodeSamples(const InputFile& file, const Encoding& encoding, const SampleRun& run, void* into);

} // namespace reticle::io
