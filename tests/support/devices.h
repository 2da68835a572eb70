#pragma once

#include "app/toolkit.h"
#include "tests/support/suite.h"

namespace reticle::test {

inline const Toolkit& toolkit() {
    static const Toolkit builtIn = builtInToolkit();
    return builtIn;
}

/// Why a device cannot be tested here; nothing, if it can.
inline QString absenceOf(const QString& device) {
    return failureOf<DeviceError>([&] { toolkit().devices.open(device.toStdString()); });
}

inline void addDeviceRows() {
    QTest::addColumn<QString>("device");
    for (const char* device : {"cpu", "cuda"}) QTest::newRow(device) << device;
}

} // namespace reticle::test

/// On a computer that should have a GPU, set RETICLE_REQUIRE_GPU to turn the skip into a failure.
#define SKIP_WITHOUT(device)                                                               \
    do {                                                                                   \
        const QString absence = ::reticle::test::absenceOf(device);                        \
        if (absence.isEmpty()) break;                                                      \
        QVERIFY2(qEnvironmentVariableIsEmpty("RETICLE_REQUIRE_GPU"), qPrintable(absence)); \
        QSKIP(qPrintable(absence));                                                        \
    } while (false)
