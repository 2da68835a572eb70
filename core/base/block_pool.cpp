#include "core/base/block_pool.h"

#include <list>
#include <mutex>

namespace reticle {
namespace {

struct Block {
    std::shared_ptr<void> memory;
    Index bytes;
};

/// Blocks move between lists without allocating, since they come back in destructors.
using Blocks = std::list<Block>;

} // namespace

struct BlockPool::Idle {
    /// One that fits, or none.
    Blocks take(Index wanted) {
        const std::lock_guard lock(mutex);
        const auto fits = [&](const Block& block) { return block.bytes >= wanted && block.bytes <= wanted / 4 * 5; };
        Blocks taken;
        if (const auto found = std::ranges::find_if(blocks, fits); found == blocks.end()) {
            // Small blocks of a few sizes take turns, and would each be freed for the next.
            trimTo(std::max(bytes - wanted, most / 12));
        } else {
            bytes -= found->bytes;
            taken.splice(taken.end(), blocks, found);
        }
        return taken;
    }

    void keep(Blocks& one) {
        const std::lock_guard lock(mutex);
        if (one.front().bytes > most) return;
        bytes += one.front().bytes;
        blocks.splice(blocks.begin(), one);
        trimTo(most);
    }

    void trimTo(Index limit) {
        for (; bytes > limit && !blocks.empty(); blocks.pop_back()) bytes -= blocks.back().bytes;
    }

    Index most = 0, bytes = 0;
    Blocks blocks; ///< The newest first.
    std::mutex mutex;
};

BlockPool::BlockPool(Make make, Index mostIdle) : make_(std::move(make)), idle_(std::make_shared<Idle>()) {
    idle_->most = mostIdle;
}

std::shared_ptr<void> BlockPool::take(Index bytes) {
    Blocks one = idle_->take(bytes);
    if (one.empty()) one.push_back({make_(bytes), bytes});
    void* memory = one.front().memory.get();
    return {memory, [idle = idle_, one = std::move(one)](void*) mutable { idle->keep(one); }};
}

} // namespace reticle
