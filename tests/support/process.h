#pragma once

#include <QProcess>

namespace reticle::test {

/// Starts by a true fork. Qt otherwise shares memory with the child, and ThreadSanitizer then gives up on the parent.
class Process : public QProcess {
public:
    Process() {
        setChildProcessModifier([] {});
    }
};

} // namespace reticle::test
