#include "core/memory_source.h"

namespace reticle {
namespace {

class MemoryReader final : public Reader {
public:
    MemoryReader(Tile pixels, Header header) : pixels_(std::move(pixels)), header_(std::move(header)) {}

    const Header& header() const override { return header_; }
    void read(const View& into, Job&) const override { copyOverlap(pixels_, into); }

private:
    Tile pixels_;
    Header header_;
};

} // namespace

Source memorySource(const Tile& pixels, ImageInfo image) {
    static std::atomic<int> made = 0;
    image.size = pixels.box.size();
    image.type = pixels.type;
    const std::string name = "memory:" + std::to_string(++made);
    const Header header{.image = std::move(image), .storedType = std::string(nameOf(pixels.type))};
    return {name, name, std::make_shared<MemoryReader>(pixels, header)};
}

} // namespace reticle
