#include "core/base/block_pool.h"

#include "tests/support/suite.h"

namespace reticle::test {
namespace {

class BlockPoolTest : public QObject {
    Q_OBJECT

    BlockPool poolOf(Index mostIdle) {
        held_ = made_ = 0;
        const auto make = [this](Index bytes) {
            held_ += bytes, ++made_;
            auto block = std::make_shared<std::vector<char>>(bytes);
            return std::shared_ptr<void>(block->data(), [this, block](void*) { held_ -= std::ssize(*block); });
        };
        return {make, mostIdle};
    }

    Index held_ = 0, made_ = 0;

private Q_SLOTS:
    void handsOutOnlyIdleBlocksAgain() {
        BlockPool pool = poolOf(1000);
        auto first = pool.take(100);
        const void* address = first.get();
        const auto second = pool.take(100);
        QVERIFY(second.get() != address);
        first.reset();
        QCOMPARE(pool.take(90).get(), address);
        QCOMPARE(made_, 2);
    }

    void freesIdleBlocksBeforeMakingAnother() {
        BlockPool pool = poolOf(1000);
        pool.take(100);
        const auto larger = pool.take(200);
        QCOMPARE(held_, 200);
    }

    void keepsNoMoreThanItMay() {
        BlockPool pool = poolOf(250);
        std::vector blocks{pool.take(100), pool.take(100), pool.take(100), pool.take(300)};
        blocks.clear();
        QCOMPARE(held_, 200);
    }

    void aBlockOutlivesItsPool() {
        auto block = poolOf(1000).take(100);
        QCOMPARE(held_, 100);
        block.reset();
        QCOMPARE(held_, 0);
    }
};

RETICLE_SUITE(BlockPoolTest)

} // namespace
} // namespace reticle::test

#include "block_pool_test.moc"
