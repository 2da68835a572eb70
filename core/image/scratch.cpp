#include "core/image/scratch.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

#include "core/base/error.h"
#include "core/base/units.h"

namespace reticle {
namespace {

std::string scratchFolder() {
    const char* chosen = std::getenv("TMPDIR");
    // Unlike /tmp, it is hardly ever in memory.
    return chosen && *chosen ? chosen : "/var/tmp";
}

[[noreturn]] void fail(Index bytes, int error) {
    throw OutputError(
        TR("core", "Cannot keep %1 of scratch data in %2: %3. Name another folder in TMPDIR[[, or raise --memory]]."),
        formatBytes(bytes), scratchFolder(), std::generic_category().message(error));
}

FileDescriptor namelessFile(Index bytes) {
    std::string name = scratchFolder() + "/reticle-XXXXXX";
    FileDescriptor file(mkostemp(name.data(), O_CLOEXEC));
    if (!file || unlink(name.c_str()) != 0) fail(bytes, errno);
    if (const int error = file.reserve(bytes)) fail(bytes, error);
    return file;
}

} // namespace

Scratch::Scratch(const Box& box, SampleType type)
    : box_(box), type_(type), file_(namelessFile(box.count() * bytesOf(type))) {}

template <class Transfer>
void Scratch::forEachRun(const View& part, const Transfer& transfer) const {
    const Box& box = part.box;
    const Index rows = box.x == box_.x && part.rowStride == box.x.size() ? box.y.size() : 1;
    forEachRow(box.with(Axis::Y, {box.y.begin, box.y.end - rows + 1}), [&](Index y, Index z, Index c, Index t) {
        const Size first{box.x.begin, y, z, c, t};
        Index sample = 0;
        for (const Axis axis : {Axis::T, Axis::C, Axis::Z, Axis::Y, Axis::X})
            sample = sample * box_[axis].size() + first[axis] - box_[axis].begin;
        const std::span run(part.row<std::byte>(y, z, c, t), rows * part.rowBytes());
        if (const int error = transfer(sample * bytesOf(type_), run)) fail(box_.count() * bytesOf(type_), error);
    });
}

void Scratch::write(const View& part) const {
    forEachRun(part, [this](Index offset, std::span<std::byte> run) { return file_.writeAt(offset, run); });
}

void Scratch::read(const View& part) const {
    forEachRun(part, [this](Index offset, std::span<std::byte> run) { return file_.readAt(offset, run); });
}

} // namespace reticle
