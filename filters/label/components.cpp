#include "filters/label/components.h"

#include <fmt/format.h>

#include <deque>
#include <numeric>

#include "core/base/error.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

/// At worst every other pixel is a run, which takes two words while it is numbered.
constexpr Index bytesPerPixel = 5, largestSlab = Index(1) << 30;

/// A slab's first or last plane on the host, with its objects numbered on from those of the slabs before it.
struct HostSlab {
    BitMask mask() { return {box, bits.data(), before.data()}; }

    Box box;
    std::vector<Word> bits, before;
    std::shared_ptr<const std::vector<Word>> objects;
    Word first;
};

void joinAcrossSeam(HostSlab& later, HostSlab& earlier, Neighbourhood neighbourhood, const Forest& forest) {
    const BitMask a = later.mask(), b = earlier.mask();
    const auto z = int(later.box.z.begin);
    for (auto y = int(later.box.y.begin); y < later.box.y.end; ++y)
        neighbourhood.forEachEarlierRow([&](int dy, int dz) {
            if (!b.hasRow(y + dy, z + dz)) return;
            const BitRow own = a.row(y, z), other = b.row(y + dy, z + dz);
            for (int word = 0; word < a.words(); ++word)
                forEachContact(own, other, word, neighbourhood.diagonal, [&](Word inA, Word inB) {
                    forest.join(later.first + (*later.objects)[inA], earlier.first + (*earlier.objects)[inB]);
                });
        });
}

} // namespace

struct Components::Slab {
    BitMask mask() const { return {box, bits.data(), before.data()}; }
    Index deviceBytes() const { return bits.bytes() + before.bytes() + objects.bytes(); }

    Box box;
    Buffer<Word> bits, before, objects;
    Word count = 0;
};

struct Components::Seams {
    Index bytes() const { return Index(values.size() * sizeof(Word)); }

    std::vector<size_t> firsts{0}; ///< Where each slab's values begin, and where the last one's end.
    std::vector<Word> values;
};

Components::Components(Context& context, const Box& volume, Neighbourhood neighbourhood, Painted painted)
    : context_(context),
      volume_(volume),
      neighbourhood_(neighbourhood),
      painted_(painted),
      slabBytes_(context.preparedLimit() / 4),
      boxes_(slabsOf(volume, std::min(slabBytes_ / bytesPerPixel, largestSlab))) {
    // The runs of a few slabs mostly stay in the cache.
    if (boxes_.size() <= 8) return;
    spilled_ = context.cacheOnHost(keyFor("bits", 0), [&] {
        return SpilledMask(context, volume, painted == Painted::Filled, boxes_, slabBytes_);
    });
    boxes_ = spilled_->slabs;
}

void Components::paint(const View& output) {
    for (size_t index = 0; index < boxes_.size(); ++index) {
        const View part = output.crop(boxes_[index]);
        if (part.box.empty()) continue;
        const auto table = painted_ == Painted::Numbers && boxes_.size() == 1 ? nullptr : valuesIn(index);
        const Word* values = table ? table->data() : nullptr;
        const auto runs = slab(index);
        if (painted_ == Painted::Numbers)
            context_.run(PaintObjectsTask<std::uint32_t>{part, runs->mask(), runs->objects.data(), values, 0});
        else
            context_.run(PaintObjectsTask<std::uint8_t>{part, runs->mask(), runs->objects.data(), values, 1});
    }
}

std::shared_ptr<const Components::Slab> Components::slab(size_t index) {
    return context_.cacheOnDevice(keyFor("runs", index),
                                  std::min(boxes_[index].count() * bytesPerPixel, slabBytes_ + 1),
                                  [&] { return label(boxes_[index]); });
}

Components::Slab Components::label(const Box& box) {
    Device& device = context_.device();
    const Index words = BitMask{box}.wordBox().count();
    Slab slab{box, {device, words}, {device, words + 1}};
    const auto pack = [&](const View& part) { context_.run(PackTask{part, slab.mask(), painted_ == Painted::Filled}); };
    if (spilled_)
        spilled_->load(context_, slab.mask());
    else
        context_.scan(0, box, {.x = 32}, pack, Keep::ForOthers);
    context_.run(CountStartsTask{slab.mask()});
    context_.run(PrefixSumTask{slab.before.data(), slab.before.size()});
    slab.objects = {device, slab.before.last(device)};
    context_.run(NumberRunsTask{slab.mask(), neighbourhood_, slab.objects, &slab.count});
    return slab;
}

Components::Seams Components::join() {
    Device& device = context_.device();
    Seams seams;
    std::vector<Word> parents, onRim;
    std::deque<HostSlab> recent;
    for (size_t index = 0; index < boxes_.size(); ++index) {
        const auto stage = context_.progress().part(index, boxes_.size());
        const auto runs = slab(index);
        const size_t first = parents.size();
        if (first + runs->count > UINT32_MAX)
            throw UsageError(TR("filters", "There are more objects than uint32 can number."));
        parents.resize(seams.firsts.emplace_back(first + runs->count));
        std::iota(parents.begin() + Index(first), parents.end(), first);
        if (painted_ == Painted::Filled) {
            const auto marks = Buffer<Word>::zeros(device, runs->count);
            context_.run(
                RimTask{runs->mask(), runs->objects.data(), volume_.size(), neighbourhood_.acrossPlanes, marks.data()});
            std::ranges::copy(marks.download(device), std::back_inserter(onRim));
        }
        if (boxes_.size() == 1) break;

        const auto objects = std::make_shared<const std::vector<Word>>(runs->objects.download(device));
        const auto planeAt = [&](Index z) {
            const Index each = runs->bits.size() / runs->box.z.size(), begin = (z - runs->box.z.begin) * each;
            return HostSlab{runs->box.with(Axis::Z, Range::at(z)), runs->bits.download(device, {begin, begin + each}),
                            runs->before.download(device, {begin, begin + each}), objects, Word(first)};
        };
        HostSlab latest = planeAt(runs->box.z.begin);
        while (!recent.empty() &&
               (neighbourhood_.acrossPlanes ? recent.front().box.z.end < latest.box.z.begin : recent.size() > 1))
            recent.pop_front();
        for (HostSlab& earlier : recent) joinAcrossSeam(latest, earlier, neighbourhood_, {parents.data()});
        recent.push_back(runs->box.z.size() == 1 ? std::move(latest) : planeAt(runs->box.z.end - 1));
    }

    const Forest forest{parents.data()};
    for (Word object = 0; object < onRim.size(); ++object) onRim[forest.rootOf(object)] |= onRim[object];
    for (Word object = 0, count = 0; object < parents.size(); ++object) {
        const Word root = forest.rootOf(object);
        seams.values.push_back(painted_ == Painted::Filled ? 1 - onRim[root]
                               : root == object            ? ++count
                                                           : seams.values[root]);
    }
    return seams;
}

std::shared_ptr<const Buffer<Word>> Components::valuesIn(size_t index) {
    const auto seams = context_.cacheOnHost(keyFor("seams", 0), [&] { return join(); });
    const auto values = std::span(seams->values).first(seams->firsts[index + 1]).subspan(seams->firsts[index]);
    return context_.cacheOnDevice(keyFor("values", index), Index(values.size_bytes()),
                                  [&] { return Buffer(context_.device(), values); });
}

Key Components::keyFor(std::string_view what, size_t index) const {
    return keyOf(what, index, volume_, neighbourhood_, painted_);
}

} // namespace reticle
