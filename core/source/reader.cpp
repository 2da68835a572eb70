#include "core/source/reader.h"

#include <span>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/os/facts.h"

namespace reticle {
namespace {

class FunctionReader final : public Reader {
public:
    FunctionReader(Header header, ReadFunction read, ReaderPointer coarser)
        : header_(std::move(header)), read_(std::move(read)), coarser_(std::move(coarser)) {}

    const Header& header() const override { return header_; }
    void read(const View& into, Progress& progress) const override { read_(into, progress); }
    ReaderPointer coarser() const override { return coarser_; }

private:
    Header header_;
    ReadFunction read_;
    ReaderPointer coarser_;
};

} // namespace

ReaderPointer readerOf(Header header, ReadFunction read, ReaderPointer coarser) {
    if (header.storedType.empty()) header.storedType = nameOf(header.image.type);
    return std::make_shared<FunctionReader>(std::move(header), std::move(read), std::move(coarser));
}

ReaderPointer withHeader(const ReaderPointer& reader, Header header) {
    const auto read = [reader](const View& into, Progress& progress) { reader->read(into, progress); };
    return readerOf(std::move(header), read, reader->coarser());
}

std::string SeriesList::text() const {
    constexpr size_t mostListed = 12;
    std::vector<std::string> words;
    for (const Series& series : std::span(all).first(std::min(all.size(), mostListed)))
        words.push_back(std::to_string(words.size()) + " “" + series.name + "”" +
                        (series.size ? " (" + shapeText(*series.size) + ")" : ""));
    if (all.size() > mostListed) words.emplace_back("…");
    return joined(words);
}

SeriesList chooseSeries(const std::filesystem::path& path, std::vector<Series> all, const std::string& wanted) {
    SeriesList list{std::move(all)};
    if (wanted.empty()) return list;
    const auto number = parseInteger(wanted);
    list.chosen = number ? size_t(*number) : std::ranges::find(list.all, wanted, &Series::name) - list.all.begin();
    if (list.chosen >= list.all.size())
        throw NoSuchSeries(TR("core", "%1 has no series “%2”. It holds %3."), path, wanted, list.text());
    if (!number && std::ranges::count(list.all, wanted, &Series::name) > 1)
        throw NoSuchSeries(TR("core", "%1 has several series named “%2”. Give a number: %3."), path, wanted,
                           list.text());
    return list;
}

std::string baseName(const std::string& name) {
    std::filesystem::path path = name.starts_with("sample:") ? name.substr(name.find(':') + 1) : name;
    if (!path.has_filename()) path = path.parent_path();
    if (endingOf(path) == ".gz") path = path.stem();
    path = path.stem();
    return (endingOf(path) == ".ome" ? path.stem() : path).string();
}

ImageInfo describe(const Source& source) {
    ImageInfo image = source.reader->header().image;
    if (image.file.id == Key{})
        image.file = {keyOf(source.identity), image.size, image.calibration, image.file.skyCards};
    return image;
}

} // namespace reticle
