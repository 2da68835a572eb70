#include "filters/label/spilled_mask.h"

#include "filters/common/cpu.h"

namespace reticle {
namespace {

/// At least as many as begin in the words.
RETICLE_VECTORISED Index runsIn(const Word* words, Index count) {
    Index runs = 0;
    for (const Word bits : std::span(words, count)) runs += countBits(bits & ~(bits << 1));
    return runs;
}

View wordsOf(const BitMask& mask) {
    return View::of(mask.bits, SampleType::UInt32, mask.wordBox(), mask.words());
}

} // namespace

SpilledMask::SpilledMask(Context& context, const Box& volume, bool background, std::span<const Box> thinnest,
                         Index mostBytes)
    : words(BitMask{volume}.wordBox(), SampleType::UInt32) {
    std::vector<Index> runs(thinnest.size());
    const auto pack = [&](const View& part) {
        const BitMask shape{part.box.with(Axis::X, {0, part.box.x.end})};
        const Buffer<Word> bits(context.device(), shape.wordBox().count());
        const PackTask task{part, {shape.box, bits.data(), bits.data()}, background};
        context.run(task);
        const Tile host = context.device().startDownload(Tile{wordsOf(task.mask).crop(task.domain())})();
        words.write(host);
        for (size_t index = 0; index < thinnest.size(); ++index)
            if (const View own = host.crop(BitMask{thinnest[index]}.wordBox()); !own.box.empty())
                forEachRow(own.box, [&](Index y, Index z, Index c, Index t) {
                    runs[index] += runsIn(own.row<const Word>(y, z, c, t), own.box.x.size());
                });
    };
    context.scan(0, volume, {.x = 32}, pack, Keep::ForOthers);

    for (Index bytes = 0, index = 0; const Box& slab : thinnest) {
        const Index more = 8 * (BitMask{slab}.wordBox().count() + runs[index++]);
        const Box both = slabs.empty() ? Box{} : hull(slabs.back(), slab);
        if (slabs.empty() || bytes + more > mostBytes || both.count() != slabs.back().count() + slab.count() ||
            both.count() > Index(1) << 30) {
            slabs.push_back(slab);
            bytes = more;
        } else {
            slabs.back() = both;
            bytes += more;
        }
    }
}

void SpilledMask::load(Context& context, const BitMask& mask) const {
    context.load(wordsOf(mask), [&](const View& host) { words.read(host); });
}

} // namespace reticle
