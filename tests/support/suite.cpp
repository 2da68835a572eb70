#include "tests/support/suite.h"

#include <map>

namespace reticle::test {
namespace {

auto& suites() {
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool addSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) {
    return suites().emplace(name, std::move(make)).second;
}

int runSuites(QStringList arguments) {
    // Where gdb is installed, QtTest's call to it after a crash can hang.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (arguments.size() > 1 && !arguments[1].startsWith('-')) {
        const auto found = suites().find(arguments.takeAt(1));
        if (found != suites().end()) return QTest::qExec(found->second().get(), arguments);
        qCritical("No such suite.");
        return 1;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) failures += QTest::qExec(make().get(), arguments);
    return failures;
}

} // namespace reticle::test
