#include "core/export/mesh_files.h"

#include <fmt/format.h>

namespace reticle {
namespace {

using Meshes = std::map<std::uint32_t, Mesh>;

/// Appends to a file in large parts.
class Appender {
public:
    Appender(AtomicFile& file, const Progress& progress) : file_(file), progress_(progress) {}

    void text(std::string_view more) {
        waiting_ += more;
        if (waiting_.size() > 1 << 20) flush();
    }
    /// Little-endian, as this computer is.
    template <class... Numbers>
    void binary(const Numbers&... numbers) {
        (text({reinterpret_cast<const char*>(&numbers), sizeof numbers}), ...);
    }
    void flush() {
        progress_.check();
        file_.writeAt(std::exchange(written_, written_ + std::ssize(waiting_)), waiting_);
        waiting_.clear();
    }

private:
    AtomicFile& file_;
    const Progress& progress_;
    std::string waiting_;
    Index written_ = 0;
};

/// Without what would end a line, or begin a comment or another field.
std::string asWord(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char letter) { return letter <= ' ' || letter == '#' || letter == '\\'; }, '_');
    return text;
}

/// 3D Slicer reads the word SPACE.
std::string commentOn(const Calibration& calibration) {
    return fmt::format("Reticle{} UNIT={}", calibration.patient ? " SPACE=LPS" : "",
                       calibration.unit.empty() ? "none" : asWord(calibration.unit.substr(0, 20)));
}

template <class Member>
std::uint32_t countOf(const Meshes& meshes, Member member) {
    size_t count = 0;
    for (const auto& [label, mesh] : meshes) count += (mesh.*member).size();
    return std::uint32_t(count);
}

void writeStl(const Meshes& meshes, const ImageInfo& image, Appender& out) {
    std::string header = commentOn(image.calibration);
    header.resize(80, ' ');
    out.text(header);
    out.binary(countOf(meshes, &Mesh::triangles));
    for (const auto& [label, mesh] : meshes)
        for (const auto& [a, b, c] : mesh.triangles) {
            const auto at = [&places = mesh.vertices](size_t vertex) {
                return Triple{places[vertex][0], places[vertex][1], places[vertex][2]};
            };
            const Triple across = cross(at(b) - at(a), at(c) - at(a)),
                         normal = 1 / std::max(norm(across), 1e-300) * across;
            out.binary(float(normal[0]), float(normal[1]), float(normal[2]), mesh.vertices[a], mesh.vertices[b],
                       mesh.vertices[c], std::uint16_t(0));
        }
}

void writePly(const Meshes& meshes, const ImageInfo& image, Appender& out) {
    out.text(fmt::format(
        "ply\nformat binary_little_endian 1.0\ncomment {}\nelement vertex {}\nproperty float x\nproperty float y\n"
        "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nproperty uint label\n"
        "element face {}\nproperty list uchar int vertex_indices\nend_header\n",
        commentOn(image.calibration), countOf(meshes, &Mesh::vertices), countOf(meshes, &Mesh::triangles)));
    const Legend legend = image.legend.value_or(Legend());
    for (const auto& [label, mesh] : meshes) {
        const Rgb colour = legend.colourOf(label);
        for (const auto& vertex : mesh.vertices) out.binary(vertex, colour, label);
    }
    for (std::uint32_t first = 0; const auto& [label, mesh] : meshes) {
        for (const auto& [a, b, c] : mesh.triangles) out.binary(std::uint8_t(3), first + a, first + b, first + c);
        first += mesh.vertices.size();
    }
}

void writeObj(const Meshes& meshes, const ImageInfo& image, Appender& out) {
    out.text("# " + commentOn(image.calibration) + '\n');
    const Legend legend = image.legend.value_or(Legend());
    for (size_t first = 1; const auto& [label, mesh] : meshes) {
        out.text(fmt::format("o {}{}\n", label, legend[label].name.empty() ? "" : '_' + asWord(legend[label].name)));
        for (const auto& [x, y, z] : mesh.vertices) out.text(fmt::format("v {} {} {}\n", x, y, z));
        for (const auto& [a, b, c] : mesh.triangles)
            out.text(fmt::format("f {} {} {}\n", first + a, first + b, first + c));
        first += mesh.vertices.size();
    }
}

} // namespace

void writeMeshes(const Meshes& meshes, const ImageInfo& image, std::string_view ending, AtomicFile& file,
                 const Progress& progress) {
    Appender out(file, progress);
    (ending == ".stl" ? writeStl : ending == ".ply" ? writePly : writeObj)(meshes, image, out);
    out.flush();
}

} // namespace reticle
