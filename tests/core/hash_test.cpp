#include "core/base/hash.h"

#include <set>

#include "core/image/image_info.h"
#include "tests/support/suite.h"

namespace reticle::test {
namespace {

class HashTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMemberOfAnArgumentCounts() {
        const std::vector<Calibration> all{{},
                                           {.spacing = {1}},
                                           {.spacing = {std::nullopt, 1}},
                                           {.unit = "mm"},
                                           {.frameSeconds = 0},
                                           {.origin = {0, 0, 1e-300}},
                                           {.patient = Space::Scanner},
                                           {.turn = {.flipsY = true}},
                                           {.pitch = {1, 1, 2}}};
        std::set<Key> keys;
        for (const Calibration& calibration : all) keys.insert(keyOf(calibration));
        QCOMPARE(keys.size(), all.size());
        QVERIFY(keyOf(all[3]) == keyOf(Calibration{.unit = "mm"}));
    }

    void argumentsDoNotRunTogether() {
        using Numbers = std::vector<int>;
        QVERIFY(keyOf(std::string("ab"), std::string("c")) != keyOf(std::string("a"), std::string("bc")));
        QVERIFY(keyOf(Numbers{1, 2}, Numbers{}) != keyOf(Numbers{1}, Numbers{2}));
    }
};

RETICLE_SUITE(HashTest)

} // namespace
} // namespace reticle::test

#include "hash_test.moc"
