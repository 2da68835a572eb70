#include "io/volumes/hdf5_sources.h"

#include <climits>
#include <set>

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/os/staged_path.h"
#include "core/source/confinement.h"
#include "io/common/recent.h"

namespace reticle::io {
namespace {

namespace fs = std::filesystem;

/// For the calls that first tell a text's length, and then the text.
std::string textFrom(const InputFile& file, const auto& get) {
    std::string text(checked(file, get(nullptr, 0)), '\0');
    get(text.data(), text.size() + 1);
    return text;
}

/// Where HDF5 finds a file that `owner` names, trying the places in the library's order. Empty, if it is nowhere.
fs::path located(const fs::path& owner, const fs::path& name) {
    const fs::path relative = name.is_absolute() ? name.filename() : name;
    std::error_code unreadable;
    for (const fs::path& place : {owner.parent_path() / name, owner.parent_path() / relative, relative,
                                  resolved(owner).parent_path() / relative})
        if (exists(place, unreadable)) return place;
    return {};
}

struct Storage {
    Storage(const InputFile& file, hid_t dataSet)
        : owner(textFrom(file, [&](char* into, size_t room) { return H5Fget_name(dataSet, into, room); })) {
        const Hdf5Handle properties(file, H5Dget_create_plist(dataSet));
        size_t mappings = 0;
        if (H5Pget_layout(properties) == H5D_VIRTUAL) checked(file, H5Pget_virtual_count(properties, &mappings));
        for (size_t i = 0; i < mappings; ++i) {
            const auto text = [&](auto get) {
                return textFrom(file, [&](char* into, size_t room) { return get(properties, i, into, room); });
            };
            const std::string name = text(H5Pget_virtual_filename);
            if (name.find("%b") != std::string::npos)
                file.failUnsupported(TR("io", "virtual data sets whose files are named by a pattern"));
            mapped.emplace(name == "." ? owner.filename().string() : replaced(name, "%%", "%"),
                           text(H5Pget_virtual_dsetname));
        }
        for (int i = 0; i < H5Pget_external_count(properties); ++i) {
            std::array<char, PATH_MAX + 1> name{};
            off_t offset = 0;
            hsize_t bytes = 0;
            checked(file, H5Pget_external(properties, i, PATH_MAX, name.data(), &offset, &bytes));
            external.push_back(
                {owner.parent_path() / name.data(), offset, Index(std::min<hsize_t>(bytes, limits::imageBytes))});
        }
    }

    struct Stretch {
        fs::path path;
        Index offset, bytes;
    };

    fs::path owner;
    std::set<std::pair<std::string, std::string>> mapped; ///< A file's name, and the data set in it.
    std::vector<Stretch> external;
};

class JoinedStretches final : public ByteSource {
public:
    explicit JoinedStretches(std::vector<Storage::Stretch> stretches) : stretches_(std::move(stretches)) {}

    Index readSome(Index offset, std::span<std::byte> into, Progress*) const override {
        Index done = 0;
        for (Index number = 0; number < std::ssize(stretches_) && done < std::ssize(into); ++number) {
            const Storage::Stretch& stretch = stretches_[number];
            const Index count = std::clamp<Index>(stretch.bytes - offset, 0, std::ssize(into) - done);
            if (count > 0) {
                const InputFile file = open_.get(number, [&] { return InputFile(stretch.path); });
                const Index got = file.readSome(stretch.offset + offset, into.subspan(done, count));
                done += got;
                if (got < count) break;
            }
            offset = std::max<Index>(offset - stretch.bytes, 0);
        }
        return done;
    }

private:
    std::vector<Storage::Stretch> stretches_;
    mutable Recent<InputFile> open_{4};
};

/// The file that an external link names; nothing for another kind of link.
std::optional<std::string> targetOf(const InputFile& file, hid_t root, const std::string& name) {
    H5L_info_t link{};
    checked(file, H5Lget_info(root, name.c_str(), &link, H5P_DEFAULT));
    if (link.type != H5L_TYPE_EXTERNAL) return std::nullopt;
    std::string value(link.u.val_size, '\0');
    const char *target = nullptr, *object = nullptr;
    checked(file, H5Lget_val(root, name.c_str(), value.data(), value.size(), H5P_DEFAULT));
    checked(file, H5Lunpack_elink_val(value.data(), value.size(), nullptr, &target, &object));
    return target;
}

/// Calls `found` with each file that this one names, and whether that is HDF5 too.
void forEachSource(const InputFile& file, Progress& progress, const std::function<void(const fs::path&, bool)>& found) {
    const Hdf5Handle root(file, H5Fopen(file.path().c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
    for (const std::string& name : namesIn(file, root)) {
        progress.check();
        if (const auto target = targetOf(file, root, name)) {
            found(located(file.path(), *target), true);
        } else if (const hid_t opened = H5Dopen2(root, name.c_str(), H5P_DEFAULT); opened >= 0) {
            const Storage storage(file, Hdf5Handle(file, opened));
            for (const auto& [source, dataSet] : storage.mapped) found(located(file.path(), source), true);
            for (const Storage::Stretch& stretch : storage.external) found(stretch.path, false);
        }
    }
}

void requireMapped(const InputFile& file, const Storage& storage, int depth) {
    constexpr int deepest = 4;
    if (depth > deepest) file.failDamaged(TR("io", "its header makes no sense"));
    for (const auto& [name, inside] : storage.mapped) {
        const fs::path place = located(storage.owner, name);
        const InputFile source(place.empty() ? storage.owner.parent_path() / name : place);
        const Hdf5Handle root(source, H5Fopen(source.path().c_str(), H5F_ACC_RDONLY, H5P_DEFAULT));
        const Storage below(source, Hdf5Handle(source, H5Dopen2(root, inside.c_str(), H5P_DEFAULT)));
        // HDF5 would read that from the working folder.
        if (!below.external.empty())
            source.failUnsupported(TR("io", "virtual data sets that draw on external storage"));
        requireMapped(source, below, depth + 1);
    }
}

} // namespace

std::vector<std::string> namesIn(const InputFile& file, hid_t root) {
    std::vector<std::string> names;
    const auto note = [](hid_t, const char* name, const H5L_info_t* link, void* list) {
        auto& names = *static_cast<std::vector<std::string>*>(list);
        if (link->type != H5L_TYPE_SOFT) names.push_back(std::string("/") + name);
        return int(std::ssize(names) > limits::files ||
                   std::ranges::count(std::string_view(name), '/') >= limits::fileNesting);
    };
    if (checked(file, H5Lvisit(root, H5_INDEX_NAME, H5_ITER_INC, note, &names)) > 0)
        file.failUnsupported({TR("io", "files of more than %1 objects, or nested more than %2 deep"), limits::files,
                              limits::fileNesting});
    std::ranges::sort(names, naturallyBefore);
    return names;
}

std::optional<InputFile> externalBytesOf(const InputFile& file, hid_t dataSet) {
    Storage storage(file, dataSet);
    if (storage.external.empty()) return std::nullopt;
    Index size = 0;
    for (const Storage::Stretch& stretch : storage.external) size = std::min(size + stretch.bytes, limits::imageBytes);
    return InputFile(file.path(), std::make_shared<JoinedStretches>(std::move(storage.external)), size);
}

std::vector<std::string> confinedSources(const InputFile& file, const OpenRequest& request, Progress& progress) {
    const Confinement confinement(file.path(), request);
    std::vector<std::string> sources;
    std::vector<fs::path> waiting{file.path()};
    std::set<std::pair<fs::path, bool>> seen{{resolved(file.path()), true}};
    while (!waiting.empty()) {
        const InputFile next(waiting.back());
        waiting.pop_back();
        forEachSource(next, progress, [&](const fs::path& source, bool isHdf5) {
            if (source.empty() || !seen.emplace(resolved(source), isHdf5).second) return;
            confinement.require(source);
            sources.push_back(source);
            if (isHdf5) waiting.push_back(source);
        });
    }
    return sources;
}

void requireSources(const InputFile& file, hid_t dataSet) try {
    const Storage storage(file, dataSet);
    requireMapped(file, storage, 0);
    const Hdf5Handle space(file, H5Dget_space(dataSet)), type(file, H5Dget_type(dataSet));
    Index wanted = H5Sget_simple_extent_npoints(space) * Index(H5Tget_size(type));
    for (const auto& [path, offset, bytes] : storage.external) {
        if (wanted > 0) InputFile(path).require(offset, std::min(bytes, wanted));
        wanted -= std::min(bytes, wanted);
    }
} catch (const InputError& error) {
    throw InputError(TR("io", "The samples of %1 lie in another file. %2"), file.path(), error.message());
}

} // namespace reticle::io
