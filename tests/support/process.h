#pragma once

#include <QStringList>

#include "core/os/subprocess.h"

namespace reticle::test {

/// Runs a program to its end. QProcess shares memory with the child, and ThreadSanitizer then gives up on the parent.
inline bool succeeds(const QStringList& command, std::string_view input = {}) {
    std::vector<std::string> words;
    for (const QString& word : command) words.push_back(word.toStdString());
    Subprocess process(words, Subprocess::Takes::Input);
    Progress progress;
    return process.write(std::as_bytes(std::span(input))) && process.finish(progress);
}

} // namespace reticle::test
