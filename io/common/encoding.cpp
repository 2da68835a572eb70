#include "io/common/encoding.h"

#include <Imath/half.h>

#include <cstring>

#include "core/base/error.h"

namespace reticle::io {
namespace {

using Number = Encoding::Number;

template <class Stored>
Stored load(const void* data, Index index, bool bigEndian) {
    std::array<std::byte, sizeof(Stored)> bytes;
    std::memcpy(bytes.data(), static_cast<const std::byte*>(data) + index * bytes.size(), bytes.size());
    if (bigEndian) std::ranges::reverse(bytes);
    return std::bit_cast<Stored>(bytes);
}

/// An integer whose width is none of C++'s.
std::int64_t loadPacked(const void* data, Index index, const Encoding& encoding) {
    const auto* bytes = static_cast<const std::uint8_t*>(data);
    const Index bits = encoding.bits, first = index * bits / 8, end = divideUp((index + 1) * bits, 8);
    const bool lowByteFirst = bits % 8 == 0 && !encoding.bigEndian;
    std::int64_t value = 0;
    for (Index at = first; at < end; ++at) value = value << 8 | bytes[lowByteFirst ? first + end - 1 - at : at];
    value = (value >> (end * 8 - (index + 1) * bits)) & ((Index(1) << bits) - 1);
    return encoding.number == Number::Signed && value >> (bits - 1) ? value - (Index(1) << bits) : value;
}

/// Headers spell the ends of float32's range with any number of digits, and files hold any of those values.
double snapped(double value) {
    constexpr double most = std::numeric_limits<float>::max();
    return std::abs(std::abs(value) / most - 1) < 2e-4 ? std::copysign(most, value) : value;
}

template <class Load>
void convert(const Encoding& encoding, const SampleRun& run, void* into, const Load& sample) {
    visitType(encoding.type(), [&]<class T>(T) {
        auto* values = static_cast<T*>(into);
        if (encoding.scaled())
            for (Index i = 0; i < run.count; ++i) {
                const auto stored = double(sample(run.first + i * run.step));
                values[i] = T(encoding.physical(
                    std::abs(stored) > 1e38 && snapped(stored) == encoding.missing ? *encoding.missing : stored));
            }
        else
            // NOLINTNEXTLINE(bugprone-signed-char-misuse): int8 samples are numbers, not characters.
            for (Index i = 0; i < run.count; ++i) values[i] = T(sample(run.first + i * run.step));
    });
}

} // namespace

Encoding Encoding::of(SampleType type) {
    return {isFloat(type) ? Number::Float : (fullScale(type).low < 0 ? Number::Signed : Number::Unsigned),
            8 * bytesOf(type)};
}

std::optional<Encoding> Encoding::named(const std::string& name) {
    if (name == "bool" || name == "|b1") return Encoding{};
    for (const Number number : {Number::Unsigned, Number::Signed, Number::Float})
        for (const int bits : {8, 16, 32, 64}) {
            Encoding encoding{number, bits, bits > 8 && name.starts_with('>')};
            const std::string_view code = std::string_view(name).substr(name.find_first_of("<>|=") == 0 ? 1 : 0);
            if (encoding.readable() && (name == encoding.name() || code == encoding.code().substr(1))) return encoding;
        }
    return std::nullopt;
}

void Encoding::setMissing(double stated) {
    if (number == Number::Unsigned && stated < 0) stated += std::ldexp(1, bits);
    if (number == Number::Float && bits == 32)
        stated = std::abs(snapped(stated)) > std::numeric_limits<float>::max() ? stated : float(snapped(stated));
    missing = stated;
}

bool Encoding::readable() const {
    return bits == 64 || (number == Number::Float ? bits == 16 || bits == 32 : bits >= 1 && bits <= 32);
}

SampleType Encoding::type() const {
    using enum SampleType;
    if (bits == 64 || (missing && bits > 24 && number != Number::Float)) return Float64;
    if (missing || table) return Float32;
    if (number == Number::Float || slope != std::rint(slope) || intercept != std::rint(intercept)) return Float32;

    const double values = std::ldexp(1, bits), lowest = number == Number::Signed ? -values / 2 : 0;
    const auto [low, high] = std::minmax({lowest * slope + intercept, (lowest + values - 1) * slope + intercept});
    for (SampleType type : {UInt8, Int8, UInt16, Int16, UInt32, Int32})
        if (fullScale(type).low <= low && high <= fullScale(type).high) return type;
    return Float32;
}

std::string Encoding::name() const {
    return std::array{"uint", "int", "float"}[size_t(number)] +
           std::to_string(std::max(8U, std::bit_ceil(unsigned(bits))));
}

std::string Encoding::code() const {
    return std::string{bits == 8 ? '|' : (bigEndian ? '>' : '<'), "uif"[size_t(number)]} + std::to_string(bits / 8);
}

void failInexact(const InputFile& file) {
    throw InputError(TR("io",
                        "Cannot read %1: it holds integers past 2^53, which float64 would round. Renumber them, or "
                        "save them with 32 bits."),
                     file.path());
}

void decodeSamples(const InputFile& file, const Encoding& encoding, const SampleRun& run, void* into) {
    const auto as = [&]<class Stored>(Stored) {
        if (run.step == 1 && !encoding.bigEndian && !encoding.scaled()) {
            std::memmove(into, static_cast<const std::byte*>(run.data) + run.first * sizeof(Stored),
                         run.count * sizeof(Stored));
            return;
        }
        convert(encoding, run, into, [&](Index index) { return load<Stored>(run.data, index, encoding.bigEndian); });
    };
    for (SampleType type : allSampleTypes)
        if (const Encoding plain = Encoding::of(type); plain.number == encoding.number && plain.bits == encoding.bits) {
            visitType(type, as);
            return;
        }

    if (encoding.number == Number::Float) {
        convert(encoding, run, into, [&](Index index) {
            return imath_half_to_float(load<std::uint16_t>(run.data, index, encoding.bigEndian));
        });
    } else if (encoding.bits == 64) {
        convert(encoding, run, into, [&](Index index) {
            const auto value = load<std::int64_t>(run.data, index, encoding.bigEndian);
            if (value > exactUpTo || value < (encoding.number == Number::Signed ? -exactUpTo : 0)) failInexact(file);
            return value;
        });
    } else {
        convert(encoding, run, into, [&](Index index) { return loadPacked(run.data, index, encoding); });
    }
}

} // namespace reticle::io
