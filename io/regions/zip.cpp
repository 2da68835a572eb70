#include <zip.h>

#include "core/base/error.h"
#include "io/plugin_formats.h"

namespace reticle::io {
namespace {

using Buffer = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Buffer bufferOf(std::string_view bytes) {
    Buffer buffer(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    if (!buffer) throw std::bad_alloc();
    return buffer;
}

/// Null, if it cannot be opened. The buffer stays the caller's.
Archive archiveIn(const Buffer& buffer, int flags) {
    Archive archive(zip_open_from_source(buffer.get(), flags, nullptr), zip_discard);
    if (archive) zip_source_keep(buffer.get());
    return archive;
}

void unpack(const InputFile& file, Index mostBytes, const std::function<bool(const std::filesystem::path&)>& isWanted,
            const std::function<void(const ZipPlugin::Entry&)>& visit) {
    const std::string bytes = file.wholeContent();
    const Buffer buffer = bufferOf(bytes);
    const Archive archive = archiveIn(buffer, ZIP_RDONLY);
    if (!archive) file.failDamaged(TR("io", "it is no whole zip archive"));
    auto room = zip_uint64_t(mostBytes);
    for (Index index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t status{};
        if (zip_stat_index(archive.get(), index, 0, &status) != 0) file.failDamaged(zip_strerror(archive.get()));
        if (!isWanted(status.name)) continue;
        if (status.size > room)
            throw InputError(TR("io", "Cannot read %1: unpacked, it can have at most %2 bytes."), file.path(),
                             mostBytes);
        room -= status.size;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> member(zip_fopen_index(archive.get(), index, 0),
                                                                        zip_fclose);
        if (!member) file.failDamaged(zip_strerror(archive.get()));
        // Reading to the very end checks the checksum.
        ZipPlugin::Entry entry{status.name};
        std::array<char, 1 << 14> part;
        for (Index count = 1; count > 0; entry.bytes.append(part.data(), count)) {
            count = zip_fread(member.get(), part.data(), part.size());
            if (count < 0 || entry.bytes.size() + count > status.size)
                file.failDamaged(zip_file_strerror(member.get()));
        }
        visit(entry);
    }
}

std::string pack(std::span<const ZipPlugin::Entry> entries) {
    // The library leaves no file for an empty archive.
    if (entries.empty()) return "PK\5\6" + std::string(18, '\0');
    // The first day of 1980, so that the same regions give the same file.
    constexpr zip_uint16_t firstDate = 1 << 5 | 1;
    const Buffer buffer = bufferOf({});
    Archive archive = archiveIn(buffer, ZIP_TRUNCATE);
    if (!archive) throw std::bad_alloc();
    for (const auto& [name, bytes] : entries) {
        Buffer content = bufferOf(bytes);
        const Index index = zip_file_add(archive.get(), name.c_str(), content.get(), ZIP_FL_ENC_UTF_8);
        if (index < 0) throw std::runtime_error(zip_strerror(archive.get()));
        std::ignore = content.release();
        zip_file_set_dostime(archive.get(), index, 0, firstDate, 0);
    }
    if (zip_close(archive.get()) != 0) throw std::runtime_error(zip_strerror(archive.get()));
    std::ignore = archive.release();

    zip_stat_t status{};
    if (zip_source_stat(buffer.get(), &status) != 0 || zip_source_open(buffer.get()) != 0) throw std::bad_alloc();
    std::string bytes(status.size, '\0');
    if (zip_source_read(buffer.get(), bytes.data(), bytes.size()) != std::ssize(bytes)) throw std::bad_alloc();
    return bytes;
}

} // namespace

RETICLE_PLUGIN const ZipPlugin reticlePlugin{unpack, pack};

} // namespace reticle::io
