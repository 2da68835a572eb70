#pragma once

#include <QObject>
#include <QTest>
#include <functional>
#include <memory>

#include "core/base/error.h"

namespace reticle::test {

bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> make);

/// Runs the suite that the first argument names, or all of them, and returns the number of failures.
int runSuites(QStringList arguments);

/// The message of the E that `action` throws, or nothing if it throws none.
template <class E = Error, class Action>
QString failureOf(const Action& action) {
    try {
        action();
    } catch (const E& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace reticle::test

/// Suites share a few programs, since linking is slow.
#define RETICLE_SUITE(Class)                   \
    [[maybe_unused]] const bool added##Class = \
        ::reticle::test::addSuite(#Class, [] { return std::make_unique<Class>(); });

#define VERIFY_CONTAINS(text, part)                        \
    do {                                                   \
        const QString& whole = (text);                     \
        QVERIFY2(whole.contains(part), qPrintable(whole)); \
    } while (false)
