#include "core/image/painting.h"

#include <fmt/format.h>
#include <zstd.h>

#include <atomic>
#include <mutex>

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/os/atomic_file.h"

namespace reticle {
namespace {

/// A file holds this, and then LabelMap::encoded() packed by Zstandard.
constexpr std::string_view signature = "Reticle labels 1\n";

std::string packed(const LabelMap& labels) {
    const std::string plain = labels.encoded();
    std::string bytes(ZSTD_compressBound(plain.size()), '\0');
    const size_t length = ZSTD_compress(bytes.data(), bytes.size(), plain.data(), plain.size(), 1);
    if (ZSTD_isError(length)) throw std::bad_alloc();
    return std::string(signature).append(bytes, 0, length);
}

std::optional<LabelMap> unpacked(std::string_view bytes) {
    constexpr size_t greatestRatio = 1 << 15;
    if (!bytes.starts_with(signature)) return std::nullopt;
    bytes.remove_prefix(signature.size());
    const size_t length = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (length > std::min<size_t>(greatestRatio * bytes.size(), limits::hostMemory() / 2)) return std::nullopt;
    const auto plain = std::make_unique_for_overwrite<char[]>(length);
    if (ZSTD_decompress(plain.get(), length, bytes.data(), bytes.size()) != length) return std::nullopt;
    return LabelMap::decoded({plain.get(), length});
}

} // namespace

struct StoredLabels::Shared {
    std::mutex loading;
    std::atomic<bool> isLoaded = false;
    LabelMap labels;
};

StoredLabels::StoredLabels(const LabelMap& labels) : key_(labels.key()), shared_(std::make_shared<Shared>()) {
    shared_->labels = labels;
    shared_->isLoaded = true;
}

StoredLabels::StoredLabels(const Key& key, std::string path)
    : file(std::move(path)), key_(key), shared_(std::make_shared<Shared>()) {}

LabelMap StoredLabels::get() const {
    const std::lock_guard lock(shared_->loading);
    if (isLoaded()) return shared_->labels;
    if (std::error_code missing; !std::filesystem::is_regular_file(file, missing))
        throw InputError(TR("core",
                            "The labels that were edited by hand are missing: %1. They lie in a folder beside the "
                            "saved project or graph, which must move with it."),
                         file.empty() ? fileName() : file);
    const auto labels = unpacked(json::textOfFile(file, limits::hostMemory() / 4));
    if (!labels || labels->key() != key_)
        throw InputError(TR("core", "%1 is damaged: it does not hold the labels that were edited by hand."), file);
    shared_->labels = *labels;
    shared_->isLoaded = true;
    return *labels;
}

bool StoredLabels::isLoaded() const {
    return shared_->isLoaded;
}

std::string StoredLabels::fileName() const {
    return fmt::format("{:016x}.labels", fmt::join(key_.words, ""));
}

void StoredLabels::storeIn(const std::filesystem::path& folder) {
    const std::filesystem::path path = folder / fileName();
    if (std::error_code missing; !exists(path, missing)) {
        const std::string bytes = packed(get());
        AtomicFile output(path, true);
        output.writeAt(0, bytes);
        output.commit();
    }
    file = path;
}

} // namespace reticle
