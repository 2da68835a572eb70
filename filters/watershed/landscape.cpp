#include "filters/watershed/landscape.h"

#include <cstring>

#include "filters/common/input_statistics.h"
#include "filters/common/metric.h"

namespace reticle {
namespace {

/// Indices are int, and a launch may round its last one up.
constexpr Index bytesPerVoxel = 24, inputBytesPerVoxel = 8, largestBlock = 2'000'000'000;

/// Blocks of whole rows, about as deep as they are high, so that their halos are small.
std::vector<Box> blocksOf(const Box& volume, Index voxels, bool acrossPlanes) {
    const Size size = volume.size();
    const Index rows = voxels / (size.x + 2), margin = 4, marginZ = acrossPlanes ? margin : 0;
    const Index side = std::max(Index(std::sqrt(double(rows))), rows / (size.z + marginZ));
    const Index height = std::clamp<Index>((acrossPlanes ? side : rows) - margin, 1, size.y);
    std::vector<Box> blocks =
        cellsOver(volume, {size.x, height, std::max<Index>(rows / (height + margin) - marginZ, 1)});
    for (Box& block : blocks) block = intersection(block, volume);
    return blocks;
}

bool differ(const View& a, const View& b) {
    bool different = false;
    forEachRow(a.box, [&](Index y, Index z, Index c, Index t) {
        different = different || std::memcmp(a.row<void>(y, z, c, t), b.row<void>(y, z, c, t), a.rowBytes()) != 0;
    });
    return different;
}

} // namespace

bool Landscape::fits(const Context& context, const Box& volume) {
    return volume.count() * bytesPerVoxel <= context.preparedLimit() && volume.grown({1, 1, 1}).count() < largestBlock;
}

Index Landscape::bytesFor(const Context& context, const Box& volume) {
    return fits(context, volume) ? volume.count() * inputBytesPerVoxel : 0;
}

Landscape::Landscape(Context& context, const Box& volume, const Shape& shape)
    : context_(context), volume_(volume), shape_(shape) {
    context.announcePass(volume);
    const auto ownBox = [&](const Port& port) { return standingFor(volume, port.image.size); };
    if (const Port& relief = shape.relief; !fitsFloat(relief.image.type))
        span_ = InputStatistics(context, relief.number, ownBox(relief), relief.image.type).quantiles({0, 1});
    if (fits(context, volume)) {
        whole_ = load(volume);
        return;
    }
    const Index room = context.preparedLimit() / 2;
    blocks_ = blocksOf(volume, std::min(room / (bytesPerVoxel + inputBytesPerVoxel), largestBlock),
                       shape.neighbourhood.acrossPlanes);
    const auto spill = [&](const Port& port) { return spilled(context, port.number, ownBox(port), port.image.type); };
    relief_ = spill(shape.relief);
    if (shape.mask) mask_ = spill(*shape.mask);
    context.makeRoom(room);
}

void Landscape::forEachBlock(const VisitBlock& visit) {
    if (whole_) visit(*whole_);
    for (const Box& inner : blocks_) visit(load(inner));
}

void Landscape::settle(unsigned step, const VisitBlock& plant) {
    std::optional<Scratch> keys;
    if (!whole_) keys.emplace(volume_, SampleType::Float64);
    forEachBlock([&](const Terrain& terrain) {
        plant(terrain);
        context_.run(SettleTask{terrain, step});
        if (keys) keys->write(context_.device().download(Tile{terrain.keysOf(terrain.inner)}));
    });
    if (!keys) return;
    relax(keys_.emplace(*std::move(keys)), [&](const Terrain& terrain) {
        context_.run(SettleTask{terrain, step});
        return Tile{terrain.keysOf(terrain.inner)};
    });
}

void Landscape::relax(const Scratch& state, const std::function<Tile(const Terrain&)>& update) {
    std::vector<bool> isStale(blocks_.size(), true);
    const auto visit = [&](size_t index) {
        const Box& inner = blocks_[index];
        const Block block = load(inner);
        const Tile now = context_.device().download(update(block)), before = hostTile(inner, state.type());
        state.read(before);
        if (differ(now, before)) state.write(now);
        isStale[index] = false;
        for (size_t other = 0; other < blocks_.size(); ++other)
            if (const Box border = intersection(withHalo(blocks_[other]), inner); other != index && !border.empty())
                isStale[other] = isStale[other] || differ(now.crop(border), before.crop(border));
    };
    for (bool backwards = false; std::ranges::count(isStale, true) > 0; backwards = !backwards)
        for (size_t i = 0; i < blocks_.size(); ++i)
            if (const size_t index = backwards ? blocks_.size() - 1 - i : i; isStale[index]) visit(index);
}

Tile Landscape::inputIn(const Port& port, const std::optional<Scratch>& scratch, const Box& box) const {
    const Box own = standingFor(box, port.image.size);
    const Tile tile = scratch ? fetched(context_, *scratch, own) : context_.pull(port.number, own, Keep::ForOthers);
    return {tile.repeatedOver(box), tile.memory};
}

Box Landscape::withHalo(const Box& inner) const {
    return intersection(inner.grown({0, 1, shape_.neighbourhood.acrossPlanes}), volume_);
}

Landscape::Block Landscape::load(const Box& inner) const {
    Device& device = context_.device();
    const Box box = withHalo(inner);
    const Tile relief = inputIn(shape_.relief, relief_, box), mask = shape_.mask ? maskIn(box) : Tile{};
    if (blocks_.empty()) context_.makeRoom(box.count() * (bytesPerVoxel - inputBytesPerVoxel));
    Block block{{inner, box, shape_.neighbourhood}};
    block.levels = (block.levelMemory = {device, block.padded.count()}).data();
    block.keys = (block.keyMemory = {device, block.padded.count()}).data();
    context_.run(EmptyTerrainTask{block});

    const Buffer<std::uint32_t> firsts(device, ListCellsTask{block}.domain().count() + 1);
    context_.run(ListCellsTask{block, mask, firsts.data()});
    context_.run(PrefixSumTask{firsts.data(), firsts.size()});
    block.cellCount = firsts.last(device);
    block.cells = (block.cellMemory = {device, block.cellCount}).data();
    context_.run(ListCellsTask{block, mask, firsts.data()});
    context_.run(SurveyTask{block, relief, shape_.downwards, span_});
    if (keys_) context_.load(block.keysOf(box), [&](const View& host) { keys_->read(host); });
    return block;
}

} // namespace reticle
