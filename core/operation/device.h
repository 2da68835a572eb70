#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <typeindex>
#include <unordered_map>

#include "core/base/message.h"
#include "core/base/progress.h"
#include "core/image/tile.h"

namespace reticle {

/// Times what a device does between the stopwatch's making and stop().
class Stopwatch {
public:
    virtual ~Stopwatch() = default;
    virtual void stop() = 0;
    /// Waits for that work to finish.
    virtual double seconds() = 0;
};

/// An OpenGL pixel buffer that a device writes directly.
class SharedBuffer {
public:
    virtual ~SharedBuffer() = default;
    /// Copies a device view's rows into the buffer, with no gaps between them.
    virtual void fill(const View& from) = 0;
};

/// Waits for a tile to reach the host. Any thread may call it, but the device's thread must destroy it.
using Arrival = std::function<Tile()>;

/// Memory and kernels. One thread at a time uses a device; its work may still be running when a call returns.
///
/// A task is a plain struct of views and numbers, and a device has one kernel for each type of task.
class Device {
public:
    struct Traits {
        std::string id;   ///< As --device takes it.
        std::string name; ///< For display.
        bool usesHostMemory = true;
        Index memory = 0;   ///< The default memory budget.
        Index cellSide = 0; ///< The tile size that a view is computed in.
    };

    explicit Device(Traits traits) : traits_(std::move(traits)) {}
    virtual ~Device() = default;
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    const Traits& traits() const { return traits_; }

    /// A thread calls this before it uses a device that it has not opened last.
    virtual void attach() {}

    /// Throws OutOfMemory.
    virtual Tile allocate(const Box& box, SampleType type) = 0;
    virtual void upload(const View& host, const View& to) = 0;
    virtual Tile download(const Tile& tile) = 0;
    /// Host memory to fill and then send(), which may return before the copy has begun.
    virtual Tile stage(const Box& box, SampleType type) { return hostTile(box, type); }
    virtual void send(const Tile& staged, const View& to) { upload(staged, to); }
    /// A download that runs beside the work which follows.
    virtual Arrival startDownload(const Tile& tile) {
        return [host = download(tile)] { return host; };
    }
    /// Copies where the boxes overlap.
    virtual void copy(const View& from, const View& to) = 0;
    virtual void clear(const View& view) = 0;
    virtual std::unique_ptr<Stopwatch> startStopwatch() = 0;

    /// Registers a buffer of the current OpenGL context, or returns nothing where that cannot be done.
    virtual std::unique_ptr<SharedBuffer> share(unsigned /*pixelBuffer*/) { return nullptr; }

    template <class Task>
    void run(const Task& task, Progress& progress) {
        progress.check();
        kernelFor(typeid(Task))(&task, progress);
    }

    template <class Task>
    void addKernel(std::function<void(const Task&, Progress&)> kernel) {
        kernels_[typeid(Task)] = [kernel = std::move(kernel)](const void* task, Progress& progress) {
            kernel(*static_cast<const Task*>(task), progress);
        };
    }

private:
    using Kernel = std::function<void(const void*, Progress&)>;
    const Kernel& kernelFor(std::type_index task) const;

    Traits traits_;
    std::unordered_map<std::type_index, Kernel> kernels_;
};

/// Adds a kernel that does its task by running others on the device.
template <class Task>
void addComposedKernel(Device& device, void (*kernel)(Device&, const Task&, Progress&)) {
    device.addKernel<Task>([&device, kernel](const Task& task, Progress& progress) { kernel(device, task, progress); });
}

/// The devices that a program offers. Both calls may start a driver, so neither belongs on a GUI thread.
struct Devices {
    struct Listing {
        std::vector<Device::Traits> found;
        std::optional<Message> whyNoGpu;
    };

    std::function<Listing()> list;
    /// Takes `auto`, `cpu`, `cuda` or `cuda:N`. Throws DeviceError if it is not there.
    std::function<std::unique_ptr<Device>(const std::string& id)> open;
};

} // namespace reticle
