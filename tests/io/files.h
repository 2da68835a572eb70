#pragma once

#include <QTemporaryDir>

#include "core/source/formats.h"
#include "tests/support/suite.h"

namespace reticle::test {

/// A temporary folder.
class Folder {
public:
    std::filesystem::path operator/(const std::string& name) const;
    /// Makes the folders in the name.
    std::filesystem::path put(const std::string& name, const std::string& content) const;
    /// Hidden ones too.
    QStringList entries() const;

private:
    QTemporaryDir folder_;
};

std::string contentOf(const std::filesystem::path& path);

/// Numbers as a little-endian file holds them.
template <class T>
std::string bytesAs(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

/// The bytes 0, 1, 2 and so on.
std::string counting(int count);
std::string gzipped(const std::string& content);

/// Every sample in the order x, y, z, c, t. As text they compare exactly, NaN too, and a failure shows them.
QString valuesOf(const View& pixels);

/// Repeatable values from all over the type's range; floats lie between 0 and 1.
Tile noise(const ImageInfo& image);

struct Opened : Header {
    Tile pixels;

    QString values() const { return valuesOf(pixels); }
    QString warningText() const;
};

Source openSource(const std::filesystem::path& path, const std::string& series = {});
Tile readBox(const Source& source, const Box& box);
Opened load(const std::filesystem::path& path, const std::string& series = {});
/// Opens a file of this content, whose name gives no hint of its format.
Opened decode(const std::string& content);
QString refusalOf(const std::string& content);

/// Hands the writer small parts, the last one first.
void save(const WriteRequest& request, const View& pixels);

/// Cuts the file at every length. Each must be refused by name, or open as the whole does; returns those that do not.
QList<int> misreadCuts(const std::string& content);

} // namespace reticle::test

#define VERIFY_CUTS_ARE_SAFE(content) QCOMPARE(::reticle::test::misreadCuts(content), QList<int>())
