#pragma once

#include <span>

#include "core/operation/device.h"
#include "filters/common/items.h"

namespace reticle {

/// A list in a device's memory. Copies share it. One that is cleared or transferred must stay below 2 GB.
template <class T>
class Buffer {
public:
    Buffer() = default;
    /// Uninitialised.
    Buffer(Device& device, Index count)
        : count_(count), bytes_(device.allocate(bytesIn({0, std::max<Index>(count, 1)}), SampleType::UInt8)) {}

    Buffer(Device& device, std::span<const T> host) : Buffer(device, std::ssize(host)) {
        const Box box = bytesIn({0, count_});
        if (count_ > 0) device.upload(View::of(const_cast<T*>(host.data()), SampleType::UInt8, box, box.x.end), bytes_);
    }

    static Buffer zeros(Device& device, Index count) {
        Buffer buffer(device, count);
        device.clear(buffer.bytes_);
        return buffer;
    }

    T* data() const { return reinterpret_cast<T*>(bytes_.data); }
    Index size() const { return count_; }
    Index bytes() const { return count_ * Index(sizeof(T)); }

    /// These wait for the device.
    std::vector<T> download(Device& device) const { return download(device, {0, count_}); }
    T last(Device& device) const { return download(device, Range::at(count_ - 1)).front(); }
    /// The quick way for a long list. What arrives is a row of bytes, which on the CPU is the list itself.
    Arrival startDownload(Device& device) const { return device.startDownload(bytes_); }

    std::vector<T> download(Device& device, Range items) const {
        if (items.size() == 0) return {};
        const Tile host = device.download(bytes_.crop(bytesIn(items)));
        const auto* first = reinterpret_cast<const T*>(host.data);
        return {first, first + items.size()};
    }

private:
    static Box bytesIn(Range items) { return {{items.begin * Index(sizeof(T)), items.end * Index(sizeof(T))}, {0, 1}}; }

    Index count_ = 0;
    Tile bytes_;
};

} // namespace reticle
