#include "tests/io/files.h"

#include <fmt/format.h>
#include <zlib.h>

#include <QDir>
#include <fstream>
#include <random>

#include "io/formats.h"

namespace reticle::test {

namespace fs = std::filesystem;

namespace {

/// The fuzzer starts from them.
void keepInput(const fs::path& path) {
    const char* folder = std::getenv("RETICLE_KEEP_INPUTS");
    if (!folder) return;
    std::string content = contentOf(path);
    for (const char* array : {"zarr.json", ".zarray", "0/.zarray"})
        if (exists(path / array))
            content = (exists(path / ".zattrs") ? R"({"attributes":)" + contentOf(path / ".zattrs") + '}' : "{}") +
                      '\0' + contentOf(path / array) + '\0' + contentOf(path / "c/0/0");
    std::ofstream(fs::path(folder) / std::to_string(std::hash<std::string>()(content)), std::ios::binary) << content;
}

} // namespace

fs::path Folder::operator/(const std::string& name) const {
    return fs::path(folder_.path().toStdString()) / name;
}

fs::path Folder::put(const std::string& name, const std::string& content) const {
    fs::create_directories((*this / name).parent_path());
    std::ofstream(*this / name, std::ios::binary) << content;
    return *this / name;
}

QStringList Folder::entries() const {
    return QDir(folder_.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

std::string contentOf(const fs::path& path) {
    if (!is_regular_file(path)) return {};
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

std::string counting(int count) {
    std::string bytes;
    for (int i = 0; i < count; ++i) bytes += char(i);
    return bytes;
}

std::string gzipped(const std::string& content) {
    const Folder folder;
    gzFile file = gzopen((folder / "a.gz").c_str(), "wb");
    gzwrite(file, content.data(), content.size());
    gzclose(file);
    return contentOf(folder / "a.gz");
}

QString valuesOf(const View& pixels) {
    std::string text;
    forEachRow(pixels.box, [&](Index y, Index z, Index c, Index t) {
        for (Index x = pixels.box.x.begin; x < pixels.box.x.end; ++x)
            text += fmt::format("{} ", pixels.at(x, y, z, c, t));
    });
    return QString::fromStdString(text).trimmed();
}

Tile noise(const ImageInfo& image) {
    std::mt19937 random(1);
    const Interval range = fullScale(image.type);
    Tile pixels = hostTile(image.box(), image.type);
    visitType(image.type, [&]<class T>(T) {
        std::generate_n(pixels.row<T>(0, 0, 0, 0), image.size.count(),
                        [&] { return roundTo<T>(range.low + range.width() * double(random()) / std::mt19937::max()); });
    });
    return pixels;
}

QString Opened::warningText() const {
    QString text;
    for (const Message& warning : warnings) text += QString::fromStdString(warning.english());
    return text;
}

Source openSource(const fs::path& path, const std::string& series) {
    if (path.filename() != "cut.file") keepInput(path);
    Progress progress;
    return builtInFormats().open({path, series}, progress);
}

Tile readBox(const Source& source, const Box& box) {
    Progress progress;
    Tile pixels = hostTile(box, source.reader->header().image.type);
    source.reader->read(pixels, progress);
    return pixels;
}

Opened load(const fs::path& path, const std::string& series) {
    const Source source = openSource(path, series);
    const Header& header = source.reader->header();
    return {header, readBox(source, header.image.box())};
}

Opened decode(const std::string& content) {
    return load(Folder().put("image", content));
}

QString refusalOf(const std::string& content) {
    return failureOf<InputError>([&] { decode(content); });
}

void save(const WriteRequest& request, const View& pixels) {
    const auto writer = builtInFormats().create(request);
    std::vector<Box> parts = cellsOver(pixels.box, {5, 3, 2, 2, 1});
    std::ranges::reverse(parts);
    for (const Box& part : parts) writer->write(pixels.crop(part));
    Progress progress;
    writer->finish(progress);
}

QList<int> misreadCuts(const std::string& content) {
    const Folder folder;
    const fs::path path = folder.put("cut.file", content);
    const Opened whole = load(path);
    QList<int> misread;
    for (int length = int(content.size()) - 1; length >= 0; --length) {
        fs::resize_file(path, length);
        try {
            const Opened cut = load(path);
            if (cut.image != whole.image || cut.values() != whole.values()) misread << length;
        } catch (const InputError& error) {
            if (!QString(error.what()).contains("cut.file")) misread << length;
        }
    }
    return misread;
}

} // namespace reticle::test
