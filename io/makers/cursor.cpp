#include "io/makers/cursor.h"

#include <cstring>

#include "core/base/text.h"

namespace reticle::io {
namespace {

/// A LIF with thousands of tiles has some tens of megabytes of XML.
constexpr Index longestField = 512 << 20;

class GatheredBytes final : public ByteSource {
public:
    GatheredBytes(InputFile file, const std::vector<Range>& parts) : file_(std::move(file)) {
        for (const Range& part : parts) {
            file_.require(part.begin, part.size());
            if (!parts_.empty() && parts_.back().end == part.begin) {
                parts_.back().end = part.end;
                ends_.back() += part.size();
            } else {
                ends_.push_back(size() + part.size());
                parts_.push_back(part);
            }
        }
    }

    Index size() const { return ends_.empty() ? 0 : ends_.back(); }

    Index readSome(Index offset, std::span<std::byte> into, Progress* progress) const override {
        Index done = 0;
        for (size_t part = std::ranges::upper_bound(ends_, offset) - ends_.begin();
             offset >= 0 && part < ends_.size() && done < std::ssize(into); ++part) {
            const Index left = ends_[part] - offset - done, count = std::min(left, std::ssize(into) - done);
            file_.read(parts_[part].end - left, into.subspan(done, count), progress);
            done += count;
        }
        return done;
    }

private:
    InputFile file_;
    std::vector<Range> parts_;
    std::vector<Index> ends_;
};

} // namespace

Index Cursor::length(int width) {
    const std::uint64_t value = width == 8 ? next<std::uint64_t>() : next<std::uint32_t>();
    if (value > std::uint64_t(file_.size())) file_.failCut();
    return Index(value);
}

std::string Cursor::bytes(Index count) {
    constexpr Index ahead = 4096;
    const Index first = position;
    skip(count);
    if (count > longestField) failSenseless(file_);
    if (count > ahead) return file_.bytes(first, count);
    if (first < buffered_ || position > buffered_ + std::ssize(buffer_)) {
        buffer_.resize(std::min(ahead, file_.size() - first));
        buffer_.resize(file_.readSome(buffered_ = first, std::as_writable_bytes(std::span(buffer_))));
        if (std::ssize(buffer_) < count) file_.failCut();
    }
    return buffer_.substr(first - buffered_, count);
}

std::string Cursor::utf16(Index units) {
    const std::string text = recoded(bytes(2 * units), "UTF-16LE", "UTF-8");
    return text.substr(0, text.find('\0'));
}

void Cursor::skip(Index count) {
    file_.require(position, count);
    position += count;
}

InputFile gathered(const InputFile& file, const std::vector<Range>& parts) {
    const auto bytes = std::make_shared<GatheredBytes>(file, parts);
    return {file.path(), bytes, bytes->size()};
}

InputFile inMemory(const InputFile& file, std::string_view bytes) {
    const Tile copy = hostTile({{0, std::ssize(bytes)}, {0, 1}}, SampleType::UInt8);
    std::ranges::copy(std::as_bytes(std::span(bytes)), copy.data);
    return {file.path(), copy};
}

void failSenseless(const InputFile& file) {
    file.failDamaged(TR("io", "its header makes no sense"));
}

} // namespace reticle::io
