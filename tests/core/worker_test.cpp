#include "core/base/worker.h"

#include <future>

#include "tests/support/suite.h"

namespace reticle::test {
namespace {

class WorkerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theNewestInEachLaneWinsAndLowLanesGoFirst() {
        std::string done;
        std::promise<void> allSubmitted;
        {
            Worker worker;
            worker.submit(0, [&](Progress&) { allSubmitted.get_future().wait(); });
            for (const auto& [lane, name] : {std::pair{2, 'a'}, {1, 'b'}, {2, 'c'}})
                worker.submit(lane, [&done, name](Progress&) { done += name; });
            allSubmitted.set_value();
        }
        QCOMPARE(done, "bc");
    }
};

RETICLE_SUITE(WorkerTest)

} // namespace
} // namespace reticle::test

#include "worker_test.moc"
