#include "core/base/limits.h"

#include <unistd.h>

#include <fstream>

#include "core/base/error.h"
#include "core/base/units.h"

namespace reticle::limits {

Index checkedBytes(const Size& size, SampleType type) {
    const Message shape(TR("core", "%1 × %2 × %3 pixels with %4 channels and %5 time points"), size.x, size.y, size.z,
                        size.c, size.t);
    Index bytes = bytesOf(type);
    for (Axis axis : allAxes) {
        if (size[axis] < 1) throw InputError(TR("core", "An image of %1 is empty."), shape);
        if (size[axis] > (axis == Axis::C ? channels : axisLength) || size[axis] > imageBytes / bytes)
            throw InputError(TR("core", "An image of %1 is past the limits of %2 along an axis, %3 channels and %4."),
                             shape, axisLength, channels, formatBytes(imageBytes));
        bytes *= size[axis];
    }
    return bytes;
}

Index hostMemory() {
    const Index physical = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    Index granted = 0;
    return std::ifstream("/sys/fs/cgroup/memory.max") >> granted ? std::min(physical, granted) : physical;
}

} // namespace reticle::limits
