#pragma once

#include "core/image/tile.h"
#include "core/os/file_descriptor.h"

namespace reticle {

/// The samples of a box in a temporary file, for what must last from one pass to the next and does not fit the memory.
/// They begin as zeros. The file has no name, so it goes however the program ends. Failures are OutputErrors.
class Scratch {
public:
    Scratch(const Box& box, SampleType type);

    const Box& box() const { return box_; }
    SampleType type() const { return type_; }
    /// Its size in the host cache: at least 16 MiB, so that few scratch files stay open at a time.
    Index bytes() const { return std::max<Index>(box_.count() * bytesOf(type_), 16 << 20); }

    /// Both take a host view of a part.
    void write(const View& part) const;
    void read(const View& part) const;

private:
    template <class Transfer>
    void forEachRun(const View& part, const Transfer& transfer) const;

    Box box_;
    SampleType type_;
    FileDescriptor file_;
};

} // namespace reticle
