// What the loops that are written with Highway share. This guard lets it in once for each instruction set.
#if defined(RETICLE_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RETICLE_VECTORS_INL
#undef RETICLE_VECTORS_INL
#else
#define RETICLE_VECTORS_INL
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace reticle::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Floats = hn::ScalableTag<float>;
using Vector = hn::Vec<Floats>;

/// Unrolled, so that arrays stay in registers.
// NOLINTNEXTLINE(bugprone-macro-parentheses): the first argument is declared here.
#define RETICLE_EACH(i, count) HWY_UNROLL(4) for (int i = 0; i < (count); ++i)

// 2^x = 2^fraction · 2^whole. The series are minimax fits, from the highest power down.
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
constexpr float series[]{0.013427398f, 0.052241025f, 0.24128112f, 0.69304468f, 1};

HWY_INLINE Vector fractionOf(Vector x) {
    return {_mm512_reduce_ps(x.raw, _MM_FROUND_TO_NEG_INF | _MM_FROUND_NO_EXC)};
}

HWY_INLINE Vector timesWholeOf(Vector x, Vector power) {
    return {_mm512_scalef_ps(power.raw, x.raw)};
}
#else
constexpr float series[]{9.5827006e-3f, 5.5906877e-2f, 0.24024104f, 0.69312411f, 1};
/// Adding this leaves the nearest integer, plus the exponent's bias, in the lowest bits.
constexpr float shifter = 0x1.8p23f + 127;

HWY_INLINE Vector fractionOf(Vector x) {
    return x - (x + hn::Set(Floats(), shifter) - hn::Set(Floats(), shifter));
}

HWY_INLINE Vector timesWholeOf(Vector x, Vector power) {
    const auto bits = hn::BitCast(hn::RebindToUnsigned<Floats>(), x + hn::Set(Floats(), shifter));
    return power * hn::BitCast(Floats(), hn::ShiftLeft<23>(bits));
}
#endif

/// To 3 parts in a million, for x from -126 to 0. Taking several in step hides each operation's latency.
template <int Count>
HWY_INLINE void exp2(const Vector (&x)[Count], Vector (&powers)[Count]) {
    Vector fractions[Count];
    RETICLE_EACH(i, Count) fractions[i] = fractionOf(x[i]), powers[i] = hn::Set(Floats(), series[0]);
    RETICLE_EACH(term, 4) {
        RETICLE_EACH(i, Count) powers[i] = hn::MulAdd(powers[i], fractions[i], hn::Set(Floats(), series[term + 1]));
    }
    RETICLE_EACH(i, Count) powers[i] = timesWholeOf(x[i], powers[i]);
}

} // namespace reticle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
