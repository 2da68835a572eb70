#pragma once

#include "core/os/atomic_file.h"
#include "io/common/raw.h"

namespace reticle::io {

/// Makes sure that a writer was given the whole image.
class Tally {
public:
    explicit Tally(const Size& size) : missing_(size.count()) {}

    void add(const Box& part) { missing_ -= part.count(); }
    void requireAll() const {
        if (missing_ != 0) throw std::logic_error("The parts that were written do not make up the image.");
    }

private:
    Index missing_;
};

/// Throws an OutputError that says what the format cannot hold, and the ways out.
[[noreturn]] void refuseToWrite(const std::filesystem::path& path, const Message& format, const Message& what,
                                const Message& otherWay);

/// Puts each part straight into its place. The layout holds the parts' own type, and runs along x or along c first.
class RawWriter : public Writer {
public:
    RawWriter(const WriteRequest& request, const RawLayout& layout);
    /// For samples that follow a header with no gaps, and the axes in `order`, the fastest first.
    RawWriter(const WriteRequest& request, std::string_view header, const std::array<Axis, 5>& order);

    /// For whatever surrounds the samples.
    AtomicFile& file() { return file_; }
    void write(const View& part) override;
    Size grain() const override { return {.c = layout_.stride(Axis::X)}; }
    void finish(Progress& progress) override;

protected:
    Tally tally;
    Index end; ///< Of the samples in the file.

private:
    void writeRows(const View& part);
    void writeInterleaved(const View& part);

    AtomicFile file_;
    RawLayout layout_;
};

} // namespace reticle::io
