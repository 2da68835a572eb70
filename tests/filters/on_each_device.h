#pragma once

#include "core/source/memory_source.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {

/// A suite whose every test runs on the CPU and on CUDA.
class OnEachDevice : public QObject {
    Q_OBJECT

protected:
    using Samples = std::vector<double>;

    /// Its last step is the filter's.
    static Plan planOf(const char* filter, const Settings& settings, const Tile& pixels, const ImageInfo& image = {}) {
        Graph graph;
        append(graph, toolkit().catalog[filter], settings);
        return {graph, toolkit().catalog, memorySource(pixels, image)};
    }

    Tile apply(const char* filter, const Settings& settings, const Tile& pixels, const ImageInfo& image = {}) {
        Engine engine(*device_, 1 << 28);
        return computeAll(engine, {planOf(filter, settings, pixels, image), filter});
    }

    static bool near(double actual, double expected, double tolerance = 1e-4) {
        return std::abs(actual - expected) < tolerance;
    }

    std::unique_ptr<Device> device_;

private Q_SLOTS:
    void initTestCase_data() { addDeviceRows(); }
    void init() {
        QFETCH_GLOBAL(QString, device);
        SKIP_WITHOUT(device);
        device_ = toolkit().devices.open(device.toStdString());
    }
    void cleanup() { device_.reset(); }
};

using reticle::operator+;

/// The later value of a key wins.
inline Settings operator+(Settings first, const Settings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace reticle::test

#define VERIFY_NEAR(actual, expected, tolerance)                                                           \
    do {                                                                                                   \
        const double is = (actual), should = (expected);                                                   \
        QVERIFY2(near(is, should, tolerance), qPrintable(QString("%1 should be %2").arg(is).arg(should))); \
    } while (false)
