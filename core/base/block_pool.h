#pragma once

#include <functional>
#include <memory>

#include "core/base/box.h"

namespace reticle {

/// A pool of reusable memory blocks, for when allocating costs as much as filling. Threads may share it.
///
/// It frees idle blocks before it allocates a new one, down to a twelfth of `mostIdle`. A reused block may be a quarter
/// too large.
class BlockPool {
public:
    using Make = std::function<std::shared_ptr<void>(Index bytes)>;

    BlockPool(Make make, Index mostIdle);

    /// The block may outlive the pool.
    std::shared_ptr<void> take(Index bytes);

private:
    struct Idle;

    Make make_;
    std::shared_ptr<Idle> idle_;
};

} // namespace reticle
