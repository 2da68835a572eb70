#include "filters/mesh/mesh.h"

#include "core/operation/mesh_operation.h"
#include "filters/module.h"
#include "filters/threshold/threshold.h"

namespace reticle {
namespace {

struct Parameters {
    std::optional<double> value;
    int smooth;
    double keep;
};

/// Its image is what the mesh encloses.
class MeshNode final : public MeshOperation {
public:
    MeshNode(ImageInfo inside, const MeshSettings& settings) : inside_(std::move(inside)), settings_(settings) {}

    ImageInfo output() const override { return inside_; }
    Box inputBox(size_t port, const Box& box) const override { return port == 0 ? box : Box{}; }
    bool cachesItself() const override { return true; }
    void compute(Context& context, std::span<const View> inputs, const View& output) const override {
        context.device().copy(inputs.front(), output);
    }
    MeshSettings settings() const override { return settings_; }

private:
    ImageInfo inside_;
    MeshSettings settings_;
};

Expression mesh(const Parameters& parameters, std::span<const Expression> in) {
    const Content content = in[0].image.content;
    std::vector<Expression> inputs;
    if (parameters.value || (content != Content::Mask && content != Content::Labels))
        inputs.push_back(thresholded(in[0], parameters.value));
    inputs.push_back(in[0]);
    const MeshSettings settings{parameters.smooth, parameters.keep / 100, parameters.value};
    return lastExpression(std::make_shared<MeshNode>(inputs.front().image, settings), inputs);
}

} // namespace

Module meshModule() {
    return {{compose<Parameters>(
        {.name = "mesh",
         .category = Category::Shapes,
         .otherNames = "surface; marching cubes; stl",
         .phrase = "a surface mesh by marching cubes",
         .label = TR("filters", "Mesh"),
         .help = TR("filters",
                    "Says how a mask, labels or a level are saved as STL, PLY or OBJ, and shows what is inside.")},
        mesh,
        {{&Parameters::value,
          {.key = "value",
           .label = TR("filters", "Level"),
           .help = TR("filters",
                      "The surface encloses the values above it. By default it is Otsu's, and a mask or labels need "
                      "none."),
           .initial = Auto{},
           .role = Role::Level}},
         {&Parameters::smooth,
          {.key = "smooth",
           .label = TR("filters", "Smoothing"),
           .help = TR("filters", "Passes of Taubin's filter, which keeps the volume. About 20 remove a mask's steps."),
           .kind = Kind::Integer,
           .initial = 0.0,
           .range = {0, 200},
           .usual = {0, 50}}},
         {&Parameters::keep,
          {.key = "keep",
           .label = TR("filters", "Triangles kept"),
           .help =
               TR("filters", "Thins the mesh to this share, as far as its surface moves by less than about a voxel."),
           .initial = 100.0,
           .range = {0.1, 100},
           .unit = TR("filters", "%")}}})}};
}

} // namespace reticle
